package dev.mutastic.core.engine.coverage;

import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.Result;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs tests again on the JVM of the cold run, with no mutant in, and notes how they differ. */
final class SecondPass {
    private final TestTree tree;
    private final Function<List<TestUnit>, Result> rerun;

    SecondPass(TestTree tree, Function<List<TestUnit>, Result> rerun) {
        this.tree = tree;
        this.rerun = rerun;
    }

    /** The units are in Surefire's order. */
    Result run(Collection<TestUnit> units) {
        if (units.isEmpty()) {
            return new Result();
        }
        Result result = rerun.apply(List.copyOf(units));
        Map<Footprint, Footprint> again = new HashMap<>();
        for (RecordedSpan span : result.spans) {
            tree.find(span.owner)
                    .filter(node -> !span.discovery && node.parent != null)
                    .map(node -> again.computeIfAbsent(node.footprint, cold -> new Footprint()))
                    .ifPresent(warm -> warm.add(span, tree.project()));
        }
        again.forEach(Footprint::ranAgainAs);
        for (Failure failure : result.failures) {
            tree.find(failure.id).ifPresent(node -> node.units.forEach(TestUnit::markFragile));
        }
        return result;
    }

    /**
     * A cache is full after the first run, and a store is written each time. A cache may also have
     * lost an entry since, so a test gets two chances to store nothing.
     */
    void findWhatIsStored() {
        run(firstWith(footprint -> footprint.library.needsRun(1) || !footprint.newFiles.isEmpty()));
        run(firstWith(footprint -> footprint.library.needsRun(2)));
    }

    /** One test is enough to run a set-up. */
    private List<TestUnit> firstWith(Predicate<Footprint> wanted) {
        Map<Footprint, TestUnit> first = new HashMap<>();
        return tree.units().stream()
                .filter(
                        unit ->
                                unit.footprints()
                                        .filter(wanted)
                                        .map(footprint -> first.putIfAbsent(footprint, unit))
                                        .toList()
                                        .contains(null))
                .toList();
    }
}
