package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The step that a test is about: the last to come to the mutated method or, failing that, its
 * class.
 *
 * @param near whether it is known to come to the mutated method without leaving its class
 * @param compared the variables and fields in the condition that is mutated, or that leads to the
 *     mutated return or throw
 */
record Subject(int index, ScriptStep step, boolean near, Set<String> compared) {
    private static final int DEEPEST = 4;

    static Subject of(FoundScript finding, CastRules types) {
        List<ScriptStep> steps = finding.difference().script().steps();
        String owner = finding.mutant().site().owner().node().name;
        MethodNode mutated = finding.mutant().site().method();
        Predicate<ScriptStep> inClass =
                step ->
                        types.classes().extendsType(step.owner().getInternalName(), owner)
                                // A constant may be of a subclass, and be called through any of its
                                // types.
                                || (step.receiver() instanceof Value.Constant constant
                                        && types.classes()
                                                .extendsType(
                                                        owner, constant.type().getInternalName()))
                                || (step.receiver() instanceof Value.ResultOf made
                                        && types.classes()
                                                .extendsType(
                                                        steps.get(made.step())
                                                                .result()
                                                                .getInternalName(),
                                                        owner));
        Predicate<ScriptStep> acts =
                step -> !step.arguments().isEmpty() && !step.name().equals("toString");
        Site site = finding.mutant().site();
        Optional<Integer> near =
                last(steps, inClass.and(step -> step.name().equals(mutated.name)))
                        .or(
                                () ->
                                        last(
                                                steps,
                                                inClass.and(
                                                        step ->
                                                                leadsTo(
                                                                        site,
                                                                        step.name(),
                                                                        step.descriptor(),
                                                                        DEEPEST))));
        int index =
                near.or(
                                () ->
                                        last(steps, acts.and(step -> !OutcomeWords.isOfJdk(step)))
                                                .filter(i -> !steps.get(i).constructs()))
                        .or(() -> last(steps, step -> !OutcomeWords.isOfJdk(step)))
                        .orElse(steps.size() - 1);
        ScriptStep step = steps.get(index);
        return new Subject(index, step, near.isPresent(), comparedAt(site));
    }

    /** Whether it gives nothing new, so that only what it changes shows its work. */
    boolean isCommand(CastRules types) {
        return !step.constructs()
                && (step.result().equals(Type.VOID_TYPE)
                        || types.callee(step).filter(Callee::returnsThis).isPresent());
    }

    /** Whether this method of the mutated class comes to the site by calls within that class. */
    private static boolean leadsTo(Site site, String name, String descriptor, int depth) {
        ClassNode owner = site.owner().node();
        MethodNode method = Methods.find(owner, name, descriptor);
        return site.method().equals(method)
                || (method != null
                        && depth > 0
                        && Instructions.in(method)
                                .anyMatch(
                                        at ->
                                                at instanceof MethodInsnNode call
                                                        && call.owner.equals(owner.name)
                                                        && leadsTo(
                                                                site, call.name, call.desc,
                                                                depth - 1)));
    }

    private static Set<String> comparedAt(Site site) {
        int opcode = site.opcode();
        boolean leaves =
                opcode == Opcodes.ATHROW || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
        // A static call that gives nothing, or gives back its argument, is mostly a check.
        boolean checks =
                site.instruction() instanceof MethodInsnNode call
                        && opcode == Opcodes.INVOKESTATIC
                        && (call.desc.endsWith(")V") || call.name.matches("(require|check|not).*"));
        AbstractInsnNode at =
                leaves || checks || Instructions.isConditionalJump(opcode)
                        ? site.instruction()
                        : null;
        while (!checks && at != null && !Instructions.isConditionalJump(at.getOpcode())) {
            at = at.getPrevious();
        }
        Set<String> names = new HashSet<>();
        while (at != null && !(at instanceof LineNumberNode)) {
            if (at instanceof FieldInsnNode field) {
                names.add(field.name);
            } else if (at instanceof VarInsnNode load && site.method().localVariables != null) {
                site.method().localVariables.stream()
                        .filter(local -> local.index == load.var)
                        .forEach(local -> names.add(local.name));
            }
            at = at.getPrevious() instanceof JumpInsnNode ? null : at.getPrevious();
        }
        return names;
    }

    private static Optional<Integer> last(List<ScriptStep> steps, Predicate<ScriptStep> test) {
        return IntStream.range(0, steps.size())
                .filter(i -> test.test(steps.get(i)))
                .boxed()
                .reduce((earlier, later) -> later);
    }
}
