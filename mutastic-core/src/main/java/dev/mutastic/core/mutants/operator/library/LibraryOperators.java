package dev.mutastic.core.mutants.operator.library;

import java.util.List;

/** The operators that change calls. */
public final class LibraryOperators {
    public static final List<CallOperator> ALL =
            List.of(
                    new RemoveStageOperator(),
                    new SwapMatchOperator(),
                    new SwapExtremeOperator(),
                    new SwapSliceOperator(),
                    new RemoveOptionalStepOperator(),
                    new RemoveFallbackOperator(),
                    new RejectNullOperator(),
                    new RemoveUpdateOperator(),
                    new SwapEndOperator(),
                    new SwapBulkOperator(),
                    new OverwriteOperator(),
                    new RemoveDefaultOperator(),
                    new RemoveWrapperOperator(),
                    new RemoveStringEditOperator(),
                    new SwapSideOperator(),
                    new MatchCaseOperator(),
                    new AllowBlankOperator(),
                    new MatchPartOperator(),
                    new SwapMinMaxOperator(),
                    new SwapRoundingOperator(),
                    new RemoveAbsOperator(),
                    new SwapOperationOperator(),
                    new RemoveAdjustmentOperator(),
                    new SwapDirectionOperator(),
                    new SwapBeforeAfterOperator(),
                    new RemoveWithOperator(),
                    new RemoveCriterionOperator(),
                    new SwapOrderOperator(),
                    new RemoveLinkOperator(),
                    new SwapArgumentsOperator());

    private LibraryOperators() {}
}
