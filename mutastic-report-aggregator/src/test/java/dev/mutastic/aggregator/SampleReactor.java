package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.history.StoredRuns;
import dev.mutastic.aggregator.merge.ReactorModule;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventReader;
import dev.mutastic.events.FileDone;
import dev.mutastic.events.FileTail;
import dev.mutastic.events.FingerprintSum;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.OracleGraph;
import dev.mutastic.events.OracleGraph.Determinism;
import dev.mutastic.events.OracleGraph.Quality;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Scope;
import dev.mutastic.events.Share;
import dev.mutastic.events.StopCause;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A made-up build of several modules, checked out in one folder. */
final class SampleReactor {
    final Path root;
    final Map<String, SampleRun> modules = new LinkedHashMap<>();
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    /** Stands for a change to what the modules run on. */
    UnaryOperator<RunIdentity> changed = same -> same;

    /** Whether the modules grade their tests. */
    boolean graded;

    /** The reports that the modules and the whole build write. */
    List<String> reports = List.of("none");

    /** How many mutants a budget leaves unjudged, by module: in each shard, if there are shards. */
    final Map<String, Integer> unjudged = new HashMap<>();

    SampleReactor(Path root) {
        this.root = root;
    }

    SampleRun module(String name, Status... statuses) throws IOException {
        SampleRun run = new SampleRun(root.resolve(name));
        Arrays.stream(statuses).forEachOrdered(run::with);
        modules.put(name, run);
        return run;
    }

    static RunIdentity identity(String name, String version, String code, String settings) {
        return new RunIdentity(
                name, version, "build", code, "libraries", List.of(), settings, false);
    }

    RunIdentity identity(String name) {
        return changed.apply(identity("shop:" + name, "1.0", "code of " + name, "settings"));
    }

    List<RunIdentity> today() {
        return modules.keySet().stream().map(this::identity).toList();
    }

    MergedRun merged() {
        return new MergedRun(
                "all",
                root,
                root.resolve("target"),
                modules.keySet().stream()
                        .map(
                                name ->
                                        new ReactorModule(
                                                "shop:" + name,
                                                root.resolve(name),
                                                root.resolve(name + "/target"),
                                                StandardCharsets.UTF_8,
                                                () -> List.of(root.resolve(name + "/src/main"))))
                        .toList(),
                false,
                Reports.parse(reports, true));
    }

    /** A console that has shown nothing yet. */
    Console console() {
        output.reset();
        PrintStream stream = new PrintStream(output, true, StandardCharsets.UTF_8);
        return new Console(SampleTool.TOOL, stream, stream, root, false, false);
    }

    GateOutcome run(Gate gate, Format format) {
        return run(gate, format, 0, 1);
    }

    /** Runs one shard; or, for the number 0, everything. */
    GateOutcome run(Gate gate, Format format, int number, int of) {
        ReactorRun reactor = new ReactorRun(merged(), gate, format, console());
        modules.keySet().forEach(name -> execute(reactor, name, number, of));
        return reactor.finish().orElseThrow();
    }

    void execute(ReactorRun reactor, String name, int number, int of) {
        Path base = root.resolve(name);
        reactor.execute(
                "shop:" + name,
                new ModuleRun(
                        base,
                        base.resolve("target"),
                        StandardCharsets.UTF_8,
                        () -> List.of(base.resolve("src/main")),
                        new StoredRuns(root, modules.get(name)),
                        Reports.parse(reports, false)),
                sink -> events(name, number, of).forEach(sink::accept));
    }

    Path stream(String folder) {
        return root.resolve(folder).resolve("target/mutastic/events.jsonl");
    }

    String output() {
        return output.toString(StandardCharsets.UTF_8).replace(System.lineSeparator(), "\n");
    }

    /** The merged stream, which must fit the schema. */
    List<Event<?>> events() throws IOException {
        Schema schema = Schemas.EVENTS;
        assertThat(Files.readAllLines(stream("")))
                .allSatisfy(line -> assertThat(schema.validate(line, InputFormat.JSON)).isEmpty());
        List<Event<?>> events = new ArrayList<>();
        EventReader.read(stream(""), events::add);
        return events;
    }

    private List<Event<?>> events(String name, int number, int of) {
        List<Event<?>> whole = new ArrayList<>();
        modules.get(name).events(0).accept(whole::add);
        List<Event<?>> events = new ArrayList<>();
        Map<String, Status> mine = new HashMap<>();
        FingerprintSum sum = FingerprintSum.NONE;
        for (Event<?> event : whole) {
            if (event instanceof MutantResult mutant) {
                String fingerprint = mutant.get(MutantResult.FINGERPRINT);
                sum = mutant.isRevision() ? sum : sum.plus(fingerprint);
                if (number == 0
                        || Long.parseLong(fingerprint.substring(8), 16) % of == number - 1) {
                    events.add(mutant.with(MutantResult.MODULE, "shop:" + name));
                    mine.put(fingerprint, mutant.status());
                }
            }
        }
        Tally tally = mine.values().stream().map(Tally.NONE::plus).reduce(Tally.NONE, Tally::plus);
        RunIdentity identity = identity(name);
        RunStarted started = (RunStarted) whole.get(0);
        Share share =
                new Share(
                        number,
                        of,
                        identity.version(),
                        identity.code(),
                        started.get(RunStarted.MUTANTS) + of * unjudged.getOrDefault(name, 0),
                        sum.text());
        events.add(
                0,
                started.with(RunStarted.PROJECT, name)
                        .with(RunStarted.MUTANTS, tally.total())
                        .with(RunStarted.IDENTITY, identity)
                        .with(RunStarted.SHARE, number == 0 ? null : share));
        PhaseTimings timings = PhaseTimings.of(3L * tally.total(), 9L * tally.survived(), 0.5);
        events.add(FileDone.of(SampleRun.FILE, tally));
        events.add(FileTail.of(SampleRun.FILE, timings));
        OracleGraph graph =
                new OracleGraph(
                        List.of(
                                new OracleGraph.Graded("ATest#sums", Quality.STRONG),
                                new OracleGraph.Graded("ATest#runs", Quality.NONE)),
                        List.of(
                                new OracleGraph.Node(
                                        "ATest#sums/v1",
                                        OracleGraph.Kind.VALUE,
                                        "sum()",
                                        Determinism.PURE),
                                new OracleGraph.Node("A.sum", OracleGraph.Kind.REF, "A.sum", null)),
                        List.of(new OracleGraph.Edge("ATest#sums/v1", "A.sum")));
        OracleTotals oracles = graded ? OracleTotals.of(graph.tests(), false) : null;
        if (graded) {
            events.add(OraclesFinished.of(oracles, graph));
        }
        events.add(
                RunFinished.of(tally, 0)
                        .withJdk(17)
                        .with(RunFinished.UNJUDGED, unjudged.get(name))
                        .with(
                                RunFinished.STOPPED_BY,
                                unjudged.containsKey(name) ? StopCause.BUDGET : null)
                        .with(RunFinished.TESTS, 5)
                        .with(RunFinished.ORACLES, oracles)
                        .with(RunFinished.WORKERS, 2)
                        .with(RunFinished.WORKERS_STARTED, 2)
                        .with(RunFinished.COVERAGE_MS, 0L)
                        .with(RunFinished.DURATION_MS, 0L)
                        .with(RunFinished.PHASE_TIMINGS, timings)
                        .with(RunFinished.SCOPE, new Scope("main", 1, 10))
                        .with(RunFinished.FLAKY, List.of(name + ".ClockTest#now")));
        return events;
    }
}
