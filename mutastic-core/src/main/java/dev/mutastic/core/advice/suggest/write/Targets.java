package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Nesting;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** Ranks the test classes that could take a test of a mutant. */
final class Targets {
    private static final int MOST_EXISTING = 2;
    private static final int MODELS = 5;

    /** Why a class is a fit, the best first. */
    private enum Fit {
        OWN,
        COVERS_FROM_SAME_PACKAGE,
        NAMED_ALIKE,
        COVERS,
        SAME_PACKAGE,
        NONE
    }

    private record Candidate(String name, TestSetup setup, Fit fit, long covering) {}

    private final ModuleLayout layout;
    private final List<TestSetup> setups;
    private final ParsedSources sources;
    private final Function<TestSetup, ClassPath> classPaths;
    private final Map<String, Optional<Target>> existing = new ConcurrentHashMap<>();
    private final Map<String, Optional<Target>> planned = new ConcurrentHashMap<>();

    Targets(
            ModuleLayout layout,
            List<TestSetup> setups,
            ParsedSources sources,
            Function<TestSetup, ClassPath> classPaths) {
        this.layout = layout;
        this.setups = setups;
        this.sources = sources;
        this.classPaths = classPaths;
    }

    /** The module's own classes, then a new one, and only then those of other modules. */
    List<Target> of(Mutant mutant, List<String> coveredBy) {
        CompiledClass home = mutant.site().home();
        String topLevel = Nesting.around(home).topLevel(home.node().name).replace('/', '.');
        String subject = home.isKotlin() ? topLevel.replaceFirst("(?<=[^.])Kt$", "") : topLevel;
        Map<String, Long> covering =
                coveredBy.stream()
                        .map(test -> test.replaceFirst("(?s)[#\\[(].*", ""))
                        .map(this::topLevelOfTest)
                        .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        boolean exported = Modifier.isPublic(home.node().access);
        List<Candidate> ranked = new ArrayList<>();
        for (TestSetup setup : setups) {
            for (String name : setup.testClasses()) {
                long count = covering.getOrDefault(name, 0L);
                Fit fit = fit(name, subject, count > 0, exported);
                // With no test that reaches the code, only its own class is known to belong to it.
                if (fit == Fit.OWN || (fit != Fit.NONE && !coveredBy.isEmpty())) {
                    ranked.add(new Candidate(name, setup, fit, count));
                }
            }
        }
        if (ranked.stream().anyMatch(each -> each.fit() == Fit.OWN)) {
            // Where that fails the proof, a second class for this code is better than a stranger.
            ranked.removeIf(each -> each.fit() == Fit.SAME_PACKAGE);
        }
        ranked.sort(
                Comparator.comparing(Candidate::fit)
                        .thenComparingLong(each -> -each.covering())
                        .thenComparing(Candidate::name));
        List<Target> targets = new ArrayList<>(best(ranked, false));
        planned.computeIfAbsent(subject, key -> plan(key, home.isKotlin())).ifPresent(targets::add);
        targets.addAll(best(ranked, true));
        return targets;
    }

    /** The module's test class that is named after this one, if it can take one more test. */
    Optional<Target> namedAfter(String mainClass) {
        return setups.stream()
                .filter(setup -> !setup.isLent())
                .flatMap(
                        setup ->
                                setup.testClasses().stream()
                                        .filter(name -> TestClasses.isNamedAfter(name, mainClass))
                                        .flatMap(name -> existing(name, setup).stream()))
                .findFirst();
    }

    /** The existing class of this binary name, if it can take one more test. */
    Optional<Target> named(String name) {
        return setups.stream()
                .filter(setup -> setup.testClasses().contains(name))
                .flatMap(setup -> existing(name, setup).stream())
                .findFirst();
    }

    String topLevelOfTest(String className) {
        Nesting nesting =
                new Nesting(
                        name ->
                                setups.stream()
                                        .flatMap(
                                                setup ->
                                                        Stream.ofNullable(
                                                                classPaths.apply(setup).find(name)))
                                        .findFirst()
                                        .orElse(null));
        return className.contains("$")
                ? nesting.topLevel(className.replace('.', '/')).replace('/', '.')
                : className;
    }

    private List<Target> best(List<Candidate> ranked, boolean lent) {
        Set<String> seen = new HashSet<>();
        return ranked.stream()
                .filter(each -> each.setup().isLent() == lent)
                .flatMap(each -> existing(each.name(), each.setup()).stream())
                .filter(target -> seen.add(target.className()))
                .limit(MOST_EXISTING)
                .toList();
    }

    private static Fit fit(String test, String subject, boolean covers, boolean exported) {
        if (test.lastIndexOf('.') != subject.lastIndexOf('.')
                || !test.regionMatches(0, subject, 0, subject.lastIndexOf('.') + 1)) {
            return covers && exported ? Fit.COVERS : Fit.NONE;
        }
        if (TestClasses.isNamedAfter(test, subject)) {
            return Fit.OWN;
        }
        if (covers) {
            return Fit.COVERS_FROM_SAME_PACKAGE;
        }
        return test.startsWith(subject) ? Fit.NAMED_ALIKE : Fit.SAME_PACKAGE;
    }

    private Optional<Target> existing(String name, TestSetup setup) {
        return existing.computeIfAbsent(setup.name() + " " + name, key -> inspect(name, setup));
    }

    private Optional<Target> inspect(String name, TestSetup setup) {
        ClassPath classes = classPaths.apply(setup);
        ClassNode node = classes.find(name.replace('.', '/'));
        if (node == null) {
            return Optional.empty();
        }
        boolean kotlin = KotlinMembers.isKotlin(node);
        return new TestClasses(classes, setup)
                .fitting(node)
                .flatMap(
                        framework ->
                                sources.fileOf(node, setup)
                                        .map(
                                                file ->
                                                        new Target(
                                                                file, name, kotlin, framework,
                                                                setup, null)))
                .filter(target -> sources.textOf(target).isPresent());
    }

    private Optional<Target> plan(String subject, boolean kotlin) {
        List<TestSetup> own =
                setups.stream()
                        .filter(setup -> !setup.isLent() && !setup.rules().integration())
                        .toList();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        Target model =
                models(own)
                        .filter(each -> each.kotlin() == kotlin)
                        .findFirst()
                        .or(() -> models(own).findFirst())
                        .orElse(null);
        TestSetup setup = model == null ? own.get(0) : model.setup();
        AssertionLibrary library =
                Optional.ofNullable(model)
                        .flatMap(sources::textOf)
                        .map(text -> AssertionLibrary.of(text.code(), Imports.of(text.code())))
                        .orElseGet(() -> libraryOf(setup, kotlin));
        return new NewClass(layout, setup, classPaths.apply(setup))
                .plan(
                        subject.replace('.', '/'),
                        kotlin,
                        model,
                        library,
                        Optional.ofNullable(model)
                                .flatMap(sources::textOf)
                                .map(ClassText::notice)
                                .orElse(""));
    }

    /** A class that can take no more tests, as a parameterised one, still shows how to assert. */
    private AssertionLibrary libraryOf(TestSetup setup, boolean kotlin) {
        ClassPath classes = classPaths.apply(setup);
        return setup.testClasses().stream()
                .sorted()
                .flatMap(name -> Stream.ofNullable(classes.find(name.replace('.', '/'))))
                .filter(node -> KotlinMembers.isKotlin(node) == kotlin)
                .flatMap(node -> sources.fileOf(node, setup).stream())
                .findFirst()
                .map(file -> sources.libraryOf(file, kotlin))
                .orElse(AssertionLibrary.BUILT_IN);
    }

    /** The code of a few test classes, as a sample of the module's style. */
    String codeOfModels(TestSetup setup) {
        return models(List.of(setup))
                .limit(MODELS)
                .flatMap(each -> sources.textOf(each).stream())
                .map(ClassText::code)
                .collect(Collectors.joining("\n"));
    }

    private Stream<Target> models(List<TestSetup> own) {
        return own.stream()
                .flatMap(
                        setup ->
                                setup.testClasses().stream()
                                        .sorted()
                                        .map(name -> Map.entry(name, setup)))
                .flatMap(each -> existing(each.getKey(), each.getValue()).stream());
    }
}
