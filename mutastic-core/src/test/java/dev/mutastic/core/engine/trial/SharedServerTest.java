package dev.mutastic.core.engine.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.coverage.Coverage;
import dev.mutastic.core.engine.coverage.CoveragePass;
import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedServerTest {
    private static final String MAIN =
            """
            package shop;
            public class Pool {
                private static java.net.Socket kept;
                static void send(int port) throws Exception {
                    if (kept == null) kept = new java.net.Socket("127.0.0.1", port);
                    kept.getOutputStream().write(1);
                }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import java.net.*;
            import java.nio.channels.*;
            import org.junit.jupiter.api.*;
            class PoolTest {
                static final int PORT = %d;
                @Test void connects() throws Exception { Pool.send(PORT); }
                @Test void usesNoServer() {}
                @Test void reuses() throws Exception { Pool.send(PORT); }
                @Test void startsItsOwn() throws Exception {
                    try (var own = new ServerSocket(0, 9, InetAddress.getLoopbackAddress());
                            var client = new Socket("127.0.0.1", own.getLocalPort())) {
                        client.getOutputStream().write(1);
                    }
                }
                @Test void usesAChannel() throws Exception {
                    SocketChannel.open(new InetSocketAddress("127.0.0.1", PORT)).close();
                }
            }
            """;

    @Test
    void justTheTestsThatTalkToAnOutsideServerNeedItsLock(@TempDir Path folder)
            throws IOException, WorkerLost {
        try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"))) {
            SnippetProject pool =
                    SnippetProject.in(folder, "Pool", MAIN, TESTS.formatted(server.getLocalPort()));
            Path classes = pool.layout().classes().get(0);
            Instrumenter instrumenter =
                    new Instrumenter(
                            CompiledClasses.read(List.of(classes)),
                            List.of(),
                            ProjectClasses.of(List.of(pool.setup()), List.of(classes)));
            try (Workers workers = new Workers(pool.layout(), List.of(pool.setup()))) {
                workers.classes().use(instrumenter);
                Coverage coverage =
                        new CoveragePass(
                                        workers.start(pool.setup(), 1),
                                        () -> workers.startPlain(pool.setup(), 1),
                                        instrumenter,
                                        folder,
                                        true,
                                        Map.of())
                                .run(false, cold -> {})
                                .orElseThrow()
                                .coverage();

                assertThat(coverage.units())
                        .filteredOn(
                                unit ->
                                        coverage.testUnits().state().resources(unit).stream()
                                                .anyMatch(Locks::isServer))
                        .extracting(TestUnit::name)
                        .containsExactlyInAnyOrder(
                                "shop.PoolTest#connects",
                                "shop.PoolTest#reuses",
                                "shop.PoolTest#usesAChannel");
            }
        }
    }

    @Test
    void aServerStaysLockedBetweenTheTrialsOfOneMutant() {
        Locks resources = new Locks();
        Object one = new Object();
        Object two = new Object();
        resources.acquire(one, Set.of("server db:5432", "/a/file"));
        resources.releaseAllButServers(one);

        assertThat(resources.tryAcquire(two, "/a/file")).isTrue();
        assertThat(resources.tryAcquire(two, "server 10.0.0.1:5432")).isFalse();
        resources.releaseAll(one);
        assertThat(resources.tryAcquire(two, "server 10.0.0.1:5432")).isTrue();
    }
}
