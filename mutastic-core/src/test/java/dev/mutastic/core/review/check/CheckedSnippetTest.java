package dev.mutastic.core.review.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.advice.oracle.WeakTests;
import dev.mutastic.core.advice.oracle.WeakTests.Weakness;
import dev.mutastic.core.incremental.ProjectPaths;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.events.model.review.TestResult.TestedFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckedSnippetTest {
    private static final String MAIN =
            """
            package shop;
            public class Cart {
                static int total() { return new java.util.Date(0).getYear() > 0 ? 3 : 0; }
            }
            """;
    private static final String TEST =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.*;
            class CartTest {
                @Test void passes() { assertEquals(3, Cart.total()); }
                @Test void fails() { assertEquals(4, Cart.total()); }
                @Test void idle() { Cart.total(); }
                @Test void constant() { assertTrue(true); }
                @Test void swallows() {
                    assertEquals(3, Cart.total());
                    try { assertEquals(5, Cart.total()); } catch (AssertionError e) { }
                }
                @Test void assumes() { Assumptions.assumeTrue(false); assertEquals(3, Cart.total()); }
                @Nested @Disabled class Later {
                    @Test void one() { assertEquals(3, Cart.total()); }
                    @Test void two() { assertEquals(3, Cart.total()); }
                }
            }
            """;
    private static final String TEST_FILE = "src/test/kotlin/shop/CartTest.java";

    @TempDir static Path folder;
    private static SnippetProject project;

    @BeforeAll
    static void compile() throws IOException {
        project = SnippetProject.in(folder, "Cart", MAIN, TEST);
        Files.createDirectories(folder.resolve(TEST_FILE).getParent());
        Files.writeString(folder.resolve(TEST_FILE), TEST);
    }

    @Test
    void stopsAnEndlessTestAtTheLimit(@TempDir Path other) throws IOException {
        SnippetProject endless =
                SnippetProject.in(
                        other,
                        "Cart",
                        MAIN,
                        "package shop; class CartTest { @org.junit.jupiter.api.Test void spins() { while (true) {} } }");
        TestSetup setup = endless.under(new TestSetup.Rules(false, false, 0, 1, false)).setup();
        assertThat(
                        OrdinaryRun.of(
                                endless.layout(),
                                List.of(setup),
                                BuildTool.ANY,
                                new Cancellation()))
                .flatMap(result -> result.failures)
                .singleElement()
                .satisfies(failure -> assertThat(failure.detail).contains("limit in seconds of 1"));
    }

    @Test
    void countsOutcomesByFileAndPlacesTheFailure() {
        List<TestSetup> setups = List.of(project.setup());
        OutcomesByFile outcome =
                new OutcomesByFile(
                        project.layout(),
                        new ProjectPaths(folder),
                        Map.of("shop.CartTest", "it changed"),
                        OrdinaryRun.of(
                                project.layout(), setups, BuildTool.ANY, new Cancellation()));

        assertThat(outcome.files())
                .containsExactly(new TestedFile(TEST_FILE, 4, 1, 3, "it changed"));
        assertThat(outcome.blockers())
                .containsExactly(
                        new Blocker(
                                Stage.TEST,
                                TEST_FILE,
                                6,
                                "CartTest#fails failed: org.opentest4j.AssertionFailedError: expected: <4> but was: <3>"));
    }

    @Test
    void namesWeakTestsAndDeadAssertions() {
        assertThat(weaknesses(false))
                .extracting(Weakness::line, Weakness::message)
                .containsExactlyInAnyOrder(
                        tuple(7, "idle has no assertion that can fail (NONE)"),
                        tuple(8, "constant checks only constants (CONSTANT)"),
                        tuple(11, "A dead assertion in swallows: it cannot fail the test"));
        assertThat(weaknesses(true)).extracting(Weakness::line).containsExactlyInAnyOrder(8, 11);
    }

    @Test
    void warnsOfACompiledFileUnlessThePomSaysNotTo() {
        assertThat(warnings("-Werror", "-Xplugin:Absent"))
                .singleElement()
                .satisfies(
                        warning -> {
                            assertThat(warning.line()).isEqualTo(3);
                            assertThat(warning.message()).contains("getYear()", "deprecated");
                        });
        assertThat(warnings("-Xlint:-deprecation")).isEmpty();
        assertThat(folder.resolve("Cart.class")).doesNotExist();
    }

    private static List<Weakness> weaknesses(boolean allowNone) {
        return WeakTests.of(
                project.layout(),
                List.of(project.setup()),
                new OracleSettings(List.of(), allowNone),
                type -> true);
    }

    private static List<Remark> warnings(String... options) {
        KeptNotices none =
                new KeptNotices() {
                    @Override
                    public void warn(String message) {
                        throw new AssertionError(message);
                    }
                };
        return new JavacWarnings(
                        List.of(options),
                        List.of(project.layout().classes().get(0)),
                        StandardCharsets.UTF_8,
                        none)
                .in(List.of(folder.resolve("Cart.java")));
    }
}
