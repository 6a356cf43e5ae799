package dev.mutastic.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.ShadedJar;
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
    @DisabledOnOs(OS.WINDOWS)
    void aJvmRunsTheMutantWhoeverStartsItAndWhereverItFindsTheClass() throws IOException {
        Files.writeString(
                folder.resolve("relay.sh"),
                "exec \"$1\" -cp test-classes shop.FeesTest\\$Relay \"$1\"");
        run(
                """
                package shop;
                public class Fees {
                    public static boolean free(int total) { return Library.same(total) >= 100; }
                    public static boolean big(int total) { return total >= 50; }
                    public static boolean unused(int total) { return total >= 50; }
                    public static void main(String[] words) {
                        System.out.print(words[0].equals("free") ? free(100) & Changed.old(9) : big(50));
                    }
                }
                class Library { static int same(int n) { return n; } }
                class Changed { static boolean old(int n) { return n > 5; } }
                """,
                """
                static class Relay {
                    public static void main(String[] java) throws Exception {
                        new ProcessBuilder(java[0], "-cp", "shop.jar", "shop.Fees", "free").inheritIO().start().waitFor();
                    }
                }
                @Test void relayed() throws Exception { assertEquals("true", output(false, "sh", "relay.sh", JAVA)); }
                @Test void agrees() throws Exception {
                    String source = Path.of(Fees.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
                    assertEquals("" + Fees.big(50), output(true, JAVA, "-cp", source, "shop.Fees", "big"));
                }
                """);

        assertThat(verdicts())
                .containsExactly(
                        "big SURVIVED", "free KILLED", "old IGNORED", "unused NO_COVERAGE");
        assertThat(results.get("free").coveredBy()).containsExactly("shop.FeesTest#relayed");
        assertThat(results.get("unused").get(MutantResult.TESTS_RUN)).isZero();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aScriptWhoseTestMindsStandardErrorLeavesItsMutantsUntried() throws IOException {
        Files.writeString(folder.resolve("fees.sh"), "exec \"$1\" -cp classes shop.Fees free");
        run(
                "@Test void script() throws Exception { assertEquals(\"true\", output(true, \"sh\", \"fees.sh\", JAVA)); }");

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
    void aTestOfTheBytesSeesTheMutantInAJarAndThroughAnotherProgram() throws IOException {
        run(
                """
                package shop;
                public class Fees { static boolean inJar(int n) { return n > 5; } }
                class Listed { static boolean listed(int n) { return n > 5; } }
                """,
                """
                @Test void isAsReleased() throws Exception {
                    try (var jar = new java.util.jar.JarFile("shop.jar")) {
                        assertArrayEquals(Files.readAllBytes(Path.of("Fees.copy")), jar.getInputStream(jar.getEntry("shop/Fees.class")).readAllBytes());
                    }
                }
                @Test void listing() throws Exception {
                    assertFalse(output(false, JAVA + "p", "-c", "-cp", "classes", "shop.Listed").contains("if_icmplt"));
                }
                """);

        assertThat(verdicts()).containsExactly("inJar KILLED", "listed KILLED");
    }

    @Test
    void aLoaderThatRewritesOrRenamesAClassIsGivenTheMutant() throws IOException {
        run(
                MAIN + "class Moved { public static boolean renamed(int n) { return n > 5; } }",
                """
                static Object call(ClassNode node, String name, int argument) throws Exception {
                    ClassWriter writer = new ClassWriter(0);
                    node.accept(writer);
                    byte[] changed = writer.toByteArray();
                    var method = new ClassLoader(null) {
                        Class<?> define() { return defineClass(node.name.replace('/', '.'), changed, 0, changed.length); }
                    }.define().getMethod(name, int.class);
                    method.setAccessible(true);
                    return method.invoke(null, argument);
                }
                @Test void woven() throws Exception {
                    ClassNode node = parse(0);
                    node.methods.forEach(method -> method.instructions.insert(new InsnNode(Opcodes.NOP)));
                    assertEquals(true, call(node, "free", 100));
                }
                @Test void relocated() throws Exception {
                    ClassNode node = new ClassNode();
                    try (var in = FeesTest.class.getResourceAsStream("Moved.class")) { new ClassReader(in).accept(node, 0); }
                    node.name = "moved/Moved";
                    assertEquals(true, call(node, "renamed", 70));
                }
                """);

        assertThat(verdicts())
                .containsExactly("big NO_COVERAGE", "free KILLED", "renamed SURVIVED");
        assertThat(results.get("big").get(MutantResult.TESTS_RUN)).isZero();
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

    private RunFinished run(String tests) throws IOException {
        return run(MAIN, tests);
    }

    private RunFinished run(String main, String tests) throws IOException {
        SnippetProject project =
                SnippetProject.in(folder, "Fees", main, TESTS.formatted(tests)).withQuickJvms();
        Path compiled = project.layout().classes().get(0).resolve("shop/Fees.class");
        Path copy = Files.write(folder.resolve("Fees.copy"), Files.readAllBytes(compiled));
        ShadedJar.write(project.layout().classes().get(0), folder.resolve("shop.jar"));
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
