package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.protocol.UniqueIds;
import java.util.Set;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Tells {@link Statics} where a class's set-up ends, and where its tests do. */
final class SetUps {
    private final Set<String> selected;
    private final Set<String> accounted;
    private boolean setUpRan;

    /** Both sets are live: the ids of the task's tests, and of those that have had their turn. */
    SetUps(Set<String> selected, Set<String> accounted) {
        this.selected = selected;
        this.accounted = accounted;
    }

    /** Answers whether it is the first selected test after a set-up. */
    boolean started(TestIdentifier node) {
        boolean first = setUpRan && selected.contains(node.getUniqueId());
        if (first) {
            Statics.setUp();
            setUpRan = false;
        }
        setUpRan |= isAroundTests(node);
        return first;
    }

    /** A fixture can be large, so it is looked at after a class's last test, not after each. */
    void finished(TestIdentifier node, TestPlan plan, boolean stopping) {
        String id = node.getUniqueId();
        if (selected.contains(id) && (stopping || !hasSiblingToCome(node, plan))) {
            Statics.testsEnded();
        }
        if (id.equals(UniqueIds.topLevel(id))) {
            Statics.tornDown();
        }
        setUpRan |= isAroundTests(node);
    }

    private boolean hasSiblingToCome(TestIdentifier test, TestPlan plan) {
        return plan.getParent(test)
                .filter(parent -> parent.getParentId().isPresent())
                .map(plan::getChildren)
                .filter(
                        siblings ->
                                siblings.stream()
                                        .map(TestIdentifier::getUniqueId)
                                        .anyMatch(
                                                id ->
                                                        selected.contains(id)
                                                                && !accounted.contains(id)))
                .isPresent();
    }

    private boolean isAroundTests(TestIdentifier node) {
        return node.isContainer() && !UniqueIds.isUnder(node.getUniqueId(), selected);
    }
}
