package dev.mutastic.core.incremental.impact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.mutastic.core.incremental.impact.RecordedTest.Trait;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which recorded tests an edit affects, and the reason that the user is given. */
class ImpactTest {
    private static final String MAIN =
            """
        class Cart { int total() { return 1; } int size() { return 2; } static void reset() {} }
        class Tax { static int rate; int due() { return rate; } }
        @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface Bean {}
        @Bean class Wired { int a; }
        class Row { @Deprecated @Bean int id; @Deprecated int old; void put(@Bean int n) {} void get(int n) {} }
        """;
    private static final String TESTS =
            """
        class CartTest { Object cart = new Cart(); }
        class TaxTest { Object tax = new Tax(); }
        class IdleTest { Object cart = new Cart(); }
        class Extension { int n = 1; }
        """;
    private static final List<String> CLASSES = List.of("CartTest", "TaxTest", "IdleTest");

    private final EnvironmentHashes surroundings = new EnvironmentHashes("jars", "17", "settings");
    private final CodeIndex before = index(MAIN + TESTS);
    private List<String> common = List.of();
    private Set<Trait> ofCartTest = Set.of();
    private Set<Trait> ofTaxTest = Set.of();
    private String cartTest = "CartTest";

    @Test
    void anEditAffectsTheTestsThatRanItAndThoseThatRanNothing() {
        Impact impact = after("return 1", "return 5");

        assertThat(impact.onAll()).isEmpty();
        assertThat(impact.onClass("CartTest")).contains("runs Cart#total, which changed");
        assertThat(impact.onClass("IdleTest")).contains("uses Cart, which changed");
        assertThat(impact.onClass("NewTest")).contains("has no recorded coverage");
        assertThat(impact.onClass("TaxTest")).isEmpty();
        assertThat(after("return 2", "return 5").onClass("CartTest")).isEmpty();
    }

    @Test
    void aTestThatVariesOrFailedIsNotTakenAtItsWord() {
        ofCartTest = Set.of(Trait.VARIES);
        ofTaxTest = Set.of(Trait.FAILED);
        Impact impact = after("return 2", "return 5");

        assertThat(impact.onClass("CartTest")).contains("uses Cart, which changed");
        assertThat(impact.onClass("TaxTest")).contains("failed when its coverage was recorded");
    }

    @Test
    void anEditReachesOtherTestsThroughState() {
        assertThat(after("return 2", "return Tax.rate = 2").onClass("TaxTest"))
                .contains("reads a field that changed code may write");

        ofCartTest = Set.of(Trait.SHARES_STATE);
        ofTaxTest = ofCartTest;
        Impact impact = after("return 1", "return 5");

        assertThat(impact.onClass("TaxTest")).contains("shares state with CartTest");
        assertThat(CLASSES).filteredOn(impact::sharesState).containsExactly("CartTest", "TaxTest");
        assertThat(after("return 2", "return 5").onClass("TaxTest")).isEmpty();
    }

    @Test
    void someEditsAffectEveryTest() {
        assertThat(after("reset() {}", "reset() { System.setProperty(\"a\", \"b\"); }").onAll())
                .contains("Cart#reset changed, and changes JVM settings");
        assertThat(after("int n = 1", "int n = 2").onAll())
                .contains("Extension changed, and a framework may find it for any test");

        common = List.of("Cart#size()I");
        assertThat(after("return 2", "return 5").onClass("TaxTest"))
                .contains("code that runs once for all tests runs Cart#size, which changed");
    }

    @Test
    void oneAffectedTestMayAffectAll() {
        ofCartTest = Set.of(Trait.LEAVES_SETTINGS);
        assertThat(after("return 1", "return 5").onAll())
                .contains("CartTest is affected, and changes JVM settings");
        assertThat(after("return 2", "return 5").onAll()).isEmpty();

        ofCartTest = Set.of();
        cartTest = "Member";
        assertThat(after("return 1", "return 5").onAll())
                .contains("Member is affected, and is no test class");
    }

    @Test
    void aFrameworkSeesAnnotatedDeclarationsOnly() {
        String found = " changed, and a framework may find it for any test";

        assertThat(after("int a;", "long a;").onAll()).contains("Wired" + found);
        assertThat(after("int id;", "long id;").onAll()).contains("Row" + found);
        assertThat(after("@Bean int n", "@Bean long n").onAll()).contains("Row" + found);
        assertThat(after("int old;", "long old;").onAll()).isEmpty();
        assertThat(after("get(int n)", "get(long n)").onAll()).isEmpty();
    }

    @Test
    void namesWhatChangedAroundTheTests() {
        assertThat(in(surroundings)).isEmpty();
        assertThat(in(new EnvironmentHashes("other", "17", "settings")))
                .contains("a dependency changed");
        assertThat(in(new EnvironmentHashes("jars", "21", "settings"))).contains("the JDK changed");
        assertThat(in(new EnvironmentHashes("jars", "17", "other")))
                .contains("a test setting changed");
    }

    @Test
    void aServiceOrAResourceAffectsEveryTest(@TempDir Path resources) throws IOException {
        Path services = Files.createDirectories(resources.resolve("META-INF/services"));
        Files.writeString(services.resolve("Rule"), "Tax # the only one\n");
        Files.writeString(resources.resolve("META-INF/MANIFEST.MF"), "Built: today");
        CodeIndex served = index(MAIN + TESTS, resources);
        CodeIndex edited = index(MAIN.replace("int rate;", "int rate, base;") + TESTS, resources);

        assertThat(served.changedSince(before.hashes()).affectingAll(CLASSES))
                .contains("the resource META-INF/services/Rule changed");
        assertThat(edited.changedSince(served.hashes()).affectingAll(CLASSES))
                .contains("Tax changed, and a framework may find it for any test");
    }

    @Test
    void coverageComesBackFromItsFileUnlessThatIsDamaged(@TempDir Path folder) throws IOException {
        CoverageFile file = new CoverageFile(folder.resolve("state/coverage.gz"));
        file.write(stored());
        assertThat(file.read()).contains(stored());

        Files.writeString(file.path(), "no gzip");
        assertThat(file.read()).isEmpty();
    }

    @Test
    void aChangedShapeAffectsTheTestsThatUseTheClass() {
        assertThat(after("int rate;", "int rate, base;").onClass("TaxTest"))
                .contains("uses Tax, which changed");
    }

    @Test
    void withNoCoverageTestsAreChosenByUseAndByName(@TempDir Path folder) throws IOException {
        TestSetup setup =
                SnippetProject.in(folder, "Any", "class Any {}", "class AnyTest {}")
                        .setup()
                        .withTestClasses(List.of("CartTest", "TaxTest", "a.TestTax", "a.TaxiTest"));

        assertThat(AffectedTests.byDependencies(List.of("Tax"), before, setup).reasons())
                .containsExactly(
                        entry("TaxTest", "uses Tax, which changed"),
                        entry("a.TestTax", "is named after Tax, which changed"));
        assertThat(AffectedTests.byDependencies(List.of("Wired"), before, setup).basis())
                .isEqualTo(AffectedTests.Basis.ALL);
    }

    private Optional<String> in(EnvironmentHashes today) {
        return new Impact(stored(), before, today, CLASSES).onAll();
    }

    private Impact after(String code, String edited) {
        return new Impact(
                stored(), index((MAIN + TESTS).replace(code, edited)), surroundings, CLASSES);
    }

    private StoredCoverage stored() {
        return new StoredCoverage(
                before.hashes(),
                surroundings,
                CLASSES,
                common,
                List.of(
                        new RecordedTest(
                                "cart",
                                cartTest,
                                cartTest,
                                List.of("Cart#total()I"),
                                Set.of(),
                                ofCartTest),
                        new RecordedTest(
                                "tax",
                                "TaxTest",
                                "TaxTest",
                                List.of("Tax#due()I"),
                                Set.of("Tax.rate"),
                                ofTaxTest)));
    }

    private static CodeIndex index(String source, Path... others) {
        Path main = Snippet.compile(source).folder();
        Path tests = main.resolveSibling("tests");
        try {
            Files.createDirectory(tests);
            for (String name : List.of("CartTest", "TaxTest", "IdleTest", "Extension")) {
                Files.move(main.resolve(name + ".class"), tests.resolve(name + ".class"));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return CodeIndex.of(main, tests, List.of(others));
    }
}
