package dev.mutastic.core.mutants.source;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.source.InstructionTrait.Kind;
import dev.mutastic.core.mutants.source.SourceOrigin.Role;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists the instructions that javac emits for statements, in its order. */
final class StatementEmitter extends ExpressionEmitter {
    private static final InstructionTrait HIDDEN_JUMP = new InstructionTrait(Kind.PLUMBING, "jump");

    private StatementEmitter(JavaFile file, Constants constants) {
        super(file, constants);
    }

    /** For statements, fields and lambda bodies that are compiled one after another. */
    static List<Emission> emissionsOf(List<TreePath> parts, JavaFile file, Constants constants) {
        StatementEmitter emitter = new StatementEmitter(file, constants);
        for (TreePath part : parts) {
            TreePath parent = part.getParentPath();
            if (part.getLeaf() instanceof ExpressionTree) {
                emitter.within(parent.getLeaf(), () -> emitter.lambdaResult(part));
            } else {
                emitter.scan(part.getLeaf(), parent);
            }
        }
        return emitter.emissions();
    }

    private void lambdaResult(TreePath body) {
        scan(body.getLeaf(), body.getParentPath());
        emit(body.getParentPath(), Role.OPERATION, InstructionTrait.of(Kind.RETURN));
    }

    @Override
    public @Nullable Void visitClass(ClassTree node, TreePath path) {
        return null;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree node, TreePath path) {
        scan(node.getInitializer(), path);
        if (node.getInitializer() != null && path.getParentPath().getLeaf() instanceof ClassTree) {
            emit(path, Role.WRITE, new InstructionTrait(Kind.WRITE, node.getName().toString()));
        }
        return null;
    }

    @Override
    public @Nullable Void visitIf(IfTree node, TreePath path) {
        condition(node.getCondition(), path);
        scan(node.getThenStatement(), path);
        return scan(node.getElseStatement(), path);
    }

    @Override
    public @Nullable Void visitWhileLoop(WhileLoopTree node, TreePath path) {
        condition(node.getCondition(), path);
        return scan(node.getStatement(), path);
    }

    @Override
    public @Nullable Void visitDoWhileLoop(DoWhileLoopTree node, TreePath path) {
        scan(node.getStatement(), path);
        condition(node.getCondition(), path);
        return null;
    }

    @Override
    public @Nullable Void visitForLoop(ForLoopTree node, TreePath path) {
        scan(node.getInitializer(), path);
        condition(node.getCondition(), path);
        scan(node.getStatement(), path);
        return scan(node.getUpdate(), path);
    }

    /**
     * Expects both the loop over an iterable and that over an array, of which one will be there.
     */
    @Override
    public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree node, TreePath path) {
        scan(node.getExpression(), path);
        emit(path, Role.PLUMBING, new InstructionTrait(Kind.CALL, "iterator"));
        emit(path, Role.PLUMBING, new InstructionTrait(Kind.CALL, "hasNext"));
        emit(path, Role.PLUMBING, HIDDEN_JUMP);
        emit(path, Role.PLUMBING, new InstructionTrait(Kind.CALL, "next"));
        scan(node.getStatement(), path);
        emit(path, Role.PLUMBING, new InstructionTrait(Kind.PLUMBING, "step"));
        return null;
    }

    @Override
    public @Nullable Void visitSwitch(SwitchTree node, TreePath path) {
        scan(node.getExpression(), path);
        emit(path, Role.OPERATION, InstructionTrait.of(Kind.SWITCH));
        return scan(node.getCases(), path);
    }

    @Override
    public @Nullable Void visitSwitchExpression(SwitchExpressionTree node, TreePath path) {
        scan(node.getExpression(), path);
        emit(path, Role.OPERATION, InstructionTrait.of(Kind.SWITCH));
        return scan(node.getCases(), path);
    }

    @Override
    public @Nullable Void visitAssert(AssertTree node, TreePath path) {
        emit(path, Role.PLUMBING, HIDDEN_JUMP);
        condition(node.getCondition(), path);
        scan(node.getDetail(), path);
        emit(path, Role.PLUMBING, InstructionTrait.of(Kind.THROW));
        return null;
    }

    @Override
    public @Nullable Void visitThrow(ThrowTree node, TreePath path) {
        scan(node.getExpression(), path);
        emit(path, Role.OPERATION, InstructionTrait.of(Kind.THROW));
        return null;
    }

    @Override
    public @Nullable Void visitReturn(ReturnTree node, TreePath path) {
        scan(node.getExpression(), path);
        leave(path, target -> false);
        if (node.getExpression() != null) {
            emit(path, Role.OPERATION, InstructionTrait.of(Kind.RETURN));
        }
        return null;
    }

    @Override
    public @Nullable Void visitBreak(BreakTree node, TreePath path) {
        leave(path, target -> isTarget(target, node.getLabel(), true));
        return null;
    }

    @Override
    public @Nullable Void visitContinue(ContinueTree node, TreePath path) {
        leave(path, target -> isTarget(target, node.getLabel(), false));
        return null;
    }

    @Override
    public @Nullable Void visitYield(YieldTree node, TreePath path) {
        scan(node.getValue(), path);
        leave(path, SwitchExpressionTree.class::isInstance);
        return null;
    }

    private static boolean isTarget(Tree node, @Nullable CharSequence label, boolean switchCounts) {
        if (label != null) {
            return node instanceof LabeledStatementTree labeled
                    && labeled.getLabel().contentEquals(label);
        }
        return switch (node.getKind()) {
            case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> true;
            case SWITCH -> switchCounts;
            default -> false;
        };
    }

    /** A jump gets its own copy of each {@code finally} block on its way out. */
    private void leave(TreePath jump, Predicate<Tree> isTarget) {
        for (TreePath at = jump; ; at = at.getParentPath()) {
            Tree outer = at.getParentPath().getLeaf();
            if (outer instanceof ClassTree
                    || outer instanceof LambdaExpressionTree
                    || isTarget.test(outer)) {
                return;
            }
            if (outer instanceof TryTree attempt && attempt.getFinallyBlock() != at.getLeaf()) {
                scan(attempt.getFinallyBlock(), at.getParentPath());
            }
        }
    }

    @Override
    public @Nullable Void visitTry(TryTree node, TreePath path) {
        scan(node.getResources(), path);
        scan(node.getBlock(), path);
        finallyAfter(node.getBlock(), node, path);
        for (CatchTree handler : node.getCatches()) {
            scan(handler, path);
            finallyAfter(handler.getBlock(), node, path);
        }
        if (node.getFinallyBlock() != null) {
            scan(node.getFinallyBlock(), path);
            emit(path, Role.PLUMBING, InstructionTrait.of(Kind.THROW));
        }
        return null;
    }

    private void finallyAfter(BlockTree block, TryTree attempt, TreePath path) {
        List<? extends StatementTree> statements = block.getStatements();
        StatementTree last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
        if (!(last instanceof ReturnTree || last instanceof ThrowTree)) {
            scan(attempt.getFinallyBlock(), path);
        }
    }
}
