package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.UniqueIds;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The methods on whose work each unit depends, whether it ran them or an earlier test did. */
public final class Reach {
    private final TestTree tree;
    private final Instrumenter instrumenter;
    private final List<String> fieldNames;
    private final Map<TestUnit, BitSet> entries = new HashMap<>();
    private final BitSet common = new BitSet();

    Reach(
            TestTree tree,
            Instrumenter instrumenter,
            Initialisers initialisers,
            Set<Integer> oneTime) {
        this.tree = tree;
        this.instrumenter = instrumenter;
        this.fieldNames = instrumenter.plan(Form.SWITCHED).staticFields;
        BitSet initialising = new BitSet();
        for (TestTree.Node node : tree.nodes()) {
            BitSet entered = new BitSet();
            for (RecordedSpan span : node.spans) {
                note(span.hits, entered);
                note(span.initialiserHits, entered);
                note(span.initialiserHits, initialising);
            }
            node.units.forEach(unit -> entriesOf(unit).or(entered));
        }
        for (int entry : initialising.stream().toArray()) {
            initialisers
                    .affectedBy(Set.of(entry))
                    .ifPresentOrElse(
                            units -> units.forEach(unit -> entriesOf(unit).set(entry)),
                            () -> common.set(entry));
        }
        ProbeTable probes = instrumenter.probes();
        oneTime.forEach(probe -> common.set(probes.methodOf(probe).probe()));
        // An edit to the condition of a skipped test may let it run.
        tree.lostProbes().stream().forEach(probe -> common.set(probes.methodOf(probe).probe()));
        for (int probe = 0; probe < probes.size(); probe++) {
            if (instrumenter.isUnprobed(probes.methodOf(probe).node())) {
                common.set(probes.methodOf(probe).probe());
            }
        }
    }

    /** Those that it or its set-up entered, and those behind the initialisers that it relies on. */
    public Stream<ProbeTable.Method> methods(TestUnit unit) {
        return methods(entries.getOrDefault(unit, new BitSet()));
    }

    /**
     * Those that ran once for all, or were too large to be watched: any test may depend on them.
     */
    public Stream<ProbeTable.Method> common() {
        return methods(common);
    }

    /** The name of the outermost container around it, which is usually what Surefire selects. */
    public String testClass(TestUnit unit) {
        return tree.find(UniqueIds.topLevel(unit.id()))
                .map(node -> node.found.name)
                .orElse(unit.name());
    }

    /** The static fields whose values it took over from earlier code, as {@code a.B.field}. */
    public Set<String> fieldsInherited(TestUnit unit) {
        Set<String> fields = new TreeSet<>();
        for (StateKey state : unit.footprints().flatMap(part -> part.inherited.stream()).toList()) {
            if (state instanceof StateKey.Field field) {
                fields.add(
                        instrumenter.ownerOfField(field.number())
                                + "."
                                + fieldNames.get(field.number()));
            }
        }
        return fields;
    }

    /** Whether it leaves a JVM-wide setting changed, which any later test may read. */
    public boolean leavesSettings(TestUnit unit) {
        return !unit.own.settings.isEmpty()
                || unit.setUps.stream().skip(1).anyMatch(setUp -> !setUp.settings.isEmpty());
    }

    private Stream<ProbeTable.Method> methods(BitSet entered) {
        return entered.stream().mapToObj(instrumenter.probes()::methodOf);
    }

    private BitSet entriesOf(TestUnit unit) {
        return entries.computeIfAbsent(unit, unused -> new BitSet());
    }

    private void note(int[] hits, BitSet into) {
        Pairs.forEach(
                hits, (probe, count) -> into.set(instrumenter.probes().methodOf(probe).probe()));
    }
}
