package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.engine.instrument.PlainClasses;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.project.Tuning;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/**
 * Which mutants the {@link CodeReaders} may notice. Most rules only look at what the code refers
 * to. So the mutants that change no reference are shown to them all at once, and need no trial of
 * their own if the rules still pass.
 */
final class ReadersSight {
    /** Mutants of which no two change the same instruction. */
    private record Batch(List<Integer> mutants, Set<AbstractInsnNode> sites) {}

    private final Map<String, List<TestUnit>> readers;
    private final TestUnits tests;
    private final ProbeTable probes;

    /** What ran of the code that was read, as when it is loaded under another name. */
    private final Map<TestUnit, BitSet> ran = new HashMap<>();

    private final BitSet unnoticed = new BitSet();

    ReadersSight(Map<String, List<TestUnit>> readers, TestUnits tests, PlainRuns runs) {
        this.readers = readers;
        this.tests = tests;
        this.probes = runs.instrumenter().probes();
        List<TestUnit> units = tests.inOrder(readers.values().stream().flatMap(List::stream));
        if (!units.isEmpty()) {
            findWhatRuns(tests.withHistory(units), runs);
        }
        // Where the code is run, one mutant may make up for another.
        if (!units.isEmpty() && ran.values().stream().allMatch(BitSet::isEmpty)) {
            showTogether(tests.withHistory(units), runs);
        }
    }

    boolean isEmpty() {
        return readers.isEmpty();
    }

    List<TestUnit> reaching(int mutant) {
        return tests.inOrder(
                ran.keySet().stream()
                        .filter(
                                unit ->
                                        probes.placements(mutant).stream()
                                                .map(ProbeTable.Placement::siteProbe)
                                                .anyMatch(
                                                        ran.getOrDefault(unit, new BitSet())
                                                                ::get)));
    }

    PlainTests plainTests(int mutant) {
        List<TestUnit> units =
                tests.inOrder(
                        probes.placements(mutant).stream()
                                .map(placement -> placement.copy().site().owner().name())
                                .flatMap(owner -> readers.getOrDefault(owner, List.of()).stream()));
        // Code that was read and put to work may go on working in any later test.
        return unnoticed.get(mutant)
                ? PlainTests.NONE
                : new PlainTests(units, !units.isEmpty() && !reaching(mutant).isEmpty());
    }

    private void findWhatRuns(List<TestUnit> units, PlainRuns runs) {
        PlainClasses classes = new PlainClasses(runs.instrumenter());
        runs.run(units, new StandInFiles(classes.reportingSites(), false, false, probes.size()))
                .spans()
                .forEach(
                        (unit, spans) -> {
                            BitSet sites = new BitSet();
                            spans.forEach(span -> sites.or(BitSet.valueOf(span.reached)));
                            ran.put(unit, sites);
                        });
    }

    private void showTogether(List<TestUnit> units, PlainRuns runs) {
        PlainClasses classes = new PlainClasses(runs.instrumenter());
        for (Batch batch : batches(classes)) {
            if (batch.mutants.size() < Tuning.FEWEST_SHOWN_TOGETHER) {
                return;
            }
            boolean passed =
                    classes.mutatedTogether(batch.mutants)
                            .map(files -> runs.run(units, new StandInFiles(files, false, false, 0)))
                            .filter(seen -> seen.failed().isEmpty())
                            .isPresent();
            if (!passed) {
                return;
            }
            batch.mutants.forEach(unnoticed::set);
        }
    }

    private List<Batch> batches(PlainClasses classes) {
        List<Batch> batches = new ArrayList<>();
        classes.mutatedMethods()
                .filter(method -> readers.containsKey(method.owner().name()))
                .flatMap(method -> method.placements().stream())
                .map(ProbeTable.Placement::mutant)
                .distinct()
                .filter(mutant -> patches(mutant).noneMatch(ReadersSight::changesReference))
                .forEach(mutant -> place(mutant, batches));
        return batches;
    }

    private void place(int mutant, List<Batch> batches) {
        Set<AbstractInsnNode> sites =
                patches(mutant)
                        .map(patch -> patch.site().instruction())
                        .collect(Collectors.toSet());
        if (batches.stream().noneMatch(batch -> Collections.disjoint(batch.sites, sites))) {
            batches.add(new Batch(new ArrayList<>(), new HashSet<>()));
        }
        Batch free =
                batches.stream()
                        .filter(batch -> Collections.disjoint(batch.sites, sites))
                        .findFirst()
                        .orElseThrow();
        free.mutants.add(mutant);
        free.sites.addAll(sites);
    }

    private Stream<Patch> patches(int mutant) {
        return probes.placements(mutant).stream()
                .flatMap(placed -> placed.copy().patches().stream());
    }

    private static boolean changesReference(Patch patch) {
        return isReference(patch.site().instruction())
                || patch.code().stream().anyMatch(ReadersSight::isReference);
    }

    private static boolean isReference(AbstractInsnNode instruction) {
        return switch (instruction.getType()) {
            case AbstractInsnNode.METHOD_INSN,
                    AbstractInsnNode.FIELD_INSN,
                    AbstractInsnNode.TYPE_INSN,
                    AbstractInsnNode.INVOKE_DYNAMIC_INSN,
                    AbstractInsnNode.MULTIANEWARRAY_INSN ->
                    true;
            default -> instruction instanceof LdcInsnNode constant && constant.cst instanceof Type;
        };
    }
}
