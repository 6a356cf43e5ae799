package dev.mutastic.core.advice.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.testing.OtherCompilers;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.OraclesFinished;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A test in another language is found to be strong, or else its grade is unknown. */
class OtherLanguagesTest {
    private static final String TESTS =
            """
            import static org.assertj.core.api.Assertions.assertThat
            import static org.junit.jupiter.api.Assertions.*
            import org.junit.jupiter.api.*
            class FeeTest {
                def fee
                @Test void equal() { assertEquals(2, fee.of(20)) }
                @Test void property() { assertTrue(fee.free) }
                @Test void power() { assert fee.of(80) == 0 }
                @Test void fluent() { assertThat(fee.of(20)).isEqualTo(2) }
                @Test void inClosure() { [1, 2].each { assertEquals(0, fee.of(it)) } }
                @Test void inHelper() { same(fee.of(20)) }
                @Test void ending() { assertThrows(Exception) { fee.of(-1) } }
                @Test void constants() { assertEquals(1, 1) }
                @Test void ownWords() { fee.of(20).mustEqual 2 }
                void same(actual) { assertEquals(2, actual) }
            }
            class Spec extends groovy.util.Expando {}
            class Fixtures {}
            """;

    private static final List<String> CLASSES = List.of("FeeTest", "Spec", "Fixtures");
    private static final OracleSettings SETTINGS = new OracleSettings(List.of(), false);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void noGroovyTestIsAccused(boolean indy, @TempDir Path folder) throws IOException {
        Snippet main = Snippet.compile("class Fee { int of(int total) { return total / 10; } }");
        OtherCompilers.groovy(
                Files.writeString(folder.resolve("FeeTest.groovy"), TESTS), folder, indy);
        List<CompiledClass> compiled = CompiledClasses.read(List.of(folder));
        Program program = new Program(main.classes(), compiled);
        List<TestMethod> tests =
                new TestFinder(program, new TestFilter(List.of(), Map.of())).in("FeeTest");
        InlinedConstants constants =
                new InlinedConstants(main.classes(), List.of(), StandardCharsets.UTF_8);
        OracleAnalysis analysis =
                new OracleAnalysis(
                        program,
                        tests,
                        TestFinder.unread(program, CLASSES),
                        constants,
                        true,
                        SETTINGS);
        Mutant mutant = main.mutants("mutastic/arithmetic").get(0);

        assertThat(analysis.findings().get(OraclesFinished.GRAPH).tests())
                .map(test -> test.test().replace("FeeTest#", "") + " " + test.quality())
                .containsExactlyInAnyOrder(
                        "equal STRONG",
                        "property STRONG",
                        "power STRONG",
                        "fluent STRONG",
                        "inClosure STRONG",
                        "inHelper STRONG",
                        "ending STRONG",
                        "constants UNKNOWN",
                        "ownWords UNKNOWN",
                        "Spec UNKNOWN");
        assertThat(analysis.findings().get(OraclesFinished.ORACLES).coverage()).isEqualTo(100);
        assertThat(tests).flatMap(new WeakTests(program, constants, true, SETTINGS)::in).isEmpty();
        assertThat(analysis.hint(mutant, List.of("FeeTest#ownWords"))).isEmpty();
    }
}
