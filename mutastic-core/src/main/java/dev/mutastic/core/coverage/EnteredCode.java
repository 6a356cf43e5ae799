package dev.mutastic.core.coverage;

import dev.mutastic.core.instrument.Instrumenter;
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
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The methods, of the tests too, that the unmutated suite entered, by their numbers. All sets are
 * empty unless the instrumenter was given numbers.
 */
public final class EnteredCode {
    private final Map<TestUnit, BitSet> byUnit = new HashMap<>();
    private final Map<String, BitSet> behindStatics = new HashMap<>();
    private final BitSet behindAll = new BitSet();
    private final Set<String> inputFiles = new TreeSet<>();
    private final List<ProbeTable.Method> oneTime;

    EnteredCode(TestTree tree, Result cold, Instrumenter instrumenter, Set<Integer> oneTimeProbes) {
        for (TestTree.Node node : tree.nodes()) {
            BitSet entered = new BitSet();
            node.stretches.forEach(stretch -> entered.or(BitSet.valueOf(stretch.entered)));
            node.units.forEach(
                    unit -> byUnit.computeIfAbsent(unit, unused -> new BitSet()).or(entered));
        }
        cold.initialisers.forEach((owner, methods) -> behind(owner).or(BitSet.valueOf(methods)));
        Map<String, BitSet> writers = new HashMap<>();
        Set<String> read = new HashSet<>();
        for (Stretch stretch : cold.stretches) {
            BitSet entered = BitSet.valueOf(stretch.entered);
            IntStream.concat(
                            Arrays.stream(stretch.writtenFields),
                            Arrays.stream(stretch.changedFields))
                    .forEach(field -> behind(instrumenter.ownerOfField(field)).or(entered));
            if (!stretch.changedEnvironment.isEmpty()) {
                behindAll.or(entered);
            }
            read.addAll(stretch.readFiles);
            stretch.readFiles.stream()
                    .filter(file -> !writers.containsKey(file))
                    .forEach(inputFiles::add);
            stretch.writtenFiles.forEach(
                    file -> writers.computeIfAbsent(file, unused -> new BitSet()).or(entered));
        }
        writers.keySet().retainAll(read);
        writers.values().forEach(behindAll::or);
        ProbeTable probes = instrumenter.probes();
        oneTime =
                oneTimeProbes.stream()
                        .filter(probe -> probes.methodOf(probe).probe() == probe)
                        .map(probes::methodOf)
                        .toList();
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

    /** The methods that ran for one test on behalf of all. */
    public List<ProbeTable.Method> oneTime() {
        return oneTime;
    }

    /** The files that tests read, or tried to, before any test wrote them. */
    public Set<String> inputFiles() {
        return inputFiles;
    }

    private BitSet behind(String owner) {
        return behindStatics.computeIfAbsent(owner, unused -> new BitSet());
    }
}
