package dev.mutastic.core.incremental.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.incremental.impact.AffectedTests;
import dev.mutastic.core.incremental.impact.CodeIndex;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which test classes an edit affects, by what a real run has stored. */
class RecordedImpactTest {
    private static final String MAIN =
            """
            package shop;
            import java.lang.annotation.*;
            class Till {
                static int add(int a) { return a + 1; }
                static int cap() { return Limits.MOST; }
                static int unused() { return 5; }
                static boolean big(int a) { return a > 9; }
                static Runnable job() { return () -> System.out.print("job"); }
            }
            class Flags { static boolean on() { return false; } }
            class Limits { static final int MOST = 10; }
            class Fee { int cents() { return 2; } }
            class CardFee extends Fee { /* override */ }
            class OtherFee extends Fee { int cents() { return 4; } }
            class Fees { static Fee card() { return new CardFee(); } }
            class Maths { static int seed() { return 7; } }
            class Table { static final int[] ROWS = {Maths.seed()}; }
            class Loader { static String load() { return "loaded"; } }
            class Lazy {
                static String value;
                static String get() { return value == null ? value = Loader.load() : value; }
            }
            class Tally {
                static int count;
                static void bump() { count += 3; }
            }
            @Retention(RetentionPolicy.RUNTIME) @interface Label { String value() default "plain"; }
            class Receipt { @Label("sum") int total; int spare; }
            interface Priced { @Label int price(); void tag(@Label String name); }
            """;
    private static final String TESTS =
            """
            package shop;
            import org.junit.jupiter.api.Test;
            class Fixture { static int amount() { return 11; } }
            abstract class Base { int amount() { return Fixture.amount(); } }
            class Extension { int weight = 12; }
            class Add extends Base { @Test void t() { Till.add(amount()); } }
            class Cap { @Test void t() { Till.cap(); } }
            class Job {
                @Test void t() { Till.job().run(); }
                static boolean on() { return Flags.on(); }
                @org.junit.jupiter.api.condition.EnabledIf("on") @Test void later() {}
            }
            class Card { @Test void t() { Fees.card().cents(); } }
            class RowsA { @Test void t() { int row = Table.ROWS[0]; } }
            class RowsB { @Test void t() { int row = Table.ROWS[0]; } }
            class LazyA { @Test void t() { Lazy.get(); } }
            class LazyB { @Test void t() { Lazy.get(); } }
            class Bump { @Test void t() { Tally.bump(); } }
            class Count { @Test void t() { int seen = Tally.count; } }
            class Mirror { @Test void t() throws Exception { Class.forName("shop.Priced"); } }
            class Sale { @Test void t() { new java.io.File("sale.txt").exists(); } }
            """;
    private static final List<String> NAMES =
            named("Add Cap Job Card RowsA RowsB LazyA LazyB Bump Count Mirror Sale");

    @TempDir static Path folder;
    private static SnippetProject shop;
    private static TestSetup setup;

    @BeforeAll
    static void record() throws IOException {
        shop = SnippetProject.in(folder, "Shop", MAIN, TESTS);
        setup = shop.setup().withTestClasses(NAMES);
        RunRequest base = shop.boundaryRun(Rechecks.NONE);
        new MutationRun(
                        new RunRequest(
                                base.layout(),
                                List.of(setup),
                                false,
                                base.selection(),
                                base.narrowing(),
                                base.engine(),
                                0,
                                base.commands(),
                                SuggestSettings.PLAIN,
                                Ignores.NONE),
                        new KeptNotices())
                .withCache(cache("environment"))
                .run(event -> {});
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    a body | a + 1 | a + 2 | Add
                    a body that no test runs | return 5 | return 6 |
                    a lambda | "job" | "work" | Job
                    an inlined constant | MOST = 10 | MOST = 20 | Cap
                    a new override | /* override */ | int cents() { return 9; } | Card
                    a supertype | CardFee extends Fee | CardFee extends OtherFee | Card
                    what an initialiser called | return 7 | return 8 | RowsA RowsB
                    an annotation, seen by reflection | "plain" | "fancy" | Mirror
                    an annotation on a member, which a library may find | "sum" | "total" | all
                    a plain member beside it | int spare; | long spare; |
                    a helper of a base class | return 11 | return 13 | Add
                    a test | Till.cap(); | Till.unused(); | Cap
                    the test that first used a class | class RowsA { | class RowsA { int a; | RowsA
                    a new nested test | class Card { | class Card { class In { @Test void n() {} } | Card
                    what a test leaves for another | += 3 | += 4 | Bump Count LazyA LazyB
                    a test that goes | class Bump { @Test void t() { Tally.bump(); } } | ; | Bump Count LazyA LazyB
                    a new write to shared state | return 5 | return Tally.count = 5 | Bump Count LazyA LazyB
                    a new JVM setting | return 5 | System.setProperty("a", "b"); return 5 | all
                    what filled a cache | "loaded" | "read" | LazyA LazyB Bump Count Job Mirror Sale
                    test code that no test names | weight = 12 | weight = 14 | all
                    """)
    void anEditSelectsItsTests(
            String kind, String from, String to, String tests, @TempDir Path into)
            throws IOException {
        assertThat(affected(edited(from, to, into), "environment").classes())
                .containsExactlyInAnyOrderElementsOf("all".equals(tests) ? NAMES : named(tests));
    }

    @Test
    void commentsLinesAndLocalNamesAffectNoTest(@TempDir Path elsewhere) throws IOException {
        String job = "static Runnable job() { return () -> System.out.print(\"job\"); }";
        String main =
                MAIN.replace(job, "")
                        .replace("class Till {", "class Till {" + job)
                        .replace("int a) { return a", "int b) { return b")
                        .replace("{ ", "{ // note\n\n");
        SnippetProject moved = SnippetProject.in(elsewhere, "Till", main, "\n\n" + TESTS);

        assertThat(affected(moved, "environment").classes()).isEmpty();
    }

    @Test
    void anEditThatEnablesASkippedTestSelectsIt(@TempDir Path elsewhere) throws IOException {
        SnippetProject enabled = edited("return false", "return true", elsewhere);

        assertThat(affected(enabled, "environment").classes()).contains("shop.Job");
    }

    @Test
    void anInputAffectsTheTestsThatAskedForIt() throws IOException {
        Path sale = Files.createFile(folder.resolve("sale.txt"));
        try {
            assertThat(affected(shop, "environment").reasons())
                    .isEqualTo(Map.of("shop.Sale", "sale.txt changed"));
        } finally {
            Files.delete(sale);
        }
    }

    @Test
    void anotherEnvironmentAffectsAll() {
        assertThat(affected(shop, "other").basis()).isEqualTo(AffectedTests.Basis.ALL);
    }

    @Test
    void withoutCoverageDependenciesAndSubtypesDecide() {
        AffectedTests affected =
                AffectedTests.byDependencies(named("OtherFee Maths"), indexOf(shop), setup);

        assertThat(affected.basis()).isEqualTo(AffectedTests.Basis.DEPENDENCIES);
        assertThat(affected.classes()).isEqualTo(named("Card RowsA RowsB"));
    }

    @Test
    void aDamagedStoreIsNoCoverage(@TempDir Path elsewhere) throws IOException {
        String name = "g_shop~verdicts.json.gz";
        byte[] bytes = Files.readAllBytes(folder.resolve("cache").resolve(name));
        bytes[bytes.length / 2] ^= 1;
        Files.write(elsewhere.resolve(name), bytes);

        assertThat(
                        VerdictCache.impactSinceLastRun(
                                new CacheSettings(elsewhere, folder, "environment"),
                                shop.layout(),
                                List.of(setup),
                                new KeptNotices()))
                .isEmpty();
    }

    private static CacheSettings cache(String environment) {
        return new CacheSettings(folder.resolve("cache"), folder, environment);
    }

    private static AffectedTests affected(SnippetProject today, String environment) {
        return VerdictCache.impactSinceLastRun(
                        cache(environment),
                        today.layout(),
                        List.of(today.setup()),
                        new KeptNotices())
                .orElseThrow()
                .on(setup);
    }

    private static SnippetProject edited(String from, String to, Path into) throws IOException {
        assertThat(MAIN + TESTS).containsOnlyOnce(from);
        return SnippetProject.in(into, "Shop", MAIN.replace(from, to), TESTS.replace(from, to));
    }

    private static CodeIndex indexOf(SnippetProject project) {
        return CodeIndex.of(project.layout(), List.of(project.setup()));
    }

    private static List<String> named(String names) {
        return names == null
                ? List.of()
                : Stream.of(names.split(" ")).map(name -> "shop." + name).toList();
    }
}
