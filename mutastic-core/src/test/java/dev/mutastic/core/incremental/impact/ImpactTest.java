package dev.mutastic.core.incremental.impact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.mutastic.core.incremental.impact.ProjectPart.Body;
import dev.mutastic.core.incremental.impact.RecordedTests.TestClass;
import dev.mutastic.core.incremental.impact.RecordedTests.Trait;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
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
    private static final List<String> CLASSES =
            List.of("CartTest", "TaxTest", "IdleTest", "NewTest");

    @TempDir static Path folder;
    private static TestSetup setup;
    private CodeIndex before = index(MAIN + TESTS);
    private List<ProjectPart> common = List.of();
    private Set<Trait> ofCartTest = Set.of();
    private Set<Trait> ofTaxTest = Set.of();

    @BeforeAll
    static void describe() throws IOException {
        setup = SnippetProject.in(folder, "Any", "class Any {}", "class AnyTest {}").setup();
    }

    @Test
    void anEditAffectsTheTestsThatRanItAndThoseThatRanNothing() {
        Reasons impact = after("return 1", "return 5");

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
        Reasons impact = after("return 2", "return 5");

        assertThat(impact.onClass("CartTest")).contains("uses Cart, which changed");
        assertThat(impact.onClass("TaxTest")).contains("failed when its coverage was recorded");
    }

    @Test
    void anEditReachesOtherTestsThroughState() {
        assertThat(after("return 2", "return Tax.rate = 2").onClass("TaxTest"))
                .contains("reads a field that changed code may write");

        ofCartTest = Set.of(Trait.SHARES_STATE);
        ofTaxTest = ofCartTest;
        Reasons impact = after("return 1", "return 5");

        assertThat(impact.onClass("TaxTest")).contains("shares state with CartTest");

        assertThat(after("return 2", "return 5").onClass("TaxTest")).isEmpty();
    }

    @Test
    void someEditsAffectEveryTest() {
        assertThat(after("reset() {}", "reset() { System.setProperty(\"a\", \"b\"); }").onAll())
                .contains("Cart#reset changed, and changes JVM settings");
        assertThat(after("int n = 1", "int n = 2").onAll())
                .contains("Extension changed, and a framework may find it for any test");

        common = List.of(new Body("Cart", "size()I"));
        assertThat(after("return 2", "return 5").onClass("TaxTest"))
                .contains("code that runs once for all tests runs Cart#size, which changed");
    }

    @Test
    void anEditMayWriteWhatTheMethodsThatItCallsWrite() {
        String writing = (MAIN + TESTS).replace("reset() {}", "reset() { Tax.rate = 0; }");
        before = index(writing);

        assertThat(on(index(writing.replace("return 2", "reset(); return 2"))).onClass("TaxTest"))
                .contains("reads a field that changed code may write");
    }

    @Test
    void oneAffectedTestMayAffectAll() {
        ofCartTest = Set.of(Trait.NOT_SELECTABLE);
        assertThat(after("return 2", "return 5").onAll()).isEmpty();
        assertThat(after("return 1", "return 5").onAll())
                .contains("CartTest is affected, and is no test class");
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
    void aServiceOrAResourceAffectsEveryTest(@TempDir Path resources) throws IOException {
        Path services = Files.createDirectories(resources.resolve("META-INF/services"));
        Files.writeString(services.resolve("Rule"), "Tax # the only one\n");
        Files.writeString(resources.resolve("META-INF/MANIFEST.MF"), "Built: today");
        CodeIndex served = index(MAIN + TESTS, resources);
        CodeIndex edited = index(MAIN.replace("int rate;", "int rate, base;") + TESTS, resources);

        assertThat(on(served).onAll()).contains("the resource META-INF/services/Rule changed");
        before = served;
        assertThat(on(edited).onAll())
                .contains("Tax changed, and a framework may find it for any test");
    }

    @Test
    void aChangedShapeAffectsTheTestsThatUseTheClass() {
        assertThat(after("int rate;", "int rate, base;").onClass("TaxTest"))
                .contains("uses Tax, which changed");
    }

    @Test
    void withNoCoverageTestsAreChosenByUseAndByName() {
        TestSetup named =
                setup.withTestClasses(List.of("CartTest", "TaxTest", "a.TestTax", "a.TaxiTest"));

        assertThat(AffectedTests.byDependencies(List.of("Tax"), before, named).reasons())
                .containsExactly(
                        entry("TaxTest", "uses Tax, which changed"),
                        entry("a.TestTax", "is named after Tax, which changed"));
        assertThat(AffectedTests.byDependencies(List.of("Wired"), before, named).basis())
                .isEqualTo(AffectedTests.Basis.ALL);
    }

    private record Reasons(AffectedTests affected) {
        Optional<String> onClass(String name) {
            return Optional.ofNullable(affected.reasons().get(name));
        }

        Optional<String> onAll() {
            return onClass("NewTest").filter(any -> affected.basis() == AffectedTests.Basis.ALL);
        }
    }

    private Reasons after(String code, String edited) {
        return on(index((MAIN + TESTS).replace(code, edited)));
    }

    private Reasons on(CodeIndex today) {
        Inputs inputs = new Inputs(folder, List.of(), List.of());
        Parts then = new Parts(before, inputs);
        byte[] cart = closure(then, List.of(new Body("Cart", "total()I")));
        byte[] tax = closure(then, List.of(new Body("Tax", "due()I")));
        List<TestClass> classes =
                List.of(
                        new TestClass(
                                "CartTest", 1, List.of(), Set.of(), Set.of(), cart, ofCartTest),
                        new TestClass(
                                "TaxTest",
                                1,
                                List.of(),
                                Set.of("Tax.rate"),
                                Set.of(),
                                tax,
                                ofTaxTest),
                        TestClass.unrecorded("IdleTest", Set.of(Trait.VARIES)));
        RecordedTests recorded =
                new RecordedTests(
                        then.discoverable(),
                        new byte[0],
                        closure(then, common),
                        Map.of(),
                        classes,
                        true);
        ChangedParts change = new ChangedParts(then.hashesFrom(0), new Parts(today, inputs));
        return new Reasons(new Impact(recorded, change, true).on(setup.withTestClasses(CLASSES)));
    }

    private static byte[] closure(Parts parts, List<ProjectPart> entered) {
        BitSet numbers = new BitSet();
        entered.forEach(part -> numbers.set(parts.numberOf(part)));
        return parts.closure(numbers, List.of()).toByteArray();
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
        return CodeIndex.of(List.of(main), List.of(tests), List.of(others));
    }
}
