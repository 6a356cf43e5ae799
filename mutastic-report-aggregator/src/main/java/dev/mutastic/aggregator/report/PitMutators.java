package dev.mutastic.aggregator.report;

import dev.mutastic.events.MutantResult;

/** The names by which readers of PIT's XML know a kind of change. */
final class PitMutators {
    private static final String PACKAGE = "org.pitest.mutationtest.engine.gregor.mutators.";

    private PitMutators() {}

    /** PIT's mutator for that kind of change; or, where PIT has none, our operator's id. */
    static String nameOf(MutantResult mutant) {
        String operator = mutant.get(MutantResult.OPERATOR);
        String applied = mutant.mutation().applied().text();
        String name =
                switch (operator) {
                    case "mutastic/boundary" -> "ConditionalsBoundaryMutator";
                    case "mutastic/negate-condition" -> "NegateConditionalsMutator";
                    case "mutastic/arithmetic",
                            "mutastic/exclusive-or",
                            "mutastic/shift-sign",
                            "mutastic/remainder",
                            "mutastic/remove-operand",
                            "mutastic/remove-mask" ->
                            "MathMutator";
                    case "mutastic/increment" -> "IncrementsMutator";
                    case "mutastic/remove-negation" -> "InvertNegsMutator";
                    case "mutastic/remove-void-call" -> "VoidMethodCallMutator";
                    case "mutastic/return-value",
                            "mutastic/return-null",
                            "mutastic/return-one",
                            "mutastic/return-empty-array" ->
                            returning(applied);
                    case "mutastic/force-condition" -> forcing(applied);
                    case "mutastic/number", "mutastic/boolean", "mutastic/string" ->
                            "InlineConstantMutator";
                    case "mutastic/remove-unused-call", "collection/remove-update" ->
                            "NonVoidMethodCallMutator";
                    case "mutastic/remove-increment" -> "experimental.RemoveIncrementsMutator";
                    case "mutastic/remove-field-write" -> "experimental.MemberVariableMutator";
                    case "mutastic/remove-case" -> "experimental.RemoveSwitchMutator";
                    case "decimal/swap-operation" ->
                            applied.contains("BigInteger")
                                    ? "experimental.BigIntegerMutator"
                                    : "experimental.BigDecimalMutator";
                    case "collection/remove-wrapper", "math/remove-abs" ->
                            "experimental.ArgumentPropagationMutator";
                    case "stream/remove-stage",
                            "optional/remove-step",
                            "string/remove-edit",
                            "decimal/remove-adjustment",
                            "time/remove-with",
                            "comparator/remove-criterion",
                            "builder/remove-link" ->
                            "experimental.NakedReceiverMutator";
                    default -> "";
                };
        return name.isEmpty() ? operator : PACKAGE + name;
    }

    /** From such as {@code IRETURN -> IRETURN true}. */
    private static String returning(String applied) {
        return switch (applied.substring(applied.lastIndexOf(' ') + 1)) {
            case "true" -> "returns.BooleanTrueReturnValsMutator";
            case "false" -> "returns.BooleanFalseReturnValsMutator";
            case "null" -> "returns.NullReturnValsMutator";
            default ->
                    applied.startsWith("ARETURN")
                            ? "returns.EmptyObjectReturnValsMutator"
                            : "returns.PrimitiveReturnsMutator";
        };
    }

    /** From such as {@code IF_ICMPLT -> GOTO}. A jump that is always taken leads to the else. */
    private static String forcing(String applied) {
        boolean order = applied.matches("IF(_ICMP)?[LG][TE] .*");
        return "RemoveConditionalMutator_"
                + (order ? "ORDER" : "EQUAL")
                + (applied.endsWith("GOTO") ? "_ELSE" : "_IF");
    }
}
