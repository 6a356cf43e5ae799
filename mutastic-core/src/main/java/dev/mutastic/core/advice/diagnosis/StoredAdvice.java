package dev.mutastic.core.advice.diagnosis;

import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.incremental.cache.VerdictCache;
import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.incremental.impact.RootFiles;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.Suggestion;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The causes and suggested tests that were found for a module's misses. Every goal takes them from
 * here, so that all say the same of a miss and none finds it out twice. It only saves time, so a
 * file that is missing, damaged or unwritable does no harm.
 */
public final class StoredAdvice {
    private static final Pattern PLACE = Pattern.compile("([^\\s(`]+\\.\\w+):\\d+");

    /**
     * What an entry holds for.
     *
     * @param code the module's classes, tests and libraries
     * @param tests a hash of the names of the tests that reach the miss
     * @param verdict what its cached verdict rests on; its why holds for as long as that does
     * @param quoted a hash of the test sources whose lines its why names
     */
    public record Stamp(String code, long tests, @Nullable Long verdict, long quoted) {
        public Stamp {
            Objects.requireNonNull(code, "code");
        }
    }

    /**
     * @param thorough whether all the tests were traced that ever will be
     * @param search null if no test was looked for
     */
    public record Entry(
            Stamp stamp, @Nullable Why why, boolean thorough, @Nullable TestSearch search) {
        public Entry {
            Objects.requireNonNull(stamp, "stamp");
        }
    }

    /** What came of a search with this budget. */
    public record TestSearch(
            long budgetMs,
            @Nullable Map<String, List<Long>> inputs,
            @Nullable SuggestedTest test,
            @Nullable Suggestion suggestion) {}

    /** By fingerprint. */
    public record Contents(Map<String, Entry> entries) {
        public Contents {
            Objects.requireNonNull(entries, "entries");
        }
    }

    private final @Nullable Path file;
    private final String code;
    private final ModuleLayout layout;
    private final Notices notices;
    private @Nullable Map<String, Entry> entries;
    private @Nullable Map<String, Long> testSources;
    private Function<String, Optional<Long>> verdicts = fingerprint -> Optional.empty();
    private boolean changed;

    /**
     * @param file null to keep nothing beyond this object
     * @param code changes with the module's classes, tests and libraries, and with Mutastic
     */
    public StoredAdvice(@Nullable Path file, String code, ModuleLayout layout, Notices notices) {
        this.file = file;
        this.code = code;
        this.layout = layout;
        this.notices = notices;
    }

    /** Lets a why outlast an edit that leaves its mutant's cached verdict standing. */
    public void follow(VerdictCache cache) {
        verdicts = cache::groundsOf;
    }

    public boolean hasWhy(Mutant mutant, Verdict verdict) {
        return find(mutant.fingerprint(), verdict.coveredBy(), verdict.cached()).isPresent();
    }

    public boolean has(MutantResult result) {
        return find(result).isPresent();
    }

    /** The result with its stored why. */
    public MutantResult withWhy(MutantResult result) {
        return find(result)
                .map(Entry::why)
                .filter(why -> result.status() == Status.SURVIVED)
                .map(why -> AgentText.renewed(result.with(MutantResult.WHY, why)))
                .orElse(result);
    }

    /** The result with what a stored search found. */
    public MutantResult withTest(MutantResult result) {
        return search(result)
                .map(
                        found ->
                                AgentText.renewed(
                                        result.with(MutantResult.INPUTS, found.inputs())
                                                .with(MutantResult.SUGGESTED_TEST, found.test())
                                                .with(MutantResult.SUGGESTION, found.suggestion())))
                .orElse(result);
    }

    public boolean needsTraces(MutantResult result) {
        return !Diagnosis.Miss.hasCause(result) && find(result).filter(Entry::thorough).isEmpty();
    }

    /** A search that found nothing is repeated only with a larger budget. */
    public boolean needsSearch(MutantResult result, Duration budget) {
        return result.get(MutantResult.SUGGESTED_TEST) == null
                && search(result).filter(last -> last.budgetMs() >= budget.toMillis()).isEmpty();
    }

    /**
     * Takes note of a miss as it is now.
     *
     * @param thorough whether it has just had the thorough look
     * @param searched the budget of a search that has just run to its end, if one has
     */
    public void keep(MutantResult result, boolean thorough, @Nullable Duration searched) {
        String fingerprint = result.get(MutantResult.FINGERPRINT);
        Optional<Entry> known = find(result);
        Why why = result.get(MutantResult.WHY);
        SuggestedTest test = result.get(MutantResult.SUGGESTED_TEST);
        TestSearch search =
                searched == null && test == null
                        ? search(result).orElse(null)
                        : new TestSearch(
                                searched == null ? 0 : searched.toMillis(),
                                result.get(MutantResult.INPUTS),
                                test,
                                result.get(MutantResult.SUGGESTION));
        Long verdict =
                verdicts.apply(fingerprint)
                        .or(() -> known.map(entry -> entry.stamp().verdict()))
                        .orElse(null);
        Entry entry =
                new Entry(
                        new Stamp(code, hashOf(result.coveredBy()), verdict, quotedBy(why)),
                        why,
                        thorough || known.filter(Entry::thorough).isPresent(),
                        search);
        changed |= !entry.equals(entries().put(fingerprint, entry));
    }

    /** Drops what was found on other code, unless its verdict is still in the cache. */
    public void prune(VerdictCache cache) {
        changed |=
                entries()
                        .entrySet()
                        .removeIf(
                                each -> {
                                    Stamp stamp = each.getValue().stamp();
                                    return !stamp.code().equals(code)
                                            && cache.groundsOf(each.getKey())
                                                    .filter(
                                                            grounds ->
                                                                    grounds.equals(stamp.verdict()))
                                                    .isEmpty();
                                });
    }

    /**
     * Changes with the file, so that stored events do not outlast a closer look at their misses.
     */
    public long hash() {
        try {
            return file == null ? 0 : Hashes.ofFile(file);
        } catch (IOException none) {
            return 0;
        }
    }

    public void save() {
        if (file != null && changed) {
            try {
                AtomicFile.write(
                        file, output -> EventJson.writeDocument(new Contents(entries()), output));
            } catch (SetupException unwritable) {
                notices.debug(String.valueOf(unwritable.getMessage()));
            }
        }
    }

    private Optional<TestSearch> search(MutantResult result) {
        return find(result).filter(entry -> entry.stamp().code().equals(code)).map(Entry::search);
    }

    private Optional<Entry> find(MutantResult result) {
        return find(
                result.get(MutantResult.FINGERPRINT),
                result.coveredBy(),
                result.get(MutantResult.CACHED) != null);
    }

    private Optional<Entry> find(String fingerprint, List<String> coveredBy, boolean cached) {
        return Optional.ofNullable(entries().get(fingerprint))
                .filter(
                        entry -> {
                            Stamp stamp = entry.stamp();
                            return stamp.code().equals(code)
                                    ? stamp.tests() == hashOf(coveredBy)
                                    : cached
                                            && verdicts.apply(fingerprint)
                                                    .filter(
                                                            grounds ->
                                                                    grounds.equals(stamp.verdict()))
                                                    .isPresent()
                                            && stamp.quoted() == quotedBy(entry.why());
                        });
    }

    private static long hashOf(List<String> tests) {
        return Hashes.ofAll(new TreeSet<>(tests).toArray());
    }

    /** A verdict outlasts an edit that only moves lines, and a why that names one must not. */
    private long quotedBy(@Nullable Why why) {
        return why == null
                ? 0
                : PLACE.matcher(why.explanation() + " " + why.fix())
                        .results()
                        .mapToLong(place -> testSources().getOrDefault(place.group(1), 0L))
                        .sum();
    }

    /** A hash for each file name. */
    private Map<String, Long> testSources() {
        if (testSources == null) {
            testSources = new HashMap<>();
            for (Path root : layout.testSourceRoots()) {
                try {
                    for (Path source :
                            RootFiles.in(layout.baseDirectory().resolve(root)).values()) {
                        testSources.merge(
                                String.valueOf(source.getFileName()),
                                Hashes.ofFile(source),
                                Long::sum);
                    }
                } catch (IOException | UncheckedIOException unreadable) {
                    notices.debug("Cannot read the tests in " + root + ": " + unreadable);
                }
            }
        }
        return testSources;
    }

    private Map<String, Entry> entries() {
        if (entries == null) {
            entries = new TreeMap<>();
            if (file != null) {
                try (InputStream input = Files.newInputStream(file)) {
                    entries.putAll(EventJson.readDocument(input, Contents.class).entries());
                } catch (IOException missingOrDamaged) {
                    // All is found out again.
                }
            }
        }
        return entries;
    }
}
