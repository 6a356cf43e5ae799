package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.instrument.MethodNumbers;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The methods, of the tests too, that the unmutated suite entered, and its inputs, by their
 * numbers. All sets are empty unless the instrumenter was given numbers.
 */
public final class EnteredCode {
    /**
     * A span that entered code which runs only once, and so may have filled a cache that no hash
     * reads.
     *
     * @param work that code, and the span's inputs
     */
    public record OneTimeWork(BitSet entered, BitSet work) {}

    private final Map<TestUnit, BitSet> byUnit = new HashMap<>();
    private final Map<String, BitSet> behindStatics = new HashMap<>();
    private final BitSet behindAll = new BitSet();
    private final BitSet unowned;
    private final BitSet ofDiscovery = new BitSet();
    private final List<OneTimeWork> oneTime = new ArrayList<>();

    EnteredCode(TestTree tree, Result cold, Instrumenter instrumenter, Set<Integer> oneTimeProbes) {
        MethodNumbers numbers = instrumenter.numbers();
        ProbeTable probes = instrumenter.probes();
        BitSet once = new BitSet();
        oneTimeProbes.stream()
                .filter(probe -> probes.methodOf(probe).probe() == probe)
                .map(probes::methodOf)
                .mapToInt(
                        method ->
                                numbers.of(
                                        method.owner().name(),
                                        method.node().name + method.node().desc))
                .filter(number -> number >= 0)
                .forEach(once::set);
        Map<RecordedSpan, MethodNumbers.Used> known = new HashMap<>();
        Function<RecordedSpan, MethodNumbers.Used> used =
                span ->
                        known.computeIfAbsent(
                                span,
                                unused ->
                                        numbers.usedBy(
                                                span.entered, span.inputs, span.calledOutward));
        unowned = numbers.usedBy(cold.entered, cold.inputs, false).inputs();
        Set<RecordedSpan> owned = new HashSet<>();
        for (TestTree.Node node : tree.nodes()) {
            BitSet entered = new BitSet();
            owned.addAll(node.spans);
            node.spans.forEach(span -> entered.or(used.apply(span).all()));
            node.units.forEach(
                    unit -> byUnit.computeIfAbsent(unit, unused -> new BitSet()).or(entered));
        }
        cold.initialisers.forEach((owner, methods) -> behind(owner).or(BitSet.valueOf(methods)));
        Map<String, BitSet> writers = new HashMap<>();
        Set<String> read = new HashSet<>();
        for (RecordedSpan span : cold.spans) {
            BitSet entered = used.apply(span).all();
            used.apply(span).kept().forEach((keeper, inputs) -> behind(keeper).or(inputs));
            if (!owned.contains(span)) {
                unowned.or(used.apply(span).inputs());
            }
            if (span.discovery) {
                ofDiscovery.or(used.apply(span).inputs());
            }
            if (entered.intersects(once)) {
                BitSet work = (BitSet) once.clone();
                work.and(entered);
                work.or(used.apply(span).inputs());
                oneTime.add(new OneTimeWork(entered, work));
            }
            IntStream.concat(Arrays.stream(span.writtenFields), Arrays.stream(span.changedFields))
                    .forEach(field -> behind(instrumenter.ownerOfField(field)).or(entered));
            if (!span.changedEnvironment.isEmpty()) {
                behindAll.or(entered);
            }
            read.addAll(span.readFiles);

            span.writtenFiles.forEach(
                    file -> writers.computeIfAbsent(file, unused -> new BitSet()).or(entered));
        }
        writers.keySet().retainAll(read);
        writers.values().forEach(behindAll::or);
    }

    /** With the set-up of its class. */
    public BitSet by(TestUnit unit) {
        return byUnit.getOrDefault(unit, new BitSet());
    }

    /** For each class, what ran as its static fields got their contents. */
    public Map<String, BitSet> behindStatics() {
        return behindStatics;
    }

    /** What ran as the JVM's settings were changed, or files written that tests read. */
    public BitSet behindAll() {
        return behindAll;
    }

    public List<OneTimeWork> oneTime() {
        return oneTime;
    }

    /** The inputs of no unit, such as the variable for which a test was skipped. */
    public BitSet unowned() {
        return unowned;
    }

    /** The inputs of the framework's start, and of its search for tests. */
    public BitSet ofDiscovery() {
        return ofDiscovery;
    }

    private BitSet behind(String owner) {
        return behindStatics.computeIfAbsent(owner, unused -> new BitSet());
    }
}
