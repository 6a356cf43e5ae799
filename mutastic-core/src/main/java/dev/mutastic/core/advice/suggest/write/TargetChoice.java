package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Nesting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Chooses the class for one test: that of the class whose method it checks, or a new one if the
 * others never call that class. It is asked for each pair of misses of a file, so it remembers what
 * it reads. Threads may share it.
 */
final class TargetChoice {
    private final Targets targets;
    private final List<CompiledClass> main;
    private final Map<String, Optional<Target>> ownClasses = new ConcurrentHashMap<>();
    private final Map<String, Optional<String>> testedClasses = new ConcurrentHashMap<>();
    private final Map<String, Set<String>> calledClasses = new ConcurrentHashMap<>();

    TargetChoice(Targets targets, List<CompiledClass> main) {
        this.targets = targets;
        this.main = main;
    }

    /** Takes the classes that could take any test of the mutant, of which there is at least one. */
    List<Target> of(List<Target> ofMutant, FoundScript finding, CastRules types) {
        Target first = ofMutant.get(0);
        Nesting nesting = new Nesting(types.classes()::find);
        String home = nesting.topLevel(finding.mutant().site().home().node().name);
        List<ScriptStep> steps = finding.difference().script().steps();
        ScriptStep step = Subject.of(finding, types).step();
        Type checked =
                step.receiver() instanceof Value.ResultOf made
                        ? steps.get(made.step()).result()
                        : step.receiver() instanceof Value.Constant constant
                                ? constant.type()
                                : step.owner();
        String used = nesting.topLevel(checked.getInternalName());
        boolean hasOwn = ownClassOf(home).isPresent();
        boolean makesHome =
                (step.receiver() instanceof Value.Constant && used.equals(home))
                        || steps.stream()
                                .anyMatch(
                                        each ->
                                                !(each.receiver() instanceof Value.ResultOf)
                                                        && nesting.topLevel(
                                                                        each.owner()
                                                                                .getInternalName())
                                                                .equals(home));
        Set<String> called = calledBy(first, types.classes(), nesting);
        Stream<Target> best = Stream.empty();
        if (!used.equals(home) && !(hasOwn && (makesHome || called.contains(used)))) {
            best = ownClassOf(used).stream();
        } else if (!hasOwn
                && used.equals(home)
                && makesHome
                && (!called.contains(home) || isAboutAnother(first, steps))) {
            best = ofMutant.stream().filter(Target::isNew);
        }
        return Stream.concat(best, ofMutant.stream()).distinct().toList();
    }

    private Optional<Target> ownClassOf(String internalName) {
        return ownClasses.computeIfAbsent(NamesInScope.dotted(internalName), targets::namedAfter);
    }

    /** Whether it is named after a class that these steps do without. */
    private boolean isAboutAnother(Target target, List<ScriptStep> steps) {
        return testedClasses
                .computeIfAbsent(
                        target.className(),
                        test ->
                                main.stream()
                                        .map(CompiledClass::name)
                                        .filter(name -> TestClasses.isNamedAfter(test, name))
                                        .findFirst())
                .filter(
                        tested ->
                                steps.stream()
                                        .noneMatch(
                                                step -> step.owner().getClassName().equals(tested)))
                .isPresent();
    }

    /** The internal names of the top-level classes that its own methods call. */
    private Set<String> calledBy(Target target, ClassPath classes, Nesting nesting) {
        return calledClasses.computeIfAbsent(
                target.internalName(),
                name ->
                        Stream.ofNullable(classes.find(name))
                                .flatMap(node -> node.methods.stream())
                                .flatMap(Instructions::in)
                                .filter(MethodInsnNode.class::isInstance)
                                .map(call -> ((MethodInsnNode) call).owner)
                                .filter(owner -> !owner.startsWith("["))
                                .distinct()
                                .map(nesting::topLevel)
                                .collect(Collectors.toSet()));
    }
}
