package dev.mutastic.session;

import dev.mutastic.aggregator.page.IndexPage;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.session.job.ResultFolders;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The two ends of a run's events, which are all that a summary needs. */
public record LastResults(RunStarted started, RunFinished finished) {
    /** The page with every mutant, among a module's results. */
    public static Path pageIn(Path buildDirectory) {
        return ResultFolders.events(buildDirectory).resolveSibling(IndexPage.FILE_NAME);
    }

    /** Empty unless the module has results of a run that came to its end. */
    public static Optional<LastResults> read(Path buildDirectory) {
        Path events = ResultFolders.events(buildDirectory);
        try (BufferedReader lines = Files.newBufferedReader(events)) {
            String first = Objects.requireNonNullElse(lines.readLine(), "");
            String last = lines.lines().reduce("", (earlier, later) -> later);
            return EventJson.fromLine(first.getBytes(StandardCharsets.UTF_8))
                                    instanceof RunStarted started
                            && EventJson.fromLine(last.getBytes(StandardCharsets.UTF_8))
                                    instanceof RunFinished finished
                    ? Optional.of(new LastResults(started, finished))
                    : Optional.empty();
        } catch (IOException | UncheckedIOException missingOrBroken) {
            return Optional.empty();
        }
    }

    public List<String> paragraphs() {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(
                verdict(
                                finished.get(RunFinished.PASSED),
                                Stream.of(
                                                finished.get(RunFinished.THRESHOLD) + "%",
                                                finished.coveredThreshold() + "% covered")
                                        .filter(words -> !words.startsWith("0"))
                                        .collect(Collectors.joining(" and ")))
                        + " "
                        + finished.tally().sentence());
        finished.partialNote().ifPresent(paragraphs::add);
        if (started.identities().stream().anyMatch(RunIdentity::partial)) {
            paragraphs.add("This run took only a part of the mutants or of the tests.");
        }
        return paragraphs;
    }

    /** One line for each module of a merged run. */
    public List<String> modules() {
        List<ModuleTotals> modules = finished.get(RunFinished.MODULES);
        return modules == null ? List.of() : modules.stream().map(LastResults::line).toList();
    }

    private static String line(ModuleTotals module) {
        Boolean passed = module.passed();
        String own = passed == null ? "" : verdict(passed, module.thresholdsInWords()) + " ";
        return module.module() + ": " + own + module.tally().sentence();
    }

    private static String verdict(boolean passed, String thresholds) {
        return (passed ? "Passed" : "Failed")
                + (thresholds.isEmpty() ? "." : ", with a threshold of " + thresholds + ".");
    }
}
