package dev.mutastic.core.mutants.source;

import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes one arm out of a switch. */
final class CaseEdits {
    private CaseEdits() {}

    static @Nullable Edit remove(JavaFile file, Tree node, SourceChange.RemoveCase change) {
        List<List<CaseTree>> arms =
                arms(
                        node instanceof SwitchTree statement
                                ? statement.getCases()
                                : ((SwitchExpressionTree) node).getCases());
        // A last arm that does nothing may be one with the end of the switch.
        boolean idleEnd = arms.size() == change.arms() + 1 && isIdle(arms.get(change.arms()));
        if (arms.size() != change.arms() && !idleEnd) {
            return null;
        }
        List<CaseTree> arm = arms.get(change.position());
        CaseTree last = arm.get(arm.size() - 1);
        String labels =
                arm.stream()
                        .flatMap(each -> each.getExpressions().stream())
                        .map(file::textOf)
                        .collect(Collectors.joining(", "));
        List<? extends StatementTree> body = last.getStatements();
        boolean keepsBody = change.fallenInto() && body != null && !body.isEmpty();
        return new Edit(
                file.start(arm.get(0)),
                keepsBody ? file.start(last.getStatements().get(0)) : file.end(last),
                "",
                Edit.quote("case " + labels) + " is removed");
    }

    /** The runs of cases that share a body, but for the one that has {@code default}. */
    private static List<List<CaseTree>> arms(List<? extends CaseTree> cases) {
        List<List<CaseTree>> arms = new ArrayList<>();
        boolean open = false;
        for (CaseTree each : cases) {
            if (!open) {
                arms.add(new ArrayList<>());
            }
            arms.get(arms.size() - 1).add(each);
            open = each.getStatements() != null && each.getStatements().isEmpty();
        }
        arms.removeIf(arm -> arm.stream().anyMatch(each -> each.getExpressions().isEmpty()));
        return arms;
    }

    private static boolean isIdle(List<CaseTree> arm) {
        List<? extends StatementTree> body = arm.get(arm.size() - 1).getStatements();
        return body != null && body.stream().allMatch(BreakTree.class::isInstance);
    }
}
