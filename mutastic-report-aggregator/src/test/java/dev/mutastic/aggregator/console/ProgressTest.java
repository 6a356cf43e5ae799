package dev.mutastic.aggregator.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.aggregator.SampleTool;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.model.Status;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void thePaceComesOnlyFromMutantsThatRan() {
        Progress progress = new Progress(200);
        assertThat(progress.plain(3000)).isEqualTo("running the tests with no mutant in, 3s");

        IntStream.range(0, 89).forEach(i -> progress.add(Status.NO_COVERAGE, 30_000));
        progress.add(Status.SURVIVED, 60_000);
        assertThat(progress.plain(60_000))
                .isEqualTo("90 of 200 mutants done: 0 caught, 1 missed, 89 not covered or skipped");

        IntStream.rangeClosed(1, 10).forEach(i -> progress.add(Status.KILLED, 60_000 + 1000L * i));
        assertThat(progress.bar(70_000))
                .isEqualTo("[########--------] 100/200: 10 caught, 1 missed, about 1m 40s left");
    }

    @Test
    void aRevisionMovesAMutantWithoutCountingItTwice() {
        Progress progress = new Progress(2);
        progress.add(Status.KILLED, 0);

        progress.revise(Status.KILLED, Status.SURVIVED);

        assertThat(progress.plain(0)).isEqualTo("1 of 2 mutants done: 0 caught, 1 missed");
    }

    @Test
    void whatIsPrintedReplacesTheBar() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream output = new PrintStream(bytes);
        Console console = new Console(SampleTool.TOOL, output, output, Path.of(""), true, false);

        console.status("bar");
        console.print(List.of("card"));

        assertThat(bytes).hasToString("\rbar\033[K\r\033[Kcard" + System.lineSeparator());
    }

    @Test
    void theEstimateWaitsForFiveMutantsAndEndsWithTheLast() {
        Progress progress = new Progress(6);
        assertThat(progress.bar(0)).isEqualTo("running the tests with no mutant in, 1s");

        IntStream.range(0, 4).forEach(i -> progress.add(Status.KILLED, 2000L * i));
        assertThat(progress.plain(6000)).endsWith("0 missed");
        progress.add(Status.KILLED, 8000);
        assertThat(progress.plain(8000)).endsWith("0 missed, about 2s left");
        progress.add(Status.KILLED, 10_000);
        assertThat(progress.bar(10_000)).isEqualTo("[################] 6/6: 6 caught, 0 missed");
    }

    @Test
    void aForecastReplacesThePace() {
        Progress progress = new Progress(100);
        IntStream.range(0, 90).forEach(i -> progress.add(Status.KILLED, i));
        progress.expect(300_000, 1_000);

        assertThat(progress.plain(61_000)).endsWith("about 4m 0s left");
    }

    @Test
    void aSlowRunSaysOnceWhatWouldCutIt() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream output = new PrintStream(bytes);
        Console console = new Console(SampleTool.TOOL, output, output, Path.of(""), false, false);
        RunEstimated left =
                RunEstimated.of(
                        600_000,
                        Stream.of(
                                new RunEstimated.Expense(
                                        "a.Boot",
                                        9,
                                        540_000,
                                        "needs much",
                                        "mutastic.excludes=a.Boot")),
                        Stream.empty());

        try (HumanView view =
                new HumanView(console, new Sources(Path.of(""), Map.of(), List::of))) {
            view.expect(RunEstimated.of(5_000));
            view.expect(left);
            view.expect(left);
        }

        assertThat(bytes.toString(StandardCharsets.UTF_8))
                .hasLineCount(1)
                .contains(
                        "about 9m 0s goes on a.Boot, which needs much", "mutastic.excludes=a.Boot");
    }
}
