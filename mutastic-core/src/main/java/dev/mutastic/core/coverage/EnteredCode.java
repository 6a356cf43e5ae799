package dev.mutastic.core.coverage;

import dev.mutastic.core.instrument.Instrumenter;
import dev.mutastic.core.instrument.MethodNumbers;
import dev.mutastic.core.instrument.ProbeTable;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Stretch;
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
    private final Map<TestUnit, BitSet> byUnit = new HashMap<>();
    private final Map<String, BitSet> behindStatics = new HashMap<>();
    private final BitSet behindAll = new BitSet();
    private final BitSet unowned;
    private final List<ProbeTable.Method> oneTime;

    EnteredCode(TestTree tree, Result cold, Instrumenter instrumenter, Set<Integer> oneTimeProbes) {
        MethodNumbers numbers = instrumenter.numbers();
        ProbeTable probes = instrumenter.probes();
        oneTime =
                oneTimeProbes.stream()
                        .filter(probe -> probes.methodOf(probe).probe() == probe)
                        .map(probes::methodOf)
                        .toList();
        BitSet once = new BitSet();
        oneTime.stream()
                .mapToInt(
                        method ->
                                numbers.of(
                                        method.owner().name(),
                                        method.node().name + method.node().desc))
                .filter(number -> number >= 0)
                .forEach(once::set);
        Map<Stretch, MethodNumbers.Used> known = new HashMap<>();
        Function<Stretch, MethodNumbers.Used> used =
                stretch ->
                        known.computeIfAbsent(
                                stretch,
                                unused ->
                                        numbers.usedBy(
                                                stretch.entered, stretch.inputs, stretch.contact));
        unowned = numbers.usedBy(cold.entered, cold.inputs, false).inputs();
        Set<Stretch> owned = new HashSet<>();
        for (TestTree.Node node : tree.nodes()) {
            BitSet entered = new BitSet();
            owned.addAll(node.stretches);
            node.stretches.forEach(stretch -> entered.or(used.apply(stretch).all()));
            node.units.forEach(
                    unit -> byUnit.computeIfAbsent(unit, unused -> new BitSet()).or(entered));
        }
        cold.initialisers.forEach((owner, methods) -> behind(owner).or(BitSet.valueOf(methods)));
        Map<String, BitSet> writers = new HashMap<>();
        Set<String> read = new HashSet<>();
        for (Stretch stretch : cold.stretches) {
            BitSet entered = used.apply(stretch).all();
            used.apply(stretch).kept().forEach((keeper, inputs) -> behind(keeper).or(inputs));
            if (!owned.contains(stretch)) {
                unowned.or(used.apply(stretch).inputs());
            }
            if (entered.intersects(once)) {
                behindAll.or(used.apply(stretch).inputs());
            }
            IntStream.concat(
                            Arrays.stream(stretch.writtenFields),
                            Arrays.stream(stretch.changedFields))
                    .forEach(field -> behind(instrumenter.ownerOfField(field)).or(entered));
            if (!stretch.changedEnvironment.isEmpty()) {
                behindAll.or(entered);
            }
            read.addAll(stretch.readFiles);

            stretch.writtenFiles.forEach(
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

    /**
     * What ran as the JVM's settings were changed, or files written that tests read, and the inputs
     * of one-time code.
     */
    public BitSet behindAll() {
        return behindAll;
    }

    /** The methods that ran for one test on behalf of all. */
    public List<ProbeTable.Method> oneTime() {
        return oneTime;
    }

    /** The inputs of no unit, such as the variable for which a test was skipped. */
    public BitSet unowned() {
        return unowned;
    }

    private BitSet behind(String owner) {
        return behindStatics.computeIfAbsent(owner, unused -> new BitSet());
    }
}
