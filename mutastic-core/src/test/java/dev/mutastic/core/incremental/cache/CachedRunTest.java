package dev.mutastic.core.incremental.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CachedRunTest {
    private static final String MAIN =
            """
            package shop;
            public class Fees {
                public static boolean free(int total) { return total >= 100; }
                public static boolean big(int total) { return total >= 500; }
                public static int fee(int total) { return total > 50 ? detour() : 1; }
                static int detour() { return 2; }
                public static boolean heavy(int grams) { return grams >= Rates.LIMIT; }
                public static boolean unused(int total) { return total >= 7; }
                public static int countdown(int n) {
                    while (n > 0) { n = n / 2; }
                    return n;
                }
            }
            class Rates {
                static final int LIMIT = limit();
                static int limit() { return 20; }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import java.nio.file.*;
            import org.junit.jupiter.api.*;
            class FeesTest {
                @Test void any() { assertTrue(Rates.LIMIT > 0); }
                @Test void free() throws Exception {
                    assertTrue(Fees.free(Integer.parseInt(Files.readString(Path.of("total.txt")))));
                }
                @Test void big() { assertTrue(Fees.big(900)); }
                @Test void fee() { assertEquals(1, Fees.fee(50)); }
                @Test void heavy() { assertTrue(Fees.heavy(20)); }
                @Test void countdown() { assertEquals(0, Fees.countdown(9)); }
            }
            """;

    private final KeptNotices notices =
            new KeptNotices() {
                @Override
                public void debug(String message) {
                    if (message.contains("tests passed")) {
                        onTestsPassed.run();
                    }
                }
            };
    @TempDir Path temporary;
    private final Map<String, MutantResult> results = new TreeMap<>();
    private Rechecks rechecks = Rechecks.NONE;
    private Runnable onTestsPassed = () -> {};
    private Path folder;
    private SnippetProject project;

    @Test
    void aVerdictIsReusedUntilWhatItRestsOnChanges() throws IOException {
        compileIn("first", MAIN, TESTS);
        run();
        assertThat(verdicts())
                .containsExactly(
                        "big SURVIVED",
                        "countdown TIMEOUT",
                        "fee KILLED",
                        "free KILLED",
                        "heavy KILLED",
                        "unused NO_COVERAGE");
        assertThat(rerun()).hasSize(6);
        List<String> first = verdicts();

        Path stored = folder.resolve("cache");
        compileIn("elsewhere", "// A comment.\n\n" + MAIN, TESTS);
        Files.move(stored, folder.resolve("cache"));
        RunFinished moved = run();
        assertThat(verdicts()).isEqualTo(first);
        assertThat(moved.get(RunFinished.REUSED)).isEqualTo(6);
        assertThat(moved.get(RunFinished.WORKERS_STARTED)).isZero();
        assertThat(moved.get(RunFinished.TESTS)).isEqualTo(6);
        assertThat(results.get("free").coveredBy()).containsExactly("shop.FeesTest#free");
        assertThat(results.get("countdown").get(MutantResult.HANG).where())
                .endsWith("(Fees.java:12)");

        // Only a mutant leads to the first, and the second ran for another test.
        String edited = MAIN.replace("return 2;", "return 1;").replace("return 20;", "return 19;");
        compileIn("elsewhere", edited, TESTS);
        run();
        assertThat(rerun()).containsExactly("fee", "heavy");
        assertThat(verdicts()).contains("fee SURVIVED", "heavy SURVIVED");

        compileIn("elsewhere", edited, TESTS.replace("big(900)", "big(500) && Fees.unused(8)"));
        run();
        assertThat(rerun()).containsExactly("big", "unused");
        assertThat(verdicts()).contains("big KILLED", "unused SURVIVED");

        Files.writeString(folder.resolve("total.txt"), "101");
        run();
        assertThat(verdicts()).contains("free SURVIVED");

        compileIn("elsewhere", edited, TESTS.replace("big(900)", "big(1)"));
        assertThatThrownBy(this::run)
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("FeesTest#big");
        assertThat(notices.warnings).isEmpty();
    }

    @Test
    void aStoppedRunResumesAndRechecksRunWhatTheyNeed() throws IOException {
        compileIn("first", MAIN.replace("n > 0", "n != 0"), TESTS);
        run();
        Path store = folder.resolve("cache/g_shop~verdicts.json.gz");
        byte[] bytes = Files.readAllBytes(store);
        bytes[bytes.length / 2] ^= 1;
        Files.write(store, bytes);

        // With a folder in its place the store cannot be replaced, so the journal is all there is.
        onTestsPassed = () -> store.resolve("obstacle").toFile().mkdirs();
        run();
        onTestsPassed = () -> {};
        assertThat(rerun()).hasSize(5);
        assertThat(notices.warnings.get(0)).contains("is damaged", "It is dropped");

        store.resolve("obstacle").toFile().delete();
        Files.delete(store);
        rechecks = new Rechecks(true, false, false, 0.5);
        run();
        assertThat(rerun()).containsExactly("fee", "free", "heavy");
        assertThat(folder.resolve("cache").toFile().list())
                .containsExactly(store.toFile().getName());
    }

    @Test
    void aCatchDependsOnCodeThatFilledAFieldInAnotherTest() throws IOException {
        String main =
                """
                package shop;
                public class Fees {
                    static Integer limit;
                    static int load() { return 20; }
                    static int limit() { return limit == null ? limit = load() : limit; }
                    public static boolean heavy(int grams) { return grams >= limit(); }
                }
                """;
        String tests =
                """
                package shop;
                import org.junit.jupiter.api.*;
                class FeesTest {
                    @Test void any() { Fees.limit(); }
                    @Test void heavy() { Assertions.assertTrue(Fees.heavy(20)); }
                }
                """;
        compileIn("first", main, tests);
        run();
        assertThat(verdicts()).containsExactly("heavy KILLED");

        compileIn("first", main.replace("return 20;", "return 19;"), tests);
        run();
        assertThat(verdicts()).containsExactly("heavy SURVIVED");
    }

    @Test
    void aVerdictInAConstantRestsOnTheTestsThatCanSeeIt() throws IOException {
        String main =
                """
                package shop;
                public class Fees {
                    public static boolean big(int total) { return total >= 500; }
                }
                class Hours {
                    static final boolean OPEN = open(9);
                    static boolean open(int hour) { return hour >= 9; }
                }
                """;
        String tests =
                """
                package shop;
                import static org.junit.jupiter.api.Assertions.*;
                import org.junit.jupiter.api.*;
                class FeesTest {
                    @Test void any() { assertNotNull(Hours.OPEN); }
                    @Test void big() { assertTrue(Fees.big(900)); }
                    @Test void later() { assertTrue(true); }
                }
                """;
        compileIn("first", main, tests);
        run();
        compileIn("first", main.replace("500", "600"), tests);
        run();
        assertThat(rerun()).containsExactly("big");
        assertThat(verdicts()).contains("open SURVIVED");

        // This test never runs the mutated code, and only reads what it left.
        String stricter = tests.replace("assertTrue(true)", "assertTrue(Hours.OPEN)");
        compileIn("first", main.replace("500", "600"), stricter);
        run();
        assertThat(rerun()).containsExactly("open");
        assertThat(verdicts()).contains("open KILLED");

        compileIn("first", main, stricter);
        run();
        assertThat(rerun()).containsExactly("big");
    }

    @Test
    void aTestThatOnlyLoadsAClassForOthersCountsByThatInitialiser() throws IOException {
        String main =
                """
                package shop;
                import java.util.logging.*;
                public class Fees {
                    public static boolean big(int total) { return total >= 500; }
                    public static boolean loud(Logger log) { return log.getLevel().intValue() >= 900; }
                }
                class Quiet {
                    static { Logger.getLogger("").setLevel(Level.WARNING); }
                }
                """;
        String tests =
                """
                package shop;
                import static org.junit.jupiter.api.Assertions.*;
                import org.junit.jupiter.api.*;
                class FeesTest {
                    @Test void big() { new Quiet(); assertTrue(Fees.big(900)); }
                    @Test void loud() { assertTrue(Fees.loud(java.util.logging.Logger.getLogger(""))); }
                }
                """;
        compileIn("first", main, tests);
        run();
        assertThat(verdicts()).contains("loud KILLED");

        compileIn("first", main.replace("500", "600"), tests);
        run();
        assertThat(rerun()).containsExactly("big");

        compileIn("first", main.replace("500", "600").replace("WARNING", "SEVERE"), tests);
        run();
        assertThat(verdicts()).contains("loud SURVIVED");
    }

    private void compileIn(String name, String main, String tests) throws IOException {
        folder = Files.createDirectories(temporary.resolve(name));
        project = SnippetProject.in(folder, "Fees", main, tests);
        Files.writeString(folder.resolve("total.txt"), "100");
    }

    private RunFinished run() {

        List<Event<?>> events = new ArrayList<>();
        new MutationRun(project.boundaryRun(rechecks), notices)
                .withCache(new CacheSettings(folder.resolve("cache"), folder, "environment"))
                .run(events::add);
        results.clear();
        for (Event<?> event : events) {
            if (event instanceof MutantResult result) {
                results.put(result.location().method().split("\\(", 2)[0], result);
            }
        }
        return (RunFinished) events.get(events.size() - 1);
    }

    private List<String> verdicts() {
        return results.entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue().status())
                .toList();
    }

    private List<String> rerun() {
        return results.keySet().stream()
                .filter(method -> results.get(method).get(MutantResult.CACHED) == null)
                .toList();
    }
}
