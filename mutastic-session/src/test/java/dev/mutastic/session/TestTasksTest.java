package dev.mutastic.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Status;
import dev.mutastic.session.TaskProject.Kind;
import dev.mutastic.session.described.DescribedTests;
import dev.mutastic.session.project.Output;
import dev.mutastic.worker.driver.DirectMain;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Test tasks in real JVMs. Each list of tests is what Gradle 8.11, or the version named, runs. */
@Timeout(300)
class TestTasksTest {
    @TempDir static Path shared;
    private static final Map<Kind, Path> COMPILED = new EnumMap<>(Kind.class);

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            textBlock =
                    """
                    PLATFORM; group=slow&!db; Plain#crawls
                    PLATFORM; +shop.Plain$Inner +*.inherited; Child#inherited Plain$Inner#deep
                    PLATFORM; +shop.P* =Plain.rows =Child; Plain#rows
                    PLATFORM; !*.deep !shop.OnlyNested$In.within; Zed#old Child#inherited Plain$Apart#alone Plain#crawls Plain#adds Plain#rows a.SlowIT#stores
                    PLATFORM; +Plain.deep version=9.3.1; Plain$Inner#deep
                    JUNIT4; +shop.Whole +*Rows.row[1] +Plain.adds; Plain#adds Rows#row a.OldIT#testOld
                    TESTNG; group=slow listener=shop.Hears; Hears#onExecutionStart SetUp#first Plain#crawls
                    """)
    void theReferenceModeRunsTheTasksTestsInItsOrder(Kind kind, String task, String tests)
            throws Exception {
        TaskProject project = project(kind, task);
        Path worker =
                Path.of(
                        DirectMain.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI());

        for (TestFork fork : project.testForks(name -> true)) {
            TestFork.Command command = fork.command(Map.of(), Set.of(), shared);
            List<String> words = new ArrayList<>(List.of(command.java().toString()));
            words.addAll(command.options());
            words.addAll(
                    List.of(
                            "-cp",
                            TaskProject.joined(
                                    Stream.concat(command.classPath().stream(), Stream.of(worker))),
                            command.mainClass()));
            words.addAll(command.arguments());
            Process jvm = new ProcessBuilder(words).redirectErrorStream(true).start();
            String printed = new String(jvm.getInputStream().readAllBytes());
            assertThat(jvm.waitFor()).as(printed).isZero();
        }

        assertThat(project.ran()).isEqualTo(tests);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            textBlock =
                    """
                    auto; PLATFORM; !*IT !shop.Plain.adds; Zed#old Child#inherited OnlyNested$In#within Plain$Apart#alone Plain#crawls Plain#rows Plain$Inner#deep
                    auto; PLATFORM; fork=1 +Child +*.deep; Child#inherited | Plain$Inner#deep
                    auto; JUNIT4; +shop.Whole +*Rows.row[1] +Plain.adds; Plain#adds Rows#row a.OldIT#testOld
                    auto; JUNIT4; group=shop.Slow; Child#inherited Plain#crawls
                    auto; TESTNG; suite; Child#inherited Plain$Apart#alone Plain#adds Plain#crawls
                    jvm; JUNIT4; +Child; Child#inherited
                    jvm; TESTNG; +Marked; Marked#whole
                    """)
    void mutantsInEachFolderMeetThoseTests(String isolation, Kind kind, String task, String tests)
            throws IOException {
        TaskProject project = project(kind, task);

        assertVerdicts(project, isolation);

        assertThat(project.ran()).isEqualTo(tests);
    }

    @ParameterizedTest
    @CsvSource({"auto", "jvm"})
    void aModulesJarGivesWayToItsFolders(String isolation, @TempDir Path folder)
            throws IOException {
        assertVerdicts(new TaskProject(folder, Kind.PLATFORM).compiledAsModules(), isolation);
    }

    @Test
    void aSuggestedTestIsProvenInTheFolderOfItsClass() throws IOException {
        TaskProject project = project(Kind.PLATFORM, "+Plain");
        List<MutantResult> results = new CopyOnWriteArrayList<>();

        try (Session session = Session.open(project, into(results))) {
            session.run();
            session.next(1);
        }

        assertThat(results.get(results.size() - 1).get(MutantResult.SUGGESTED_TEST).code())
                .contains("isBig(10)");
    }

    @Test
    void theJvmIsSetUpAsTheTasks() throws IOException {
        TaskProject project = project(Kind.JUNIT4, "");
        project.jvmArguments =
                List.of("-javaagent:build/tmp/jacocoagent.jar=destfile=a.exec", "-Da=b");
        TestSetup setup = project.ownTests().get(0);

        assertThat(setup.jvmArguments())
                .containsExactly("-Xmx512m", "-ea", "-Dlog=" + project.log(), "-Da=b");
        assertThat(setup.systemProperties())
                .containsEntry("org.gradle.test.worker", TestSetup.FORK_NUMBER);
        assertThat(setup.classPath())
                .doesNotHaveDuplicates()
                .allMatch(Files::exists)
                .noneMatch(entry -> entry.endsWith("shop.jar"));
        assertThat(setup.rules().ownProvider()).isFalse();

        project.jvmArguments = List.of("-Xmx1g", "-da");
        assertThat(project.ownTests().get(0).jvmArguments())
                .contains("-Xmx1g")
                .doesNotContain("-Xmx512m");
        assertThat(project.ownTests().get(0).enableAssertions()).isFalse();
    }

    /** Gradle counts each class that it hands over, also one that turns out to hold no test. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            textBlock =
                    """
                    PLATFORM; fork=3; [[Child], [OnlyNested], [Plain$Apart, Plain], [Zed, a.SlowIT]]
                    JUNIT4; fork=3; [[Child, Closed], [Plain$Apart, Plain, Rows], [Whole, a.OldIT]]
                    TESTNG; fork=2; [[Marked, Plain$Apart], [Plain, SetUp]]
                    """)
    void aNewJvmStartsAfterSoManyClasses(Kind kind, String task, String jvms) throws IOException {
        List<TestSetup> setups = project(kind, task).ownTests();

        assertThat(
                        setups.stream()
                                .map(TestSetup::testClasses)
                                .toList()
                                .toString()
                                .replace("shop.", ""))
                .isEqualTo(jvms);
        assertThat(setups).extracting(TestSetup::name).doesNotHaveDuplicates();
    }

    @Test
    void aJarWithFilesOfItsOwnStaysBehindItsFolders(@TempDir Path folder) throws IOException {
        TaskProject project = new TaskProject(folder, Kind.JUNIT4).compiled();
        Path jar = project.buildDirectory().resolve("shop.jar");
        try (FileSystem inside = FileSystems.newFileSystem(jar)) {
            Files.writeString(inside.getPath("version.txt"), "1");
        }

        List<Path> folders = project.layout().classes();
        assertThat(project.ownTests().get(0).classPath())
                .containsSequence(folders.get(1), folders.get(2), jar);
    }

    @Test
    void withoutTheScanEveryCandidateIsATest() throws IOException {
        TaskProject project = project(Kind.JUNIT4, "");
        project.candidates = file -> file.toString().matches(".*(Base|Child|HelperTest)\\.class");
        assertThat(project.run().testClasses()).containsExactly("shop.Child");

        project.scans = false;
        assertThat(project.run().testClasses())
                .containsExactly("shop.Base", "shop.Child", "shop.HelperTest");
    }

    private static void assertVerdicts(TaskProject project, String isolation) {
        project.parameters.put("isolation", isolation);
        List<MutantResult> results = new CopyOnWriteArrayList<>();
        try (Session session = Session.open(project, into(results))) {
            session.run();
        }
        assertThat(results)
                .extracting(
                        result -> result.get(MutantResult.LOCATION).file(), MutantResult::status)
                .containsExactlyInAnyOrder(
                        tuple("src/shop/Shop.java", Status.SURVIVED),
                        tuple("src/shop/Fees.java", Status.KILLED));
    }

    private static Output into(List<MutantResult> results) {
        return Output.events(
                ShopProject.MAKE,
                event -> {
                    if (event instanceof MutantResult result) {
                        results.add(result);
                    }
                },
                TaskProject.QUIET);
    }

    /** The task's words are settings, and patterns after {@code +}, {@code !} or {@code =}. */
    private static TaskProject project(Kind kind, String task) throws IOException {
        if (!COMPILED.containsKey(kind)) {
            COMPILED.put(
                    kind, new TaskProject(shared.resolve(kind.name()), kind).compiled().root());
        }
        TaskProject project = new TaskProject(COMPILED.get(kind), kind);
        Files.deleteIfExists(project.log());
        project.forkEvery = after("fork=", task).stream().mapToLong(Long::parseLong).sum();
        project.filter =
                new DescribedTests.Filter(
                        after("+", task),
                        after("!", task),
                        after("=", task),
                        after("version=", task).stream().findFirst().orElse("8.11.1"));
        List<String> groups = after("group=", task);
        Path suite =
                Files.writeString(
                        project.root().resolve("suite.xml"),
                        "<suite name='s'><test name='t'><classes><class name='shop.Child'/><class name='shop.Plain'/></classes></test></suite>");
        project.framework =
                switch (kind) {
                    case PLATFORM ->
                            new DescribedTests.Platform(groups, List.of(), List.of(), List.of());
                    case JUNIT4 -> new DescribedTests.JUnit4(groups, List.of());
                    case TESTNG ->
                            project.testNg(
                                    groups,
                                    task.equals("suite") ? List.of(suite) : List.of(),
                                    after("listener=", task));
                };
        return project;
    }

    private static List<String> after(String mark, String task) {
        return Stream.of(task.split(" "))
                .filter(word -> word.startsWith(mark))
                .map(word -> word.substring(mark.length()))
                .toList();
    }
}
