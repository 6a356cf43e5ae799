package dev.mutastic.core.mutants.source;

import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.operator.SourceChange;
import org.jspecify.annotations.Nullable;

/** Works out the text of a change, once the node that it changes is known. */
final class Edits {
    private Edits() {}

    /** Null where no edit of the node would behave as the mutant does. */
    static @Nullable Edit of(CompiledSource compiled, SourceChange change) {
        JavaFile file = compiled.file();
        TreePath node = compiled.path();
        if (change instanceof SourceChange.MoveBoundary) {
            return ConditionEdits.moveBoundary(file, node);
        } else if (change instanceof SourceChange.Negate) {
            return ConditionEdits.negate(compiled);
        } else if (change instanceof SourceChange.SwapOperator swap) {
            return ArithmeticEdits.replaceOperator(file, node, swap.to());
        } else if (change instanceof SourceChange.ReverseStep) {
            return ArithmeticEdits.reverseStep(file, node);
        } else if (change instanceof SourceChange.RemovePrefix) {
            return ArithmeticEdits.removePrefix(file, node);
        } else if (change instanceof SourceChange.EditCall call) {
            return CallEdits.of(compiled, call.change());
        } else if (change instanceof SourceChange.RemoveCall call) {
            return RemovalEdits.removeCall(compiled, call.method());
        } else if (change instanceof SourceChange.ReplaceReturned returned) {
            return ReturnEdits.returnInstead(compiled, returned.value());
        } else if (change instanceof SourceChange.Force force) {
            return ConditionEdits.force(compiled, force);
        } else if (change instanceof SourceChange.DropOperand drop) {
            return ValueEdits.dropOperand(compiled, drop.neutral());
        } else if (change instanceof SourceChange.ReplaceConstant constant) {
            return ValueEdits.replaceConstant(file, node, constant);
        } else if (change instanceof SourceChange.RemoveCase arm) {
            return CaseEdits.remove(file, node.getLeaf(), arm);
        } else if (change instanceof SourceChange.RemoveWrite write) {
            return RemovalEdits.removeWrite(compiled, write);
        } else if (change instanceof SourceChange.RemoveThrow) {
            return RemovalEdits.removeThrow(compiled);
        }
        return null;
    }
}
