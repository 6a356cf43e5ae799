package dev.mutastic.aggregator.history;

import dev.mutastic.events.EventJson;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.model.PastMutant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Looks mutants up in the stored runs. One that cannot be read knows of none. */
public record StoredMutants(StoredRuns runs) {
    /** A mutant's last result in one stored run, and what that ran on. */
    public record Stored(RunIdentity run, MutantResult result) {
        public PastMutant asPast() {
            Location location = result.location();
            return new PastMutant(
                    "the last run",
                    run.module(),
                    result.get(MutantResult.FINGERPRINT),
                    location.className(),
                    location.writtenMethod(),
                    location.line(),
                    result.get(MutantResult.OPERATOR),
                    result.mutation().description());
        }
    }

    /** Of every module, with full runs before partial ones. */
    public List<Stored> withFingerprint(Predicate<String> wanted) {
        List<Stored> found = new ArrayList<>();
        for (Path archive : runs.archives()) {
            try {
                found.addAll(read(archive, wanted));
            } catch (IOException | UncheckedIOException e) {
                runs.notices().debug("Passing over the stored run " + archive + ": " + e);
            }
        }
        return found;
    }

    private static List<Stored> read(Path archive, Predicate<String> wanted) throws IOException {
        LastRun run = RunArchive.read(archive);
        List<String> fingerprints = run.results().keySet().stream().filter(wanted).toList();
        Map<String, Stored> last = new LinkedHashMap<>();
        if (!fingerprints.isEmpty()) {
            // Only the few lines that may matter are parsed.
            for (String line :
                    RunArchive.events(
                            archive, text -> fingerprints.stream().anyMatch(text::contains))) {
                if (EventJson.fromLine(line.getBytes(StandardCharsets.UTF_8))
                                instanceof MutantResult mutant
                        && fingerprints.contains(mutant.get(MutantResult.FINGERPRINT))) {
                    last.put(
                            mutant.get(MutantResult.FINGERPRINT),
                            new Stored(run.identity(), mutant));
                }
            }
        }
        return List.copyOf(last.values());
    }
}
