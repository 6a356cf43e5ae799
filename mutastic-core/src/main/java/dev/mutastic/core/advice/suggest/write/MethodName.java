package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * What a test is called. Commands that know nothing of each other must not give two tests one name,
 * so a name that does not say all that the test does ends in a hash of its code.
 *
 * @param complete whether no other test could get these words
 */
record MethodName(String words, boolean complete) {
    private static final int MOST_ARGUMENTS = 3;
    private static final int HASH_DIGITS = 6;

    static MethodName of(
            FoundScript finding,
            Subject subject,
            @Nullable EdgeUse edge,
            Target target,
            CastRules types) {
        ScriptStep step = subject.step();
        String owner = types.classes().simpleName(step.owner().getInternalName());
        String method = step.name().replaceFirst("\\$.*", "");
        String verb =
                step.constructs()
                        ? "new" + Identifiers.camel(owner)
                        : Identifiers.lowerFirst(Identifiers.camel(method));
        List<String> arguments = arguments(subject);
        String detail = arguments.isEmpty() ? "" : "With" + String.join("And", arguments);
        boolean told =
                edge == null
                        ? arguments.size() == step.arguments().size() && verb.equals(step.name())
                        : step.arguments().size() == 1
                                && edge.edge().constant()
                                && edge.edge().owner().equals(step.owner().getClassName());
        Difference difference = finding.difference();
        boolean complete =
                told
                        && isOnlyCall(difference.script(), subject)
                        && hasOneAssertion(difference)
                        && TestClasses.isNamedAfter(target.className(), step.owner().getClassName())
                        && types.methods(step.owner().getInternalName(), step.name()).size() == 1;
        String outcome = difference.today() instanceof StepOutcome.Threw ? "Throws" : "";
        return new MethodName(verb + (edge == null ? detail : edge.words()) + outcome, complete);
    }

    /** The name of the test that has this code, in a class where some names are taken. */
    String choose(String code, boolean prefixed, Predicate<String> taken) {
        String plain =
                prefixed || !Identifiers.isFree(words)
                        ? "test" + Identifiers.upperFirst(words)
                        : words;
        if (complete && !taken.test(plain)) {
            return plain;
        }
        CRC32 hash = new CRC32();
        String name;
        do {
            hash.update(code.getBytes(StandardCharsets.UTF_8));
            name = plain + "_" + "%08x".formatted(hash.getValue()).substring(0, HASH_DIGITS);
        } while (taken.test(name));
        return name;
    }

    /** Whether it is a static call, or a call on an object that was just made from nothing. */
    private static boolean isOnlyCall(Script script, Subject subject) {
        List<ScriptStep> steps = script.steps();
        ScriptStep first = steps.get(0);
        return steps.size() == 1
                ? first.receiver() == null
                : steps.size() == 2
                        && subject.index() == 1
                        && new Value.ResultOf(0).equals(subject.step().receiver())
                        && first.constructs()
                        && first.arguments().isEmpty()
                        && first.owner().equals(subject.step().owner());
    }

    /** Whether the assertion is the same whatever the mutant does. */
    private static boolean hasOneAssertion(Difference difference) {
        if (difference.today() instanceof StepOutcome.Returned today) {
            return today.value() instanceof Value.Null
                    || (today.value() instanceof Value.Literal literal
                            && !(literal.value() instanceof Double)
                            && !(literal.value() instanceof Float));
        }
        return difference.today() instanceof StepOutcome.Threw
                && !(difference.withMutant() instanceof StepOutcome.Threw);
    }

    /**
     * Identifiers for the first arguments that have any, each of which stands for one value only.
     */
    private static List<String> arguments(Subject subject) {
        List<Value> values = subject.step().arguments();
        Type[] declared = Type.getArgumentTypes(subject.step().descriptor());
        List<String> words = new ArrayList<>();
        for (int i = 0; i < values.size() && words.size() < MOST_ARGUMENTS; i++) {
            String name = subject.parameters().isEmpty() ? "" : subject.parameters().get(i);
            String parameter = Identifiers.camel(name.startsWith("$this") ? "" : name);
            word(values.get(i), declared[i]).ifPresent(word -> words.add(parameter + word));
        }
        return words;
    }

    private static Optional<String> word(Value value, Type declared) {
        if (value instanceof Value.Literal literal) {
            Object held = literal.value();
            boolean exact = SourceType.of(declared).unboxed().equals(SourceType.ofLiteral(held));
            if (exact && (Literals.isWhole(held) || held instanceof Boolean)) {
                return Optional.of(Identifiers.upperFirst(held.toString().replace("-", "Minus")));
            }
            return held.equals("") ? Optional.of("Empty") : Optional.empty();
        }
        return value instanceof Value.Null ? Optional.of("Null") : Optional.empty();
    }
}
