package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;

/**
 * Where any getter would catch the mutant, has the test expect back what it gave: the argument that
 * the mutant refuses, or the constant that a method should return.
 */
final class ExpectedBack {
    private ExpectedBack() {}

    static Difference in(FoundScript found, Subject subject, CastRules types) {
        Difference difference = found.difference();
        Site site = found.mutant().site();
        if (subject.step().receiver() instanceof Value.Constant self
                && site.opcode() == Opcodes.ARETURN
                && subject.step().name().equals(site.method().name)
                && Callee.of(site.owner().node(), site.method()).returnsThis()
                && !(difference.today() instanceof StepOutcome.Threw)) {
            return upTo(subject, difference, self);
        }
        return accepted(difference, subject, types);
    }

    /** Where the mutated statement returns a constant, of which the finding reads only a part. */
    static Optional<Difference> constant(FoundScript found, Subject subject, NamesInScope scope) {
        Site site = found.mutant().site();
        Difference difference = found.difference();
        if (site.opcode() != Opcodes.ARETURN
                || !(site.operand(0) instanceof FieldInsnNode field)
                || field.getOpcode() != Opcodes.GETSTATIC
                || !Type.getType(field.desc).equals(Type.getObjectType(field.owner))
                || !subject.step().name().equals(site.method().name)
                || !(difference.today() instanceof StepOutcome.Returned)
                || !new Value.ResultOf(subject.index())
                        .equals(difference.script().last().receiver())) {
            return Optional.empty();
        }
        Type type = Type.getObjectType(field.owner);
        return scope.access()
                .field(type, field.name)
                .map(
                        visible ->
                                upTo(
                                        subject,
                                        difference,
                                        new Value.Constant(type, field.name, type)));
    }

    private static Difference upTo(Subject subject, Difference difference, Value result) {
        return new Difference(
                new Script(
                        difference.script().steps().subList(0, subject.index() + 1),
                        difference.script().origin()),
                new StepOutcome.Returned(result),
                new StepOutcome.Returned(Value.NULL));
    }

    /** The same difference, unless the result has a getter that is named after the argument. */
    private static Difference accepted(Difference difference, Subject subject, CastRules types) {
        ScriptStep step = subject.step();
        List<ScriptStep> steps = difference.script().steps();
        List<String> names = types.callee(step).map(Callee::parameterNames).orElse(List.of());
        boolean onlyRead =
                subject.index() == steps.size() - 1
                        || (subject.index() == steps.size() - 2
                                && difference.script().last().arguments().isEmpty()
                                && new Value.ResultOf(subject.index())
                                        .equals(difference.script().last().receiver()));
        if (!step.constructs()
                || !onlyRead
                || difference.today() instanceof StepOutcome.Threw
                || !(difference.withMutant() instanceof StepOutcome.Threw)) {
            return difference;
        }
        Type[] parameters = Type.getArgumentTypes(step.descriptor());
        List<Integer> special =
                IntStream.range(0, names.size())
                        .filter(
                                i ->
                                        step.arguments().get(i) instanceof Value.Literal literal
                                                && (subject.compared().contains(names.get(i))
                                                        || !ValueWords.quality(literal).isEmpty()))
                        .boxed()
                        .toList();
        if (special.size() != 1) {
            return difference;
        }
        int at = special.get(0);
        return Stream.of(names.get(at), "get" + Identifiers.upperFirst(names.get(at)))
                .flatMap(name -> types.methods(step.owner().getInternalName(), name).stream())
                .filter(
                        getter ->
                                getter.is(Opcodes.ACC_PUBLIC)
                                        && getter.method().desc.equals("()" + parameters[at])
                                        && getter.givesStored(names.get(at)))
                .findFirst()
                .map(
                        getter ->
                                new ScriptStep(
                                        step.owner(),
                                        getter.method().name,
                                        getter.method().desc,
                                        new Value.ResultOf(subject.index()),
                                        List.of()))
                .map(
                        read ->
                                new Difference(
                                        new Script(
                                                Stream.concat(
                                                                steps.stream()
                                                                        .limit(
                                                                                subject.index()
                                                                                        + 1L),
                                                                Stream.of(read))
                                                        .toList(),
                                                difference.script().origin()),
                                        new StepOutcome.Returned(step.arguments().get(at)),
                                        difference.withMutant()))
                .orElse(difference);
    }
}
