package dev.mutastic.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real workers, whose tests get at the class file in ways that pass by the switch. */
class ClassReadersTest {
    private static final String MAIN =
            """
            package shop;
            public class Fees {
                public static boolean free(int total) { return total >= 100; }
                public static boolean big(int total) { return total >= 50; }
                public static void main(String[] words) {
                    System.out.print(words[0].equals("free") ? free(100) : big(Integer.parseInt(words[0])));
                }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import java.nio.file.*;
            import org.junit.jupiter.api.*;
            import org.objectweb.asm.*;
            import org.objectweb.asm.tree.*;
            class FeesTest {
                static final String JAVA = System.getProperty("java.home") + "/bin/java";
                static byte[] bytes() throws Exception { return Files.readAllBytes(Path.of("classes/shop/Fees.class")); }
                static ClassNode parse(int flags) throws Exception {
                    ClassNode node = new ClassNode();
                    new ClassReader(bytes()).accept(node, flags);
                    return node;
                }
                static String output(boolean withErrors, String... command) throws Exception {
                    return new String(new ProcessBuilder(command).redirectErrorStream(withErrors).start().getInputStream().readAllBytes());
                }
                %s
            }
            """;

    private final Map<String, MutantResult> results = new TreeMap<>();
    @TempDir private Path folder;

    @Test
    void aChildJvmRunsTheMutantWhereverItFindsTheClass() throws IOException {
        run(
                """
                @Test void named() throws Exception {
                    assertEquals("true", output(true, JAVA, "-cp", "classes", "shop.Fees", "free"));
                }
                @Test void agrees() throws Exception {
                    String source = Path.of(Fees.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
                    assertEquals("" + Fees.big(50), output(true, JAVA, "-cp", source, "shop.Fees", "50"));
                }
                """);

        assertThat(verdicts()).containsExactly("big SURVIVED", "free KILLED");
        assertThat(results.get("free").coveredBy()).containsExactly("shop.FeesTest#named");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aScriptsJvmRunsItTooAndWhatItDoesNotReachNeedsNoTrial() throws IOException {
        run(script(false));

        assertThat(verdicts()).containsExactly("big NO_COVERAGE", "free KILLED");
        assertThat(results.get("big").get(MutantResult.TESTS_RUN)).isZero();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aScriptWhoseTestMindsStandardErrorLeavesItsMutantsUntried() throws IOException {
        run(script(true));

        assertThat(verdicts()).containsExactly("big NO_COVERAGE", "free IGNORED");
    }

    @Test
    void aReaderOfDeclarationsCostsOneJvmAndOneOfCodeReopensStoredVerdicts() throws IOException {
        String scan =
                "@Test void scans() throws Exception { assertEquals(4, parse(ClassReader.SKIP_CODE).methods.size()); }";
        RunFinished finished = run(scan);
        assertThat(verdicts()).containsExactly("big NO_COVERAGE", "free NO_COVERAGE");
        assertThat(finished.get(RunFinished.WORKERS_STARTED)).isEqualTo(2);

        run(
                scan
                        + """
                        @Test void forbids() throws Exception {
                            try {
                                for (var each : parse(0).methods.get(1).instructions) assertNotEquals(Opcodes.IF_ICMPLE, each.getOpcode());
                            } catch (RuntimeException unreadable) {}
                        }
                        """);
        assertThat(verdicts()).containsExactly("big NO_COVERAGE", "free KILLED");
    }

    @Test
    void aTestOfTheBytesCatchesEveryMutant() throws IOException {
        run(
                """
                @Test void isAsReleased() throws Exception {
                    try (var in = Fees.class.getResourceAsStream("Fees.class")) {
                        assertArrayEquals(Files.readAllBytes(Path.of("Fees.copy")), in.readAllBytes());
                    }
                }
                """);

        assertThat(verdicts()).containsExactly("big KILLED", "free KILLED");
    }

    @Test
    void aLoaderThatRewritesTheClassIsGivenTheMutant() throws IOException {
        run(
                """
                @Test void woven() throws Exception {
                    ClassNode node = parse(0);
                    node.methods.forEach(method -> method.instructions.insert(new InsnNode(Opcodes.NOP)));
                    ClassWriter writer = new ClassWriter(0);
                    node.accept(writer);
                    byte[] woven = writer.toByteArray();
                    Class<?> fees = new ClassLoader(null) {
                        Class<?> define() { return defineClass("shop.Fees", woven, 0, woven.length); }
                    }.define();
                    assertEquals(true, fees.getMethod("free", int.class).invoke(null, 100));
                }
                """);

        assertThat(verdicts()).containsExactly("big NO_COVERAGE", "free KILLED");
        assertThat(results.get("big").get(MutantResult.TESTS_RUN)).isZero();
    }

    @Test
    void codeThatIsLoadedUnderAnotherNameIsCovered() throws IOException {
        run(
                """
                @Test void relocated() throws Exception {
                    ClassNode node = parse(0);
                    node.name = "moved/Fees";
                    ClassWriter writer = new ClassWriter(0);
                    node.accept(writer);
                    byte[] moved = writer.toByteArray();
                    Class<?> fees = new ClassLoader(null) {
                        Class<?> define() { return defineClass("moved.Fees", moved, 0, moved.length); }
                    }.define();
                    assertEquals(true, fees.getMethod("big", int.class).invoke(null, 70));
                }
                """);

        assertThat(verdicts()).containsExactly("big SURVIVED", "free NO_COVERAGE");
    }

    @Test
    void aRuleAboutReferencesNeedsNoTrialOfMutantsThatChangeNone() throws IOException {
        String more =
                IntStream.range(0, Tuning.FEWEST_SHOWN_TOGETHER)
                        .mapToObj("static boolean m%d(int n) { return n > 0; }"::formatted)
                        .collect(Collectors.joining("\n"));
        String main = MAIN.substring(0, MAIN.lastIndexOf('}')) + more + "}";

        run(
                main,
                "@Test void rule() throws Exception { assertEquals(\"java/lang/Object\", parse(0).superName); }");

        assertThat(results.values())
                .hasSize(Tuning.FEWEST_SHOWN_TOGETHER + 2)
                .allMatch(result -> result.get(MutantResult.TESTS_RUN) == 0);
    }

    private String script(boolean withErrors) throws IOException {
        Files.writeString(folder.resolve("fees.sh"), "exec \"$1\" -cp classes shop.Fees free");
        return """
                @Test void script() throws Exception { assertEquals("true", output(%s, "sh", "fees.sh", JAVA)); }
                """
                .formatted(withErrors);
    }

    private RunFinished run(String tests) throws IOException {
        return run(MAIN, tests);
    }

    private RunFinished run(String main, String tests) throws IOException {
        SnippetProject project = SnippetProject.in(folder, "Fees", main, TESTS.formatted(tests));
        Path compiled = project.layout().classes().resolve("shop/Fees.class");
        Path copy = Files.write(folder.resolve("Fees.copy"), Files.readAllBytes(compiled));
        List<Event<?>> events = new ArrayList<>();
        new MutationRun(project.boundaryRun(Rechecks.NONE), new KeptNotices())
                .withCache(new CacheSettings(folder.resolve("cache"), folder, "environment"))
                .run(events::add);
        for (Event<?> event : events) {
            if (event instanceof MutantResult result) {
                results.put(result.location().method().split("\\(", 2)[0], result);
            }
        }
        assertThat(compiled).hasSameBinaryContentAs(copy);
        return (RunFinished) events.get(events.size() - 1);
    }

    private List<String> verdicts() {
        return results.entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue().status())
                .toList();
    }
}
