package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ChangedValue;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.TestNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** Writes tests from class files and sources alone. Threads may share one. */
public final class TestWriter {
    private final ModuleLayout layout;
    private final List<CompiledClass> main;
    private final ParsedSources sources;
    private final Targets targets;
    private final TargetChoice placement;
    private final Map<String, CastRules> typesBySetup = new ConcurrentHashMap<>();
    private final Map<String, Optional<TestMethodWriter>> hosts = new ConcurrentHashMap<>();

    private TestWriter(ModuleLayout layout, List<TestSetup> setups, List<CompiledClass> main) {
        this.layout = layout;
        this.main = main;
        this.sources = new ParsedSources(layout);
        this.targets = new Targets(layout, setups, sources, setup -> types(setup).classes());
        this.placement = new TargetChoice(targets, main);
    }

    public static TestWriter of(
            ModuleLayout layout, List<TestSetup> setups, List<CompiledClass> main) {
        return new TestWriter(layout, setups, main);
    }

    /** The best class, then those to try if its proof fails. */
    public List<Target> targets(Mutant mutant, List<String> coveredBy) {
        return targets.of(mutant, coveredBy);
    }

    /** The same for one test, with the class first in which a person would look for it. */
    public List<Target> targets(List<Target> ofMutant, FoundScript finding) {
        return ofMutant.isEmpty()
                ? ofMutant
                : placement.of(ofMutant, finding, types(ofMutant.get(0).setup()));
    }

    /** Whether code in the target may make these calls. */
    public boolean canWrite(Target target, Script script) {
        try {
            Optional<TestMethodWriter> host = host(target);
            host.ifPresent(found -> found.check(script));
            return host.isPresent();
        } catch (Unwritable no) {
            return false;
        }
    }

    /** The test; none if the target cannot make the calls or tell the outcomes apart. */
    public Optional<Draft> write(Target target, FoundScript finding) {
        return write(target, finding, TestForm.NATURAL, false);
    }

    /**
     * The test for the first of these classes that can take it, and for so many classes in all.
     * Where the first takes anything for granted, a form that does not comes next.
     */
    public List<Draft> write(List<Target> classes, FoundScript finding, int most) {
        List<Draft> drafts = new ArrayList<>();
        for (int i = 0, taken = 0; i < classes.size() && taken < most; i++) {
            int before = drafts.size();
            if (drafts.isEmpty()) {
                write(classes.get(i), finding, TestForm.NATURAL, false).ifPresent(drafts::add);
            }
            write(classes.get(i), finding, TestForm.EXACT, !drafts.isEmpty())
                    .ifPresent(drafts::add);
            taken += drafts.size() > before ? 1 : 0;
        }
        return drafts.stream().distinct().toList();
    }

    private Optional<Draft> write(
            Target target, FoundScript finding, TestForm form, boolean standsBy) {
        try {
            return host(target)
                    .map(
                            host ->
                                    host.write(
                                            finding,
                                            sources.relativeName(target.file()),
                                            form,
                                            standsBy));
        } catch (Unwritable no) {
            return Optional.empty();
        }
    }

    /** Frees the names of all the tests that have been written. */
    public void forgetNames() {
        hosts.clear();
    }

    /** Whether a copy of this test, {@code Class#method}, could be written. */
    public boolean canCopy(String test) {
        return holderOf(test).isPresent();
    }

    /** Copies of a test with the plainest of these assertions: one cut down, and one whole. */
    public List<Draft> write(Mutant mutant, List<ChangedValue> changes) {
        Set<String> tests = new HashSet<>();
        List<Draft> drafts = new ArrayList<>();
        changes.stream()
                .flatMap(changed -> addAssertion(mutant, changed).stream())
                .filter(each -> !sources.namesThisMachine(each.today()))
                .sorted(Comparator.comparingInt(AssertionAdder.Rated::oddness))
                .filter(each -> tests.add(each.test()))
                // Where there was nothing to cut, the next test gives the second.
                .takeWhile(each -> drafts.size() < 2)
                .forEachOrdered(each -> drafts.addAll(each.drafts().get()));
        return drafts;
    }

    private Optional<AssertionAdder.Rated> addAssertion(Mutant mutant, ChangedValue changed) {
        Target target = holderOf(changed.test()).orElse(null);
        TestMethodWriter host = target == null ? null : host(target).orElse(null);
        if (target == null || host == null) {
            return Optional.empty();
        }
        String file = sources.relativeName(target.file());
        try {
            ClassNode owner =
                    Unwritable.unlessFound(types(target.setup()).classes(), changed.spot().owner());
            ValuePlace spot = changed.spot();
            AssertionAdder.Original original =
                    sources.originalOf(spot.method(), spot.line(), owner, target.setup())
                            .orElseThrow(() -> new Unwritable(spot.method()));
            if (spot.kind() != ValuePlace.Kind.RESULT_IN_HELPER) {
                return host.assertionAdder(mutant).write(changed, original, file);
            }
            VariedCopy copy =
                    new InlinedHelpers(
                                    owner,
                                    (name, line) ->
                                            sources.originalOf(name, line, owner, target.setup())
                                                    .map(AssertionAdder.Original::method))
                            .upTo(spot, changed.test().substring(changed.test().indexOf('#') + 1));
            return host.assertionAdder(mutant)
                    .write(
                            new ChangedValue(
                                    changed.test(),
                                    copy.spot(),
                                    changed.difference(),
                                    changed.countsCalls(),
                                    changed.input()),
                            new AssertionAdder.Original(copy.method(), original.imports(), true),
                            file);
        } catch (Unwritable no) {
            return Optional.empty();
        }
    }

    private Optional<Target> holderOf(String test) {
        return targets.named(targets.topLevelOfTest(TestNames.classOf(test)))
                .filter(target -> !target.kotlin());
    }

    private Optional<TestMethodWriter> host(Target target) {
        return hosts.computeIfAbsent(
                target.setup().name() + " " + target.className(),
                key -> sources.textOf(target).map(text -> open(target, text)));
    }

    private TestMethodWriter open(Target target, ClassText text) {
        CastRules types = types(target.setup());
        return new TestMethodWriter(
                target,
                text,
                TestStyle.of(
                        target, text, types.classes(), () -> targets.codeOfModels(target.setup())),
                types,
                new KotlinMembers(types.classes(), sources::kotlinCodeOf),
                new MainSource(sources::mainTextOf),
                main.stream().map(each -> each.node().name).collect(Collectors.toSet()),
                this::isOfTests);
    }

    private CastRules types(TestSetup setup) {
        return typesBySetup.computeIfAbsent(
                setup.name(),
                key ->
                        new CastRules(
                                new ClassPath(
                                        main,
                                        roots(setup),
                                        name -> isTest(name, setup) || isOfTests(name))));
    }

    private boolean isOfTests(String internalName) {
        return layout.testClasses().stream()
                .anyMatch(root -> Files.isRegularFile(root.resolve(internalName + ".class")));
    }

    private static boolean isTest(String internalName, TestSetup setup) {
        return setup.testClasses()
                .contains(internalName.replaceFirst("\\$.*", "").replace('/', '.'));
    }

    /** In a modular project, some of these are on the module path and not the class path. */
    private List<Path> roots(TestSetup setup) {
        return Stream.of(setup.projectRoots(), setup.classPath(), layout.dependencies())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }
}
