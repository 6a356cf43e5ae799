package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;

/** Puts statements in the place of one, laid out as their neighbours are. */
final class Statements {
    private Statements() {}

    static Edit replace(JavaFile file, TreePath path, List<String> statements, String description) {
        Tree node = path.getLeaf();
        String replacement;
        if (isInList(path)) {
            replacement = String.join(file.gapBefore(node), statements);
        } else if (statements.size() == 1 && isExpression(statements.get(0))) {
            replacement = statements.get(0);
        } else {
            replacement = block(statements);
        }
        return new Edit(file.start(node), file.end(node), replacement, description);
    }

    /**
     * The edit of a part of a statement or of a lambda's expression, with a statement before that.
     *
     * @param holder from {@link Syntax#holderOf}
     * @param returns whether a lambda gives a value
     */
    static Edit withBefore(
            JavaFile file, TreePath holder, String first, Edit edit, boolean returns) {
        Tree node = holder.getLeaf();
        int start = file.start(node);
        if (isInList(holder)) {
            return edit.widened(file, start, first + file.gapBefore(node), edit.end(), "");
        }
        int end = Math.max(edit.end(), file.end(node));
        return node instanceof StatementTree
                ? edit.widened(file, start, "{ " + first + " ", end, " }")
                : edit.widened(
                        file, start, "{ " + first + (returns ? " return " : " "), end, "; }");
    }

    /** Whether statements can be put beside it without braces. */
    static boolean isInList(TreePath statement) {
        Tree holder = statement.getParentPath().getLeaf();
        return holder instanceof BlockTree
                || (holder instanceof CaseTree arm
                        && arm.getCaseKind() == CaseTree.CaseKind.STATEMENT);
    }

    static String block(List<String> statements) {
        return statements.isEmpty() ? "{}" : "{ " + String.join(" ", statements) + " }";
    }

    /** For the statements that {@link KeptEffects} and the edits write. */
    static boolean isExpression(String statement) {
        return !statement.matches("(?s)(if \\(.*|return .*|[^(=]*[\\w>\\]] unused\\d* = .*)");
    }
}
