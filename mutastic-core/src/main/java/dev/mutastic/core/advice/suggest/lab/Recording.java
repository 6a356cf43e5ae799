package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.engine.instrument.ProbeTable;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Transcript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The calls that some tests made into the main code. It outlives its lab, and is thread-safe. */
public final class Recording {
    private static final int MOST_REACHING = 300;
    private static final int MOST_READERS = 60;

    private final Transcript transcript;
    private final ProbeTable probes;
    private final Map<String, Integer> numbers;
    private final TranscriptSlicer slicer;
    private final List<Call> readers;
    private final Map<Integer, Optional<Script>> sliced = new ConcurrentHashMap<>();

    /** {@code numbers} are the mutants' places in the table, by fingerprint. */
    Recording(Transcript transcript, ProbeTable probes, Map<String, Integer> numbers) {
        this.transcript = transcript;
        this.probes = probes;
        this.numbers = numbers;
        this.slicer = new TranscriptSlicer(transcript.entries);
        this.readers = readersIn(transcript);
    }

    /** Distinct, shortest first. */
    public List<Script> scripts() {
        return List.copyOf(hitting(probe -> true).keySet());
    }

    /**
     * Those whose last step reached the mutant's site, or failing that its method or class. First
     * come the shortest ones that together run all the code that any of them runs.
     */
    public List<Script> reaching(Mutant mutant) {
        Integer number = numbers.get(mutant.fingerprint());
        List<ProbeTable.Placement> places = number == null ? List.of() : probes.placements(number);
        String owner = mutant.site().owner().name();
        List<IntPredicate> nearestFirst =
                List.of(
                        probe -> places.stream().anyMatch(place -> place.siteProbe() == probe),
                        probe -> places.stream().anyMatch(place -> place.entryProbe() == probe),
                        probe -> probes.methodOf(probe).owner().name().equals(owner));
        for (IntPredicate wanted : nearestFirst) {
            BitSet set = new BitSet();
            IntStream.range(0, probes.size()).filter(wanted).forEach(set::set);
            List<Script> found = variedFirst(hitting(set::get));
            if (!found.isEmpty()) {
                return found.stream().limit(MOST_REACHING).toList();
            }
        }
        return List.of();
    }

    /** The tests that took too many steps, and were cut short, as {@code Class#method}. */
    public List<String> heavyTests() {
        return transcript.heavyTests;
    }

    /** The static fields whose changes the tests show to be harmless. */
    HarmlessFields harmlessFields(int[] holders) {
        return HarmlessFields.of(transcript, holders);
    }

    /** All the calls, with each result numbered by its place among them. */
    List<ScriptStep> steps() {
        return transcript.entries.stream()
                .map(entry -> Terms.step(entry.call, step -> step))
                .toList();
    }

    /** The libraries that the tests used without leaving the JVM. */
    List<String> libraries() {
        return transcript.libraries;
    }

    /** The calls with no argument by which the tests read objects other than the JDK's. */
    List<Call> readers() {
        return readers;
    }

    private static List<Call> readersIn(Transcript transcript) {
        Map<String, Call> readers = new LinkedHashMap<>();
        for (Transcript.Entry entry : transcript.entries) {
            Call call = entry.call;
            if (entry.returned
                    && call.receiver != null
                    && call.arguments.isEmpty()
                    && !call.result().equals("V")
                    && !call.owner.startsWith("Ljava/")
                    && !call.name.equals("hashCode")) {
                readers.putIfAbsent(
                        call.owner + call.name,
                        Call.of(call.owner, call.name, call.descriptor, null, List.of()));
            }
        }
        return readers.values().stream().limit(MOST_READERS).toList();
    }

    /** Whether the calls reached the mutant, and no class initialiser did. */
    boolean reachedOnlyAfterInitialisers(Mutant mutant) {
        Integer number = numbers.get(mutant.fingerprint());
        Set<Integer> sites =
                (number == null ? List.<ProbeTable.Placement>of() : probes.placements(number))
                        .stream().map(ProbeTable.Placement::siteProbe).collect(Collectors.toSet());
        return Collections.disjoint(sites, transcript.initialiserProbes)
                && transcript.entries.stream()
                        .anyMatch(entry -> Arrays.stream(entry.probes).anyMatch(sites::contains));
    }

    /** The whole numbers passed to the mutant's method, ascending, by parameter name. */
    public Map<String, List<Long>> inputs(Mutant mutant) {
        Map<String, List<Long>> inputs = new LinkedHashMap<>();
        for (WholeParameter parameter :
                WholeParameter.of(mutant.site().owner().node(), mutant.site().method())) {
            List<Long> values = transcript.inputs.get(parameter.key());
            if (values != null) {
                inputs.put(parameter.name(), values.stream().sorted().toList());
            }
        }
        return inputs;
    }

    private static List<Script> variedFirst(Map<Script, BitSet> probes) {
        List<Script> first = new ArrayList<>();
        List<Script> rest = new ArrayList<>();
        BitSet seen = new BitSet();
        probes.forEach(
                (script, own) -> {
                    int before = seen.cardinality();
                    seen.or(own);
                    (seen.cardinality() > before ? first : rest).add(script);
                });
        first.addAll(rest);
        return first;
    }

    /** Distinct and shortest first, each with the probes that its last step reached. */
    private Map<Script, BitSet> hitting(IntPredicate probe) {
        Map<List<ScriptStep>, Integer> distinct = new LinkedHashMap<>();
        for (int index = 0; index < transcript.entries.size(); index++) {
            int entry = index;
            if (Arrays.stream(transcript.entries.get(index).probes).anyMatch(probe)) {
                sliceAt(index).ifPresent(script -> distinct.putIfAbsent(script.steps(), entry));
            }
        }
        Map<Script, BitSet> found = new LinkedHashMap<>();
        distinct.entrySet().stream()
                .sorted(Comparator.comparingInt(each -> each.getKey().size()))
                .forEach(
                        each -> {
                            BitSet probes = new BitSet();
                            Arrays.stream(transcript.entries.get(each.getValue()).probes)
                                    .forEach(probes::set);
                            found.put(sliceAt(each.getValue()).orElseThrow(), probes);
                        });
        return found;
    }

    private Optional<Script> sliceAt(int index) {
        return sliced.computeIfAbsent(index, slicer::endingAt);
    }
}
