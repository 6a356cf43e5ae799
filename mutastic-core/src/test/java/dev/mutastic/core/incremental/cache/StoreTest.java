package dev.mutastic.core.incremental.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.incremental.impact.Discoverable;
import dev.mutastic.core.incremental.impact.RecordedTests;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.worker.protocol.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    private static final Map<String, Long> PARTS = Map.of("shop.Fees", 1L);
    private static final RecordedTests TESTS =
            new RecordedTests(
                    new Discoverable(Map.of(), Map.of()),
                    new byte[0],
                    new byte[0],
                    Map.of(),
                    List.of(),
                    false);
    private static final FinishedRuns FINISHED =
            FinishedRuns.empty(
                    1,
                    new EngineSummary(17, 1, 1, 1, 1, List.of(), List.of(), List.of(), Map.of()));

    private final KeptNotices notices = new KeptNotices();
    @TempDir Path folder;

    @Test
    void aJournalLosesItsTornTailAndTheCatchesOfFlakyTests() throws IOException {
        try (Store stopped = store("g:shop", "today")) {
            stopped.append(new Journal.Line(caughtBy("steady"), List.of(), PARTS));
            stopped.append(new Journal.Line(caughtBy("flaky"), List.of(), PARTS));
            stopped.append(new Journal.Line(null, List.of("flaky"), PARTS));
            stopped.append(new Journal.Line(caughtBy("torn"), List.of(), PARTS));
        }
        Path journal = folder.toFile().listFiles()[0].toPath();
        byte[] bytes = Files.readAllBytes(journal);
        Files.write(journal, Arrays.copyOf(bytes, bytes.length - 5));

        assertThat(fingerprints(store("g:shop", "today"))).containsExactly("steady");
    }

    @Test
    void twoBuildsAtOnceLeaveAWholeStore() {
        try (Store one = store("g:shop", "today");
                Store other = store("g:shop", "today")) {
            one.append(new Journal.Line(caughtBy("one"), List.of(), PARTS));
            other.append(new Journal.Line(caughtBy("other"), List.of(), PARTS));
            one.write(PARTS, List.of(caughtBy("one")), FINISHED, TESTS);
            assertThat(fingerprints(store("g:shop", "today"))).containsExactly("one", "other");
            other.write(PARTS, List.of(caughtBy("other")), FINISHED, TESTS);
        }

        assertThat(fingerprints(store("g:shop", "today"))).containsExactly("other");
        assertThat(notices.infos).isEmpty();
        assertThat(notices.warnings).isEmpty();
    }

    @Test
    void anotherEnvironmentsOrModulesVerdictsAreNotUsed() throws IOException {
        store("g:shop", "today").write(PARTS, List.of(caughtBy("one")), FINISHED, TESTS);
        Files.copy(
                folder.resolve("g_shop~verdicts.json.gz"),
                folder.resolve("g_bank~verdicts.json.gz"));

        assertThat(fingerprints(store("g:shop", "tomorrow"))).isEmpty();
        assertThat(fingerprints(store("g:bank", "today"))).isEmpty();
        assertThat(notices.infos).containsExactly("No verdict is reused: the environment changed.");
        assertThat(notices.warnings).singleElement().asString().contains("another module");
    }

    @Test
    void theConsoleNamesWhatChangedInTheEnvironment() {
        Map<String, String> stored = Map.of("the JDK", "1", "the locale", "1", "a-1.jar", "1");
        Map<String, String> today =
                new TreeMap<>(Map.of("the JDK", "2", "the locale", "1", "a-2.jar", "1"));

        assertThat(ReuseNotice.ofEnvironment(stored, today))
                .isEqualTo(
                        "No verdict is reused: a-2.jar is new; the JDK changed; a-1.jar is gone.");
    }

    private Store store(String module, String environment) {
        return new Store(new CacheSettings(folder, folder, environment), module, notices);
    }

    private static List<String> fingerprints(Store store) {
        return store.read().stream()
                .flatMap(each -> each.entries().stream())
                .map(StoredVerdict::fingerprint)
                .toList();
    }

    private static StoredVerdict caughtBy(String test) {
        StoredCatch caught =
                new StoredCatch(
                        "test",
                        Failure.Kind.THREW,
                        test,
                        test,
                        List.of(),
                        Failure.Thrower.TEST,
                        "",
                        null);
        return new StoredVerdict(
                test,
                "site",
                caught,
                StoredVerdict.Scope.OWN_TESTS,
                1,
                null,
                Set.of(),
                new byte[] {1});
    }
}
