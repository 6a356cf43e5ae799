package dev.mutastic.core.advice.why;

import dev.mutastic.core.advice.oracle.ExpressionText;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.Why;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Describes the input that no test gave to a mutant which never computed anything else. */
public final class NewInput {
    private static final Pattern FORCED = Pattern.compile("(`.*`) is always (true|false)");
    private static final Pattern CODE = Pattern.compile("`[^`]+`");

    private NewInput() {}

    public static Why of(Mutant mutant, Mutation mutation) {
        Site site = mutant.site();
        return describe(mutant, mutation)
                .withGap(
                        missing(mutant, mutation)
                                .map(
                                        input ->
                                                "%s.%s%s: %s"
                                                        .formatted(
                                                                site.owner().name(),
                                                                site.method().name,
                                                                site.method().desc,
                                                                input))
                                .orElse(null));
    }

    /** The input in terms of its method's variables, if the class file or the source has those. */
    private static Optional<String> missing(Mutant mutant, Mutation mutation) {
        SourceChange change = mutant.wording().change();
        Site site = mutant.site();
        if (change instanceof SourceChange.Force) {
            return Optional.of(FORCED.matcher(mutation.description()))
                    .filter(Matcher::matches)
                    .map(forced -> forced.group(1) + " is not " + forced.group(2));
        } else if (change instanceof SourceChange.MoveBoundary) {
            AbstractInsnNode before = site.instruction().getPrevious();
            boolean wide =
                    before.getOpcode() >= Opcodes.LCMP
                            && before.getOpcode() <= Opcodes.DCMPG
                            && site.opcode() <= Opcodes.IFLE;
            return ExpressionText.operands(wide ? site.at(before) : site)
                    .map(
                            sides ->
                                    Stream.concat(sides.stream(), Stream.of("0"))
                                            .limit(2)
                                            .sorted()
                                            .collect(Collectors.joining(" == ")));
        }
        String neutral =
                change instanceof SourceChange.DropOperand drop
                        ? drop.neutral()
                        : change instanceof SourceChange.RemovePrefix
                                        || (change instanceof SourceChange.SwapOperator swap
                                                && swap.from().matches("[-+]"))
                                ? "0"
                                : "";
        return ExpressionText.operands(site)
                .filter(all -> !neutral.isEmpty() && !all.isEmpty())
                .map(all -> all.get(all.size() - 1) + " != " + neutral);
    }

    private static Why describe(Mutant mutant, Mutation mutation) {
        SourceChange change = mutant.wording().change();
        String code =
                CODE.matcher(mutation.description())
                        .results()
                        .map(MatchResult::group)
                        .findFirst()
                        .orElse("the code");
        if (change instanceof SourceChange.MoveBoundary) {
            String sides =
                    "the two sides of "
                            + (mutation.original() == null ? "the comparison" : code)
                            + " are equal";
            return why(
                    "No test is right at the boundary.",
                    sides + edge(mutant).map(value -> " (both " + value + ")").orElse(""));
        } else if (change instanceof SourceChange.Force) {
            return forced(mutation);
        } else if (change instanceof SourceChange.ReplaceReturned returned) {
            return sameResult(returned.value());
        } else if (change instanceof SourceChange.EmptyMethod empty && !empty.value().isEmpty()) {
            return sameResult(empty.value());
        } else if (change instanceof SourceChange.RemoveCase) {
            return why("No test takes " + code + ".", "the switch takes " + code);
        } else if (change instanceof SourceChange.DropOperand drop) {
            return why(
                    "The operand makes no difference in any test.",
                    "the right operand is not " + drop.neutral() + " and changes the result");
        } else if (change instanceof SourceChange.SwapOperator swap) {
            return swapped(swap);
        } else if (change instanceof SourceChange.RemovePrefix) {
            return why("The operand is 0 in every test.", "the operand is not 0");
        } else if (change instanceof SourceChange.RemoveWrite) {
            return why(
                    "In every test, it stores the value that is already there.",
                    "it stores another value");
        }
        return why(
                "With the tests' inputs, the change alters nothing that your code stores, returns or passes on.",
                change instanceof SourceChange.RemoveCall
                        ? "the call makes a difference"
                        : "the change makes a difference on this line");
    }

    private static Why forced(Mutation mutation) {
        Matcher forced = FORCED.matcher(mutation.description());
        if (!forced.matches()) {
            return why(
                    "The condition goes the same way in every test.",
                    "the condition goes the other way");
        }
        return why(
                forced.group(1) + " is " + forced.group(2) + " in every test.",
                forced.group(1) + " is " + !Boolean.parseBoolean(forced.group(2)));
    }

    private static Why sameResult(String value) {
        return why("It returns `" + value + "` in every test anyway.", "it returns something else");
    }

    private static Why swapped(SourceChange.SwapOperator swap) {
        String both = "`" + swap.from() + "` and `" + swap.to() + "`";
        return why(
                both + " give the same result in every test.",
                switch (swap.from() + swap.to()) {
                    case "+-", "-+" -> "the right operand is not 0";
                    case "*/", "/*" -> "the left operand is not 0 and the right is not 1 or -1";
                    default -> both + " give different results";
                });
    }

    /** The constant on the right of the comparison, if there is one. */
    private static Optional<Object> edge(Mutant mutant) {
        AbstractInsnNode comparison = mutant.site().instruction();
        AbstractInsnNode before = comparison.getPrevious();
        if (comparison.getOpcode() <= Opcodes.IFLE) {
            if (before.getOpcode() < Opcodes.LCMP || before.getOpcode() > Opcodes.DCMPG) {
                return Optional.of(0);
            }
            before = before.getPrevious();
        }
        return Optional.ofNullable(Instructions.constant(before));
    }

    private static Why why(String explanation, String situation) {
        return new Why(
                Why.Cause.NEVER_DIFFERED,
                explanation,
                "A new input: add a test in which " + situation + ".");
    }
}
