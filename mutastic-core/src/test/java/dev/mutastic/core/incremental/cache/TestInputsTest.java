package dev.mutastic.core.incremental.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.incremental.impact.Input;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.worker.agent.InputKind;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test of the snippet has a method to itself, whose one mutant it catches if it finds 50. */
class TestInputsTest {
    private static final String HEAD =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import java.io.*;
            import java.net.*;
            import java.nio.file.*;
            import org.junit.jupiter.api.*;
            class FeesTest {
                static int number(String file) throws IOException {
                    return Integer.parseInt(Files.readString(Path.of(file)));
                }
            """;

    private final KeptNotices notices = new KeptNotices();
    private final Map<String, String> variables = new HashMap<>(System.getenv());
    private final Map<String, String> verdicts = new TreeMap<>();
    private final Map<String, String> bodies = new TreeMap<>();

    @TempDir Path temporary;
    private Path folder;
    private String others = "";
    private List<Path> otherModules = List.of();

    @BeforeEach
    void aTestThatAsksForNothing() throws IOException {
        folder = Files.createDirectories(temporary.resolve("first/project"));
        finds("plain", "50");
    }

    @Test
    void aChangedFileOrVariableReopensTheVerdictsOfTheTestsThatAskedForIt() throws IOException {
        finds("listed", "new File(\"cases\").list().length + 49");
        finds("absent", "Files.exists(Path.of(\"flag\")) ? 90 : 50");
        finds("size", "(int) Files.size(Path.of(\"sized.txt\")) + 49");
        finds("time", "(int) (new File(\"dated.txt\").lastModified() / 1000)");
        finds("beside", "number(\"../total.txt\")");
        finds("jar", "new java.util.zip.ZipFile(\"data.jar\").size() + 49");
        finds("variable", "Integer.parseInt(System.getenv(\"APP_\".concat(\"TOTAL\")))");
        finds("map", "System.getenv().containsKey(\"APP_NEW\") ? 90 : 50");
        finds("all", "System.getenv().toString().contains(\"hush\") ? 50 : 90");
        finds("early", "Early.TOTAL");
        finds("late", "Early.TOTAL");
        finds("oneVariable", "System.getenv().get(\"APP_SAME\") == null ? 50 : 90");
        finds("untouched", "number(\"same.txt\")");
        finds(
                "own",
                "number(Files.writeString(Files.createTempFile(dir, \"a\", \"\"), \"50\") + \"\")");
        bodies.put("mutated", "if (!Fees.mutated(50)) { assertEquals(7, number(\"spare.txt\")); }");
        others =
                """
                class Early {
                    static final int TOTAL = (int) new java.io.File("early.txt").length() + 49;
                }
                """;
        writeInputs(false);
        run();
        assertThat(verdicts.values()).containsOnly("KILLED");

        Path moved = temporary.resolve("elsewhere/deeper");
        Files.createDirectories(moved.getParent());
        folder = Files.move(folder.getParent(), moved).resolve("project");
        assertThat(run()).isEmpty();

        writeInputs(true);
        assertThat(run())
                .containsExactlyInAnyOrder(
                        "listed",
                        "absent",
                        "size",
                        "time",
                        "beside",
                        "jar",
                        "variable",
                        "map",
                        "all",
                        "early",
                        "late",
                        "mutated")
                .allMatch(name -> verdicts.get(name).equals("SURVIVED"));
        assertThat(notices.infos).anyMatch(line -> line.contains("are not reused: "));
    }

    @Test
    void aClassOfWhichNoCodeRunsCountsForTheTestsThatLookAtIt() throws IOException {
        String named =
                "Class.forName(\"shop.\".concat(\"%s\"), false, getClass().getClassLoader())";
        finds("fields", named.formatted("Quiet") + ".getDeclaredFields().length + 50");
        finds("bytes", "Files.readAllBytes(Path.of(\"classes/shop/Data.class\")).length % 1 + 50");
        finds("line", "Lines.here() > 0 ? 50 : 90");
        bodies.put(
                "missing",
                "try { %s; } catch (ClassNotFoundException e) { assertTrue(Fees.missing(50)); }"
                        .formatted(named.formatted("Added")));
        String lines =
                "class Lines { static int here() { return new Error().getStackTrace()[0].getLineNumber(); } }";
        others = "class Quiet {} class Data {}" + lines;
        run();
        assertThat(run()).isEmpty();

        others = "class Quiet { int one; } class Added {}\nclass Data {}" + lines;
        assertThat(run()).containsExactly("bytes", "fields", "line", "missing");
        assertThat(verdicts)
                .containsEntry("fields", "SURVIVED")
                .containsEntry("missing", "NO_COVERAGE");
    }

    @Test
    void whatALibraryReadOnceCountsForTheTestsThatUseALibraryLater() throws IOException {
        String level = "java.util.logging.Logger.getLogger(\"\").getLevel().intValue()";
        finds("first", level);
        finds("second", level);
        variables.put("JAVA_TOOL_OPTIONS", "-Djava.util.logging.config.file=log.properties");
        Files.writeString(folder.resolve("log.properties"), ".level=50");
        run();

        Files.writeString(folder.resolve("log.properties"), ".level=90");
        assertThat(run()).contains("first", "second");
        assertThat(verdicts).containsEntry("first", "SURVIVED").containsEntry("second", "SURVIVED");
    }

    @Test
    void aChangedResourceReopensOnlyTheVerdictsOfTheTestsThatReadIt() throws IOException {
        String bundle =
                "Integer.parseInt(java.util.ResourceBundle.getBundle(\"rates\").getString(\"n\"))";
        finds("read", "Resource.number(\"/own.txt\")");
        finds("inJar", "Resource.number(\"/packed.txt\")");
        finds("untouched", "Resource.number(\"/same.txt\")");
        finds("keptFirst", "Kept.total()");
        finds("keptSecond", "Kept.total()");
        finds("bundleFirst", bundle);
        finds("bundleSecond", bundle);
        finds("absent", "FeesTest.class.getResource(\"/sale.txt\") == null ? 50 : 90");
        String readers =
                """
                class Resource {
                    static int number(String name) throws Exception {
                        try (var input = Resource.class.getResourceAsStream(name)) {
                            return Integer.parseInt(new String(input.readAllBytes()));
                        }
                    }
                }
                class Kept {
                    static final ThreadLocal<Integer> TOTAL = ThreadLocal.withInitial(() ->
                            new java.util.Scanner(Kept.class.getResourceAsStream("/kept.txt")).nextInt());
                    static int total() { return TOTAL.get(); }
                }
                class Version { static final String BUILT = "monday"; }
                """;
        others = readers;
        Path classes = Files.createDirectories(folder.resolve("classes"));
        for (String name : List.of("own.txt", "same.txt", "kept.txt", "build.txt")) {
            Files.writeString(classes.resolve(name), "50");
        }
        Files.writeString(classes.resolve("rates.properties"), "n=50");
        packOtherModule("50", "monday");
        run();
        assertThat(verdicts.values()).containsOnly("KILLED");

        Files.writeString(classes.resolve("build.txt"), "tuesday");
        packOtherModule("50", "tuesday");
        assertThat(run()).isEmpty();
        assertThat(notices.details).anyMatch(line -> line.startsWith("Nothing has changed"));
        assertThat(notices.infos).isEmpty();

        others = readers.replace("monday", "tuesday");
        Files.writeString(classes.resolve("own.txt"), "90");
        packOtherModule("90", "tuesday");
        assertThat(run())
                .containsExactly("inJar", "read")
                .allMatch(name -> verdicts.get(name).equals("SURVIVED"));

        Files.writeString(classes.resolve("kept.txt"), "90");
        Files.writeString(classes.resolve("rates.properties"), "n=90");
        List<String> keeping = List.of("keptFirst", "keptSecond", "bundleFirst", "bundleSecond");
        assertThat(run()).containsAll(keeping).doesNotContain("plain");
        assertThat(keeping).allMatch(name -> verdicts.get(name).equals("SURVIVED"));
        assertThat(notices.infos)
                .last()
                .isEqualTo(
                        "Some verdicts are not reused: the resource kept.txt changed; the resource rates.properties changed.");

        notices.infos.clear();
        Files.writeString(classes.resolve("sale.txt"), "");
        run();
        assertThat(verdicts).containsEntry("absent", "SURVIVED");
        assertThat(notices.infos)
                .containsExactly("No verdict is reused: the resource sale.txt is new.");
    }

    @Test
    void whatRestsOnAProcessAnotherServerOrNativeCodeIsNeverReused() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            String connect = "new Socket(InetAddress.getLoopbackAddress(), %s).isClosed() ? 0 : 50";
            finds("server", connect.formatted(server.getLocalPort()));
            bodies.put(
                    "ownServer",
                    "try (var own = new ServerSocket(0)) { assertTrue(Fees.ownServer(%s)); }"
                            .formatted(connect.formatted("own.getLocalPort()")));
            finds(
                    "process",
                    "new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\", \"-version\").start().waitFor() + 50");
            bodies.put(
                    "loaded",
                    "assertThrows(LinkageError.class, () -> System.loadLibrary(\"fees\")); assertTrue(Fees.loaded(50));");
            run();

            assertThat(run()).containsExactly("loaded", "process", "server");
            assertThat(notices.infos)
                    .anyMatch(
                            line ->
                                    line.contains(
                                            "tests start the process java; tests reach localhost:"));
        }
    }

    @Test
    void theDateIsAnInputOfTheTestsThatReadTheClock() throws IOException {
        finds("today", "java.time.LocalDate.now().getYear() > 0 ? 50 : 90");
        run();

        Store store = new Store(settings(), "g:shop", notices);
        StoreContents stored = store.read().get(0);
        int date =
                List.copyOf(stored.parts().keySet()).indexOf(new Input(InputKind.DATE, "").key());
        assertThat(stored.entries())
                .filteredOn(entry -> BitSet.valueOf(entry.parts()).get(date))
                .extracting(entry -> entry.caught().test())
                .containsExactly("shop.FeesTest#today");
    }

    private void finds(String name, String total) {
        bodies.put(name, "assertTrue(Fees.%s(%s));".formatted(name, total));
    }

    private void writeInputs(boolean changed) throws IOException {
        Files.createDirectories(folder.resolve(changed ? "cases/two" : "cases/one"));
        Files.writeString(folder.resolve(changed ? "flag" : "other"), "");
        Files.writeString(folder.resolve("sized.txt"), changed ? "ab" : "a");
        Files.writeString(folder.resolve("early.txt"), changed ? "ab" : "a");
        Files.writeString(folder.resolve("../total.txt"), changed ? "90" : "50");
        Files.writeString(folder.resolve("spare.txt"), changed ? "7" : "8");
        Files.writeString(folder.resolve("same.txt"), "50");
        Files.setLastModifiedTime(
                Files.writeString(folder.resolve("dated.txt"), ""),
                FileTime.fromMillis(changed ? 90_000 : 50_000));
        try (var jar = new ZipOutputStream(Files.newOutputStream(folder.resolve("data.jar")))) {
            for (String name : changed ? List.of("a", "b") : List.of("a")) {
                jar.putNextEntry(new ZipEntry(name));
            }
        }
        variables.put("APP_TOTAL", changed ? "90" : "50");
        variables.put(changed ? "APP_NEW" : "APP_OLD", "");
        variables.put("APP_SECRET", changed ? "loud" : "hush");
    }

    private void packOtherModule(String total, String built) throws IOException {
        otherModules = List.of(folder.resolve("other.jar"));
        try (var jar = new ZipOutputStream(Files.newOutputStream(otherModules.get(0)))) {
            for (var entry : Map.of("packed.txt", total, "git.properties", built).entrySet()) {
                jar.putNextEntry(new ZipEntry(entry.getKey()));
                jar.write(entry.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private CacheSettings settings() {
        return new CacheSettings(folder.resolve("cache"), folder, Map.of(), otherModules);
    }

    /** The methods whose verdicts it did not reuse. */
    private List<String> run() throws IOException {
        StringBuilder main = new StringBuilder("package shop;\nclass Fees {\n");
        StringBuilder tests = new StringBuilder(HEAD);
        bodies.forEach(
                (name, body) -> {
                    main.append("static boolean %s(int n) { return n >= 50; }\n".formatted(name));
                    String dir =
                            name.equals("own") ? "@org.junit.jupiter.api.io.TempDir Path dir" : "";
                    tests.append(
                            "@Test void %s(%s) throws Exception { %s }\n"
                                    .formatted(name, dir, body));
                });
        SnippetProject project =
                SnippetProject.in(folder, "Fees", main + "}\n" + others, tests + "}")
                        .with(variables)
                        .using(otherModules);
        List<Event<?>> events = new ArrayList<>();
        new MutationRun(project.boundaryRun(Rechecks.NONE), notices)
                .withCache(settings())
                .repeatingIfUnchanged(new StoredEventsFile(settings().folder(), "g:shop", notices))
                .run(events::add);
        List<String> reopened = new ArrayList<>();
        for (Event<?> event : events) {
            if (event instanceof MutantResult result) {
                String method = result.location().method().split("\\(", 2)[0];
                verdicts.put(method, result.status().name());
                if (result.get(MutantResult.CACHED) == null) {
                    reopened.add(method);
                }
            }
        }
        return reopened.stream().sorted().toList();
    }
}
