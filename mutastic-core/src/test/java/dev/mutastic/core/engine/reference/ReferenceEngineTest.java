package dev.mutastic.core.engine.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real JVMs, with a test runner that belongs to no build tool. */
class ReferenceEngineTest {

    private static final String RUNNER =
            """
            package shop;
            import dev.mutastic.worker.reference.SurefireReports;
            import java.nio.file.*;
            public class RulesTest {
                public String getSourceName() { return "shop.RulesTest"; }
                public String getName() { return "holds(int)[1]"; }
                public static void main(String[] arguments) throws Exception {
                    SurefireReports.started(new RulesTest());
                    if (ClassLoader.getSystemResource("META-INF/services/org.junit.platform.launcher.TestExecutionListener") != null) System.exit(2);
                    %s
                    SurefireReports.finished(new RulesTest());
                    SurefireReports.allRan();
                }
            }
            """;

    private final HeardVerdicts heard = new HeardVerdicts();
    private double timeoutFactor = 1;
    @TempDir private Path folder;
    private int buildSeconds;

    @Test
    void aMutantMeetsNoLeftoversOfEarlierRunsAndOneRunsFilesStay() throws IOException {
        EngineSummary summary =
                run(
                        "static boolean makesFolder(int n) { return n >= 10; }",
                        """
                        if (Rules.makesFolder(10)) Files.createDirectories(Path.of("out"));
                        Files.writeString(Path.of("out", "log"), "x", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                        """);

        assertThat(heard.decided.get("makesFolder").status()).isEqualTo(Status.KILLED);
        assertThat(heard.decided.get("makesFolder").coveredBy())
                .containsExactly("shop.RulesTest#holds");
        assertThat(folder.resolve("out/log")).hasContent("x");
        assertThat(summary.workers()).isEqualTo(1);
    }

    @Test
    void aTestThatIsNamedByItsClassAloneCovers() throws IOException {
        run(
                "static boolean isBig(int n) { return n > 10; }",
                """
                RulesTest spec = new RulesTest() { public String getName() { return null; } };
                SurefireReports.started(spec);
                Rules.isBig(1);
                SurefireReports.finished(spec);
                """);

        assertThat(heard.decided.get("isBig").coveredBy()).containsExactly("shop.RulesTest");
    }

    @Test
    void whatOnlyAMutantOverwritesIsPutBackAndNoClassIsChangedInPlace() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "mine");

        EngineSummary summary =
                run(
                        """
                        static boolean overwrites(int n) { return n > 10; }
                        static boolean unused(int n) { return n > 10; }
                        """,
                        """
                        if (Rules.overwrites(10)) Files.writeString(Path.of("notes"), "lost");
                        if (new java.io.File("classes/shop/Rules.class").lastModified() > new java.io.File("Rules.copy").lastModified()) System.exit(1);
                        """);

        assertThat(heard.decided.get("overwrites").status()).isEqualTo(Status.SURVIVED);
        assertThat(heard.decided.get("unused").status()).isEqualTo(Status.NO_COVERAGE);
        assertThat(notes).hasContent("mine");
        assertThat(summary.workers()).isEqualTo(2);
    }

    @Test
    void aReaderAndAChildJvmThatNameTheUsersFolderSeeTheMutant() throws IOException {
        run(
                """
                static boolean inChild(int n) { return n >= 10; }
                static boolean missedInChild(int n) { return n >= 5; }
                public static void main(String[] none) { System.exit(inChild(10) & missedInChild(10) ? 0 : 1); }
                static boolean read(int n) { return n >= 77; }
                """,
                """
                String code = new String(Files.readAllBytes(Path.of("classes/shop/Rules.class")), "ISO-8859-1");
                if (!code.contains("" + (char) 77 + (char) 161)) System.exit(1);
                String launcher = System.getProperty("java.home") + "/bin/java";
                if (new ProcessBuilder(launcher, "-cp", "classes", "shop.Rules").start().waitFor() != 0) System.exit(1);
                """);

        assertThat(heard.decided.get("inChild").status()).isEqualTo(Status.KILLED);
        assertThat(heard.decided.get("missedInChild").status()).isEqualTo(Status.SURVIVED);
        assertThat(heard.decided.get("read").status()).isEqualTo(Status.KILLED);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void whatAScriptsJvmCannotBeGivenCouldNotBeTried() throws IOException {
        run(
                """
    static boolean inScript(int n) { return n >= 10; }
    public static void main(String[] none) { System.out.print(inScript(10)); }
    """,
                """
    Process script = new ProcessBuilder("sh", "-c", "$0 -cp classes shop.Rules", System.getProperty("java.home") + "/bin/java").redirectErrorStream(true).start();
    if (!new String(script.getInputStream().readAllBytes()).equals("true")) System.exit(1);
    """);

        assertThat(heard.decided.get("inScript").status()).isEqualTo(Status.IGNORED);
    }

    @Test
    void aWaitWithALimitOutlastsTheClockAndOneWithoutDoesNot() throws IOException {
        timeoutFactor = 0.1;
        run(
                """
                static boolean waits(int n) { return n > 10; }
                static boolean hangs(int n) { return n > 10; }
                """,
                """
                if (Rules.waits(10)) Thread.sleep(5_000);
                if (Rules.hangs(10)) Thread.currentThread().join();
                """);

        assertThat(heard.decided.get("waits").status()).isEqualTo(Status.SURVIVED);
        assertThat(heard.decided.get("hangs").status()).isEqualTo(Status.TIMEOUT);
    }

    @Test
    void aMutantThatPassesTooLateForTheBuildIsATimeout() throws IOException {
        buildSeconds = 1;
        run(
                "static boolean waits(int n) { return n > 10; }",
                "if (Rules.waits(10)) Thread.sleep(1_100);");

        assertThat(heard.decided.get("waits").status()).isEqualTo(Status.TIMEOUT);
    }

    private TestFork limited(TestFork fork) {
        return new TestFork() {
            @Override
            public Command command(Map<Path, Path> copies, Set<String> without, Path own)
                    throws IOException {
                return fork.command(copies, without, own);
            }

            @Override
            public int seconds() {
                return buildSeconds;
            }
        };
    }

    private EngineSummary run(String methods, String test) throws IOException {
        SnippetProject project =
                SnippetProject.in(
                        folder,
                        "Rules",
                        "package shop; class Rules {\n" + methods + "}",
                        RUNNER.formatted(test));
        ModuleLayout layout = project.layout();
        Files.copy(
                layout.classes().get(0).resolve("shop/Rules.class"), folder.resolve("Rules.copy"));
        TestFork fork =
                (copies, without, own) ->
                        new TestFork.Command(
                                project.setup().java(),
                                List.of("-XX:TieredStopAtLevel=1"),
                                List.of(
                                        layout.testClasses().get(0),
                                        copies.getOrDefault(
                                                layout.classes().get(0), layout.classes().get(0))),
                                "shop.RulesTest",
                                List.of(),
                                System.getenv(),
                                folder);
        Notices none =
                new Notices() {
                    @Override
                    public void info(String message) {}

                    @Override
                    public void warn(String message) {
                        throw new AssertionError(message);
                    }

                    @Override
                    public void debug(String message) {}
                };
        return new ReferenceEngine(
                        new EngineSettings(2, Isolation.JVM, timeoutFactor, false, Rechecks.NONE),
                        layout,
                        List.of(limited(fork)),
                        none)
                .run(
                        MutantFinder.find(
                                CompiledClasses.read(layout.classes()),
                                MutantSelection.of(Operators.select(List.of("mutastic/boundary")))),
                        heard);
    }
}
