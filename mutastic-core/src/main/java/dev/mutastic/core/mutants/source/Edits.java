package dev.mutastic.core.mutants.source;

import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.operator.SourceChange;
import org.jspecify.annotations.Nullable;

/** Works out the text of a change, once the node that it changes is known. */
final class Edits {
    private Edits() {}

    /** Null where no edit of the node would behave as the mutant does. */
    static @Nullable Edit of(JavaFile file, TreePath node, SourceChange change) {
        if (change instanceof SourceChange.MoveBoundary) {
            return ConditionEdits.moveBoundary(file, node);
        } else if (change instanceof SourceChange.Negate) {
            return ConditionEdits.negate(file, node);
        } else if (change instanceof SourceChange.SwapOperator swap) {
            return ArithmeticEdits.replaceOperator(file, node, swap.to());
        } else if (change instanceof SourceChange.ReverseStep) {
            return ArithmeticEdits.reverseStep(file, node);
        } else if (change instanceof SourceChange.RemovePrefix) {
            return ArithmeticEdits.removePrefix(file, node);
        } else if (change instanceof SourceChange.EditCall call) {
            return CallEdits.of(file, node, call.change());
        } else if (change instanceof SourceChange.RemoveCall call) {
            return StatementEdits.removeCall(file, node, call.method());
        } else if (change instanceof SourceChange.ReplaceReturned returned) {
            return StatementEdits.returnInstead(file, node, returned.value());
        } else if (change instanceof SourceChange.Force force) {
            return ValueEdits.force(file, node, force);
        } else if (change instanceof SourceChange.DropOperand drop) {
            return ValueEdits.dropOperand(file, node, drop.neutral());
        } else if (change instanceof SourceChange.ReplaceConstant constant) {
            return ValueEdits.replaceConstant(file, node, constant);
        } else if (change instanceof SourceChange.RemoveCase arm) {
            return CaseEdits.remove(file, node.getLeaf(), arm);
        } else if (change instanceof SourceChange.RemoveWrite write) {
            return RemovalEdits.removeWrite(file, node, write);
        } else if (change instanceof SourceChange.RemoveThrow) {
            return RemovalEdits.removeThrow(file, node);
        }
        return null;
    }
}
