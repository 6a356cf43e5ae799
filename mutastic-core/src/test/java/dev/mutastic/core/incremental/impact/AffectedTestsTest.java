package dev.mutastic.core.incremental.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.coverage.CoveragePass;
import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AffectedTestsTest {
    private static final String MAIN =
            """
            package shop;
            import java.lang.annotation.*;
            class Till {
                static int add(int a) { return a + 1; }
                static int cap() { return Limits.MOST; }
                static int unused() { return 5; }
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
            """;
    private static final List<String> NAMES =
            named("Add Cap Job Card RowsA RowsB LazyA LazyB Bump Count Mirror");

    @TempDir static Path folder;
    private static SnippetProject shop;
    private static TestSetup setup;
    private static StoredCoverage stored;

    @BeforeAll
    static void record() throws IOException, WorkerLost {
        shop = SnippetProject.in(folder, "Shop", MAIN, TESTS);
        setup = shop.setup().withTestClasses(NAMES);
        Path classes = shop.layout().classes();
        Instrumenter instrumenter =
                new Instrumenter(
                        CompiledClasses.read(classes),
                        List.of(),
                        ProjectClasses.of(List.of(setup), classes));
        try (Workers workers = new Workers(shop.layout(), List.of(setup))) {
            workers.classes().use(instrumenter);
            CoveragePass pass =
                    new CoveragePass(
                            workers.start(setup, 1),
                            instrumenter,
                            folder,
                            true,
                            FileAccess.Purpose.FIRST_RUN);
            CoverageFile file = CoverageFile.of(folder, shop.layout(), setup);
            file.write(
                    StoredCoverage.of(
                            pass.run(false, cold -> {}).orElseThrow(), setup, indexOf(shop)));
            stored = file.read().orElseThrow();
        }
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
                    what a test leaves for another | += 3 | += 4 | Bump Count LazyA LazyB
                    a test that goes | class Bump { @Test void t() { Tally.bump(); } } | ; | Bump Count LazyA LazyB
                    a new write to shared state | return 5 | return Tally.count = 5 | Bump Count LazyA LazyB
                    a new JVM setting | return 5 | System.setProperty("a", "b"); return 5 | all
                    what filled a cache | "loaded" | "read" | all
                    test code that no test names | weight = 12 | weight = 14 | all
                    """)
    void anEditSelectsItsTests(
            String kind, String from, String to, String tests, @TempDir Path into)
            throws IOException {
        CodeIndex index = indexOf(edited(from, to, into));

        assertThat(AffectedTests.of(stored, index, setup).classes())
                .containsExactlyInAnyOrderElementsOf("all".equals(tests) ? NAMES : named(tests));
    }

    @Test
    void commentsLinesAndLocalNamesChangeNoHash(@TempDir Path elsewhere) throws IOException {
        String job = "static Runnable job() { return () -> System.out.print(\"job\"); }";
        String main =
                MAIN.replace(job, "")
                        .replace("class Till {", "class Till {" + job)
                        .replace("int a) { return a", "int b) { return b")
                        .replace("{ ", "{ // note\n\n");
        SnippetProject moved = SnippetProject.in(elsewhere, "Till", main, "\n\n" + TESTS);

        assertThat(indexOf(moved).hashes()).isEqualTo(stored.code());
    }

    @Test
    void anEditThatEnablesASkippedTestSelectsIt(@TempDir Path elsewhere) throws IOException {
        CodeIndex index = indexOf(edited("return false", "return true", elsewhere));

        assertThat(AffectedTests.of(stored, index, setup).classes()).contains("shop.Job");
    }

    @Test
    void aResourceAffectsAll(@TempDir Path root) throws IOException {
        Files.writeString(root.resolve("rates.txt"), "1");
        CodeIndex index =
                CodeIndex.of(shop.layout().classes(), shop.layout().testClasses(), List.of(root));

        assertThat(AffectedTests.of(stored, index, setup))
                .isEqualTo(AffectedTests.all(setup, "the resource rates.txt changed"));
    }

    @Test
    void aDependencyAffectsAll() {
        EnvironmentHashes now = stored.surroundings();
        EnvironmentHashes other = new EnvironmentHashes("other", now.jdk(), now.settings());

        assertThat(new Impact(stored, indexOf(shop), other, NAMES).onAll())
                .contains("a dependency changed");
    }

    @Test
    void withoutCoverageDependenciesAndSubtypesDecide() {
        AffectedTests affected =
                AffectedTests.byDependencies(named("OtherFee Maths"), indexOf(shop), setup);

        assertThat(affected.basis()).isEqualTo(AffectedTests.Basis.DEPENDENCIES);
        assertThat(affected.classes()).isEqualTo(named("Card RowsA RowsB"));
    }

    @Test
    void aMergeForgetsAffectedClassesThatDidNotRun(@TempDir Path elsewhere) throws IOException {
        CodeIndex index = indexOf(edited("return 7", "return 8", elsewhere));
        StoredCoverage pass =
                new StoredCoverage(
                        index.hashes(),
                        stored.surroundings(),
                        named("RowsA"),
                        List.of(),
                        stored.tests().stream()
                                .filter(test -> test.testClass().equals("shop.RowsA"))
                                .toList());

        assertThat(AffectedTests.of(stored.merge(pass, index), index, setup).classes())
                .isEqualTo(named("RowsB"));
    }

    @Test
    void aDamagedFileIsNoCoverage(@TempDir Path elsewhere) throws IOException {
        byte[] bytes = Files.readAllBytes(CoverageFile.of(folder, shop.layout(), setup).path());
        bytes[bytes.length / 2] ^= 1;

        assertThat(new CoverageFile(Files.write(elsewhere.resolve("file"), bytes)).read())
                .isEmpty();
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
