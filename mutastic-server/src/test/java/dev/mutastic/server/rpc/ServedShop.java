package dev.mutastic.server.rpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.model.SourceFiles;
import dev.mutastic.server.compile.JavacBuild;
import dev.mutastic.server.live.LiveBuild;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The project that both servers are tested on. */
public final class ServedShop {
    public static final String PRICING = "app/src/main/java/p/Pricing.java";
    public static final String STOCK = "app/src/main/java/p/Stock.java";
    public static final String TEST = "app/src/test/java/p/PricingTest.java";

    private final Path root;
    private final JavacBuild build;

    /** The tests miss the boundary of {@code Pricing}, and do not reach {@code Stock}. */
    public ServedShop(Path folder) throws IOException {
        build = new JavacBuild(folder.resolve("project"));
        build.options.addAll(List.of("-encoding", "UTF-8"));
        build.settings.putAll(Map.of("threshold", "90", "suggestBudget", "60000"));
        root = build.root();
        write(
                PRICING,
                """
                package p;

                public class Pricing {
                    public static int discount(int total) {
                        /* é😀 */ return total >= 100 ? 10 : 0;
                    }
                }
                """);
        write(
                STOCK,
                IntStream.range(0, 6)
                        .mapToObj(
                                n ->
                                        "    public static boolean fits%s(int n) { return n > 1%s; }\n"
                                                .formatted(n, n))
                        .collect(
                                Collectors.joining(
                                        "", "package p;\n\npublic class Stock {\n", "}\n")));
        write(
                TEST,
                """
                package p;

                import static org.junit.jupiter.api.Assertions.assertEquals;

                import org.junit.jupiter.api.Test;

                class PricingTest {
                    @Test
                    void discounts() {
                        System.out.println("Not for the client");
                        assertEquals(10, Pricing.discount(250));
                        assertEquals(0, Pricing.discount(50));
                    }
                }
                """);
    }

    public Path file(String name) {
        return root.resolve(name);
    }

    public void write(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.writeString(file(name), text);
    }

    /** Adds a method to the test class. */
    public void paste(String method) throws IOException {
        String text = Files.readString(file(TEST));
        write(TEST, text.substring(0, text.lastIndexOf('}')) + method + "\n}\n");
    }

    /** Adds a test that never ends. What this returns waits for that test, and gives its JVM. */
    public Supplier<ProcessHandle> pasteEndlessTest() throws IOException {
        Path note = root.resolveSibling("pid");
        paste(
                """
                @Test void waits() throws Exception {
                    java.nio.file.Files.writeString(java.nio.file.Path.of("%s"), ProcessHandle.current().pid() + "\\n");
                    Thread.sleep(Long.MAX_VALUE);
                }"""
                        .formatted(note.toString().replace('\\', '/')));
        return () -> {
            while (!SourceFiles.read(note, StandardCharsets.UTF_8).endsWith("\n")) {
                LockSupport.parkNanos(20_000_000);
                assertThat(Thread.currentThread().isInterrupted()).isFalse();
            }
            return ProcessHandle.of(
                            Long.parseLong(SourceFiles.read(note, StandardCharsets.UTF_8).strip()))
                    .orElseThrow();
        };
    }

    public LiveBuild live() {
        return new LiveBuild(build, JavacBuild.QUIET);
    }
}
