package dev.mutastic.aggregator;

import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.history.StoredRuns;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.Hang;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Span;
import dev.mutastic.events.model.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A small project and events about it, to hand to a {@link ModuleRun}. */
public final class SampleRun implements Notices {
    public static final String FILE = "src/main/java/shop/Pricing.java";
    static final String TEST = "shop.PricingTest#bigOrders";

    private final Path project;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final List<MutantResult> mutants = new ArrayList<>();

    final List<String> warnings = new ArrayList<>();
    boolean telemetry;

    /** Writing the reports is most of a run's work, so a test asks for those that it reads. */
    List<String> reports = List.of("none");

    private int threshold;

    public SampleRun(Path project) throws IOException {
        this.project = project;
        source(
                """
                package shop;
                class Pricing {
                    int discount(int total) {
                        return total >= 100 ? total / 10 : 0;
                    }
                }
                """);
    }

    @Override
    public void info(String message) {}

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    @Override
    public void debug(String message) {}

    void source(String text) throws IOException {
        Files.createDirectories(project.resolve(FILE).getParent());
        Files.writeString(project.resolve(FILE), text);
    }

    /** Adds a mutant of the {@code >=} on line 4. */
    public SampleRun with(Status status) {
        return with(status, mutant -> mutant);
    }

    public SampleRun with(Status status, UnaryOperator<MutantResult> change) {
        String digits = "%08x".formatted(mutants.size() + 1);
        boolean covered = status.caught() || status == Status.SURVIVED;
        MutantResult mutant =
                MutantResult.blank()
                        .with(MutantResult.ID, "m" + digits)
                        .with(MutantResult.FINGERPRINT, digits + digits)
                        .with(MutantResult.STATUS, status)
                        .with(MutantResult.OPERATOR, "mutastic/boundary")
                        .with(MutantResult.LOCATION, at(4, 22, 24))
                        .with(
                                MutantResult.MUTATION,
                                new Mutation(
                                        ">=",
                                        ">",
                                        "`>=` becomes `>`",
                                        Mutation.Applied.toBytecode("IF_ICMPLT -> IF_ICMPLE")))
                        .with(MutantResult.COVERED_BY, covered ? List.of(TEST) : List.of())
                        .with(MutantResult.TESTS_RUN, covered ? 1 : 0)
                        .with(MutantResult.DURATION_MS, 3L);
        mutants.add(change.apply(withDetails(mutant)));
        return this;
    }

    /** Columns of 0 stand for no span. */
    static Location at(int line, int from, int to) {
        Span span = new Span(new Span.Position(line, from), new Span.Position(line, to));
        return new Location(FILE, line, "shop.Pricing", "discount(I)I", from == 0 ? null : span);
    }

    public Consumer<EventSink> events(int threshold) {
        this.threshold = threshold;
        return sink -> {
            Map<String, Status> last = new HashMap<>();
            mutants.forEach(
                    mutant -> last.put(mutant.get(MutantResult.FINGERPRINT), mutant.status()));
            sink.accept(
                    RunStarted.blank()
                            .with(RunStarted.PROJECT, "shop")
                            .with(RunStarted.MUTANTS, last.size())
                            .with(RunStarted.RULE, "rule")
                            .with(RunStarted.DECLINE, "decline"));
            mutants.forEach(sink::accept);
            Tally tally = Tally.NONE;
            for (Status status : last.values()) {
                tally = tally.plus(status);
            }
            sink.accept(
                    RunFinished.of(tally, threshold)
                            .withJdk(17)
                            .with(RunFinished.TESTS, 1)
                            .with(RunFinished.WORKERS, 1)
                            .with(RunFinished.WORKERS_STARTED, 1)
                            .with(RunFinished.COVERAGE_MS, 500L)
                            .with(RunFinished.DURATION_MS, 2000L));
        };
    }

    GateOutcome execute(Consumer<EventSink> events, Format format) {
        return module().execute(events, Gate.of(threshold), format, console());
    }

    ModuleRun module() {
        return new ModuleRun(
                project,
                project.resolve("target"),
                StandardCharsets.UTF_8,
                () -> List.of(project.resolve("src/main")),
                new StoredRuns(project, this),
                Reports.parse(reports, telemetry));
    }

    /** A console that has shown nothing yet. */
    Console console() {
        output.reset();
        PrintStream stream = new PrintStream(output, true, StandardCharsets.UTF_8);
        return new Console(SampleTool.TOOL, stream, stream, project, false, false);
    }

    String shown(int threshold) {
        execute(events(threshold), Format.HUMAN);
        return output();
    }

    /** Shows a run whose last event is changed, and comes after these others. */
    String shown(UnaryOperator<RunFinished> change, Event<?>... others) {
        execute(
                sink ->
                        events(0)
                                .accept(
                                        event -> {
                                            if (event instanceof RunFinished finished) {
                                                Stream.of(others).forEach(sink::accept);
                                                sink.accept(change.apply(finished));
                                            } else {
                                                sink.accept(event);
                                            }
                                        }),
                Format.HUMAN);
        return output();
    }

    String output() {
        return output.toString(StandardCharsets.UTF_8).replace(System.lineSeparator(), "\n");
    }

    Path result(String name) {
        return project.resolve("target/mutastic").resolve(name);
    }

    private static MutantResult withDetails(MutantResult mutant) {
        return switch (mutant.status()) {
            case KILLED ->
                    mutant.with(MutantResult.CAUGHT_BY, TEST)
                            .with(MutantResult.CAUGHT_WITH, "java.lang.AssertionError")
                            .with(MutantResult.FAILURE_ORIGIN, FailureOrigin.ASSERTION);
            case SURVIVED ->
                    mutant.with(MutantResult.DONE_WHEN, "verify")
                            .with(MutantResult.REPRODUCE, "explain")
                            .with(MutantResult.IGNORE, "ignore")
                            .with(MutantResult.PROPOSE, "propose")
                            .with(MutantResult.RENDERED, "rendered");
            case TIMEOUT ->
                    mutant.with(
                            MutantResult.HANG,
                            new Hang(
                                    TEST,
                                    "shop.Pricing.discount(Pricing.java:4)",
                                    Hang.Limit.STEPS));
            case IGNORED ->
                    mutant.with(MutantResult.SKIP_KIND, SkipKind.ARID)
                            .with(MutantResult.STATUS_REASON, "arid: logging");
            case NO_COVERAGE -> mutant;
        };
    }
}
