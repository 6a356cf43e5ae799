package dev.mutastic.core.incremental.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.PlainCommands;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartialRunTest {
    private final KeptNotices notices = new KeptNotices();
    @TempDir Path folder;
    private String main =
            """
            package shop;
            class Fees {
                static boolean free(int total) { return total >= 100; }
            }
            class Post {
                static int bonus;
                static boolean heavy(int grams) { return grams >= 20; }
                static boolean far(int miles) { return miles >= 50; }
            }
            """;
    private String tests =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import java.nio.file.*;
            import org.junit.jupiter.api.*;
            class FeesTest {
                @BeforeAll static void mark() throws Exception {
                    Files.write(Path.of("FeesTest-123456789"), new byte[0]);
                }
                @Test void free() { assertTrue(Fees.free(100)); }
            }
            class PostTest {
                @BeforeAll static void mark() throws Exception {
                    Files.write(Path.of("PostTest-123456789"), new byte[0]);
                }
                @Disabled @Test void off() {}
                @Test void heavy() { assertTrue(Post.heavy(20)); }
                @Test void far() { assertTrue(Post.far(90)); }
            }
            """;
    private final Map<String, String> verdicts = new TreeMap<>();
    private final List<String> classes = new ArrayList<>(List.of("shop.PostTest", "shop.FeesTest"));
    private int testCount;

    @AfterEach
    void nothingWasWarnedOf() {
        assertThat(notices.warnings).isEmpty();
    }

    @Test
    void anEditStartsOnlyTheClassesThatItCallsFor() throws IOException {
        assertThat(run()).containsExactly("FeesTest", "PostTest");

        main = main.replace(">= 100", ">= 99");
        assertThat(run()).containsExactly("FeesTest");
        assertThat(testCount).isEqualTo(3);
        assertThat(verdicts.values())
                .containsExactly(
                        "SURVIVED [shop.PostTest#far]",
                        "SURVIVED [shop.FeesTest#free]",
                        "KILLED [shop.PostTest#heavy]");

        tests =
                tests.replace(
                        "@Test void free", "@Test void more() { Post.heavy(1); }\n@Test void free");
        assertThat(run()).containsExactly("FeesTest");
        assertThat(testCount).isEqualTo(4);
        assertThat(verdicts)
                .containsEntry("heavy", "KILLED [shop.FeesTest#more, shop.PostTest#heavy]");

        Map<String, String> before = Map.copyOf(verdicts);
        assertThat(run()).isEmpty();
        assertThat(verdicts).isEqualTo(before);

        tests = tests.replace("Post.heavy(1);", "assertTrue(Post.far(50));");
        assertThat(run()).containsExactly("FeesTest");
        assertThat(verdicts)
                .containsEntry("far", "KILLED [shop.FeesTest#more, shop.PostTest#far]")
                .containsEntry("heavy", "KILLED [shop.PostTest#heavy]");

        main = main.replace(">= 99", ">= 101");
        assertThatThrownBy(this::run)
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("FeesTest#free");
    }

    @Test
    void aMissMeetsOnlyTheEditedClassUntilACatchIsLost() throws IOException {
        String plain = tests;
        run();

        tests =
                plain.replace(
                        "@Test void free", "@Test void more() { Post.far(50); }\n@Test void free");
        assertThat(run()).containsExactly("FeesTest");
        assertThat(verdicts)
                .containsEntry("far", "SURVIVED [shop.FeesTest#more, shop.PostTest#far]");

        tests = tests.replace("Post.far(50);", "assertTrue(Post.far(50));");
        assertThat(run()).containsExactly("FeesTest");
        assertThat(verdicts.get("far")).startsWith("KILLED");

        // What PostTest makes of the mutant is no longer stored.
        tests = plain;
        assertThat(run()).containsExactly("FeesTest", "PostTest");
        assertThat(verdicts).containsEntry("far", "SURVIVED [shop.PostTest#far]");
    }

    @Test
    void mutantsInInitialisersNeedNoWholeSuite() throws IOException {
        main +=
                "class Hours { static final boolean OPEN = open(9), LATE = late(20);"
                        + " static boolean open(int hour) { return hour >= 9; } static boolean late(int hour) { return hour >= 20; } }";
        tests =
                tests.replace(
                        "assertTrue(Post.far",
                        "assertTrue(Hours.OPEN); assertNotNull(Hours.LATE); assertTrue(Post.far");
        run();
        assertThat(verdicts)
                .containsEntry("open", "KILLED [shop.PostTest#far]")
                .containsEntry("late", "SURVIVED [shop.PostTest#far]");

        main = main.replace(">= 100", ">= 99");
        assertThat(run()).containsExactly("FeesTest");

        // This test only reads what the mutant built.
        tests = tests.replace("Fees.free(100)", "Fees.free(100) && Hours.LATE");
        assertThat(run()).containsExactly("FeesTest");
        assertThat(verdicts)
                .containsEntry("open", "KILLED [shop.PostTest#far]")
                .containsEntry("late", "KILLED [shop.PostTest#far]");
    }

    @Test
    void aMissThatLeavesAFieldChangedHoldsUntilATestReadsIt() throws IOException {
        main = main.replace("return miles >= 50;", "bonus = miles >= 90 ? 0 : 1; return true;");
        run();
        assertThat(verdicts.get("far")).startsWith("SURVIVED");

        main = main.replace(">= 100", ">= 99");
        assertThat(run()).containsExactly("FeesTest");

        tests = tests.replace("Fees.free(100)", "Fees.free(100) && Post.bonus == 0");
        assertThat(run()).containsExactly("FeesTest", "PostTest");
        assertThat(verdicts.get("far")).startsWith("KILLED");
    }

    @Test
    void aClassThatSetsUpTheJvmAlwaysStarts() throws IOException {
        tests =
                tests.replace("Fees.free(100)", "Fees.free(Integer.getInteger(\"total\", 100))")
                        + "class SaleTest { @Test void on() { System.setProperty(\"total\", \"900\"); } }";
        classes.add(0, "shop.SaleTest");
        run();

        // Alone, FeesTest would catch the mutant.
        main = main.replace("{ return total", "{ Math.abs(total); return total");
        assertThat(run()).containsExactly("FeesTest");
        assertThat(verdicts.get("free")).startsWith("SURVIVED");
    }

    @Test
    void aChangedInputStartsOnlyTheClassesThatAskedForIt() throws IOException {
        tests =
                tests.replace(
                        "Fees.free(100)", "Fees.free(Files.exists(Path.of(\"sale\")) ? 900 : 100)");
        run();
        assertThat(verdicts.get("free")).startsWith("KILLED");

        Files.createFile(folder.resolve("sale"));
        assertThat(run()).containsExactly("FeesTest");
        assertThat(verdicts.get("free")).startsWith("SURVIVED");
    }

    @Test
    void stateThatEditedCodeNewlyReadsBringsInTheWholeSuite() throws IOException {
        tests = tests.replace("assertTrue(Post.far", "Post.bonus = 1; assertTrue(Post.far");
        run();
        assertThat(verdicts.get("free")).startsWith("KILLED");

        // Alone, FeesTest would pass and catch the mutant.
        main = main.replace("total >=", "total + Post.bonus >=");
        assertThat(run()).containsExactly("FeesTest", "PostTest");
        assertThat(verdicts.get("free")).startsWith("SURVIVED");
    }

    @Test
    void anEditThatEnablesASkippedTestIsSeen() throws IOException {
        main += "class Flags { static boolean on() { return false; } }";
        String skipped =
                """
                static boolean on() { return Flags.on(); }
                @org.junit.jupiter.api.condition.EnabledIf("on")
                @Test void edge() { assertTrue(Post.far(50)); }
                """;
        tests = tests.replace("@Test void far", skipped + "@Test void far");
        run();
        assertThat(verdicts.get("far")).startsWith("SURVIVED");

        main = main.replace("return false", "return true");
        run();
        assertThat(verdicts.get("far")).startsWith("KILLED");
    }

    /** The test classes that it started. */
    private List<String> run() throws IOException {
        SnippetProject project = SnippetProject.in(folder, "Fees", main, tests);
        RunRequest request =
                new RunRequest(
                        project.layout(),
                        List.of(project.setup().withTestClasses(classes)),
                        false,
                        MutantSelection.of(Operators.select(List.of("mutastic/boundary"))),
                        Narrowing.NONE,
                        new EngineSettings(1, Isolation.AUTO, 1, false, Rechecks.NONE),
                        0,
                        PlainCommands.NONE,
                        SuggestSettings.PLAIN,
                        Ignores.NONE);
        verdicts.clear();
        new MutationRun(request, notices)
                .withCache(new CacheSettings(folder.resolve("cache"), folder, "environment"))
                .run(this::note);
        List<String> started = new ArrayList<>();
        for (String name : List.of("FeesTest", "PostTest")) {
            if (Files.deleteIfExists(folder.resolve(name + "-123456789"))) {
                started.add(name);
            }
        }
        return started;
    }

    private void note(Event<?> event) {
        if (event instanceof MutantResult result) {
            verdicts.put(
                    result.location().method().split("\\(", 2)[0],
                    result.status() + " " + new TreeSet<>(result.coveredBy()));
        } else if (event instanceof RunFinished finished) {
            testCount = finished.get(RunFinished.TESTS);
        }
    }
}
