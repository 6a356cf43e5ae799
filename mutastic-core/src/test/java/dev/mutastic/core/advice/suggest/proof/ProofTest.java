package dev.mutastic.core.advice.suggest.proof;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.proof.Proof.Candidate;
import dev.mutastic.core.advice.suggest.write.Draft;
import dev.mutastic.core.advice.suggest.write.Framework;
import dev.mutastic.core.advice.suggest.write.Target;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.SuggestedTest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProofTest {
    private static final String MAIN =
            """
            package shop;
            public class Fees {

                public static final java.util.List<String> OFTEN = new java.util.ArrayList<>(), ONCE = new java.util.ArrayList<>();
                public static boolean free(int total) { return total >= 100; }
                public static long now() { return System.nanoTime(); }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.*;
            class FeesTest {
                @Test void old() { assertTrue(Fees.free(500)); Fees.OFTEN.add("a"); Fees.ONCE.add("a"); }
                @Test void second() { Fees.OFTEN.add("b"); }
                @Test void third() { Fees.OFTEN.add("c"); }
                @Test void heavy() { fail("A failing test would spoil the proof of the others, if it ran."); }
            }
            """;
    private static final String CATCHES = "assertTrue(Fees.free(100));";

    @TempDir Path project;
    private double timeoutFactor = 1;

    @Test
    void onlyASoundDraftIsProved() throws IOException {
        Map<String, String> faults =
                prove(
                        Map.of(
                                "sound",
                                CATCHES,
                                "untidy",
                                CATCHES,
                                "mistyped",
                                "assertTrue(Fees.fre(100));",
                                "unreachable",
                                "return; Fees.free(100);",
                                "wrong",
                                "assertFalse(Fees.free(100));",
                                "weak",
                                "assertTrue(Fees.free(101));",
                                "idle",
                                "assertEquals(1, 1);",
                                "clock",
                                "Fees.now();" + CATCHES,
                                "leak",
                                "Fees.ONCE.add(\"d\");" + CATCHES,
                                "zone",
                                "assertEquals(\"%s\", java.time.ZoneId.systemDefault().getId());%s"
                                        .formatted("Europe/Paris", CATCHES)));

        assertThat(faults.get("sound")).isEmpty();
        assertThat(faults.get("untidy")).isEqualTo("only with full names");
        assertThat(faults.get("mistyped")).startsWith("did not compile: cannot find symbol");
        assertThat(faults.get("unreachable")).startsWith("did not compile: unreachable");
        assertThat(faults.get("wrong")).startsWith("did not pass: ").contains("expected");
        assertThat(faults.get("weak")).isEqualTo("did not catch");
        assertThat(faults.get("idle")).startsWith("did not catch");
        assertThat(faults.get("clock")).contains("clock");
        assertThat(faults.get("leak")).contains("leaves state");
        assertThat(faults.get("zone")).contains("another time zone");
        assertThat(project.resolve("FeesTest.java")).hasContent(TESTS);
        assertThat(project.resolve("tests/shop/FeesTest.class"))
                .content(ISO_8859_1)
                .doesNotContain("sound");
    }

    @Test
    void aDraftMayChangeWhatManyTestsChangeAndNeedNotRunBesideAHeavyTest() throws IOException {
        assertThat(prove(Map.of("pool", "Fees.OFTEN.add(\"d\");" + CATCHES)).get("pool")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new java.util.concurrent.CountDownLatch(1).await();",
                "while (!Fees.free(0)) Thread.sleep(5);"
            })
    void aDraftThatDoesNotEndCostsTheOthersNoMoreThanAnotherRound(String wait) throws IOException {
        timeoutFactor = 0.1;
        String waits = "try { " + wait + " } catch (InterruptedException e) { }";
        Map<String, String> faults =
                prove(Map.of("first", CATCHES, "stuck", waits + CATCHES, "waiting", CATCHES));

        assertThat(faults.remove("stuck")).isEqualTo("did not end");
        assertThat(faults.values()).contains("again").isSubsetOf("", "again");
    }

    private Map<String, String> prove(Map<String, String> bodies) throws IOException {
        Path classes = project.resolve("classes");
        Path tests = project.resolve("tests");
        List<Path> classPath = new ArrayList<>(List.of(tests, classes));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .forEach(classPath::add);
        compile("Fees.java", MAIN, classPath, classes);
        Path source = compile("FeesTest.java", TESTS, classPath, tests);
        List<CompiledClass> main = CompiledClasses.read(List.of(classes));
        var selection = MutantSelection.of(Operators.select(List.of("mutastic/boundary")));
        Mutant mutant = MutantFinder.find(main, selection).get(0);
        TestSetup setup = setup(classPath);
        Target target = new Target(source, "shop.FeesTest", false, Framework.JUPITER, setup, null);
        List<Candidate> candidates = new ArrayList<>();
        bodies.forEach(
                (name, body) -> {
                    String code = "@Test\nvoid %s() {\n    %s\n}".formatted(name, body);
                    var test = SuggestedTest.of("FeesTest", name, code, "", "", "");
                    candidates.add(
                            new Candidate(
                                    mutant,
                                    new Draft(
                                            target,
                                            name.equals("untidy")
                                                    ? test.withTidy(
                                                            code.replace("Fees", "Gone"),
                                                            List.of("import java.util.List;"))
                                                    : test,
                                            null)));
                });
        var layout =
                new ModuleLayout(
                        "g:shop",
                        "shop",
                        project,
                        project,
                        project,
                        List.of(classes),
                        List.of(tests),
                        List.of(),
                        List.of(),
                        UTF_8,
                        List.of());
        var engine = new EngineSettings(1, Isolation.AUTO, timeoutFactor, false, Rechecks.NONE);
        Map<String, String> faults = new HashMap<>();
        try (Proof proof = new Proof(layout, setup, engine, SuggestSettings.PLAIN)) {
            proof.prove(main, selection, candidates, List.of("shop.FeesTest#heavy"))
                    .forEach(
                            (each, result) ->
                                    faults.put(
                                            each.draft().test().name(),
                                            result instanceof ProofResult.Proved proved
                                                    ? (proved.draft().equals(each.draft())
                                                            ? ""
                                                            : "only with full names")
                                                    : result instanceof ProofResult.Failed failed
                                                            ? failed.fault()
                                                            : "again"));
        }
        return faults;
    }

    private Path compile(String name, String text, List<Path> classPath, Path output)
            throws IOException {
        Path file = Files.writeString(project.resolve(name), text);
        try (Javac javac = new Javac(List.of("-proc:none"), classPath, UTF_8)) {
            assertThat(javac.compile(List.of(file), Files.createDirectory(output))).isEmpty();
        }
        return file;
    }

    private TestSetup setup(List<Path> classPath) {
        return new TestSetup(
                "default-test",
                Path.of(System.getProperty("java.home"), "bin", "java"),
                List.of(),
                classPath,
                false,
                Map.of("TZ", "Europe/Paris"),
                Map.of(),
                project,
                true,
                classPath.subList(0, 2),
                List.of("shop.FeesTest", "shop.NotChosenTest"),
                List.of(),
                Map.of(),
                "filesystem",
                true,
                TestSetup.Rules.USUAL);
    }
}
