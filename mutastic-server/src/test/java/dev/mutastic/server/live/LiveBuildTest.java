package dev.mutastic.server.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.run.ListedMutant;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.server.compile.JavacBuild;
import dev.mutastic.session.Session;
import dev.mutastic.session.project.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveBuildTest {
    private static final Function<BuildTool, Output> SILENT =
            tool -> Output.events(tool, event -> {}, JavacBuild.QUIET);

    @TempDir Path folder;
    private JavacBuild build;
    private LiveBuild live;

    @BeforeEach
    void open() throws IOException {
        build =
                new JavacBuild(folder)
                        .save(
                                "lib/main/Rates.java",
                                "class Rates { int of(int n) { return n + 1; } }")
                        .save(
                                "app/main/Shop.java",
                                "class Shop { boolean isBig(int n) { return n > 10; } }");
        live = new LiveBuild(build, JavacBuild.QUIET);
    }

    @AfterEach
    void close() {
        live.close();
    }

    @Test
    void parametersHoldForOneCall() {
        assertThat(list(Map.of("excludes", "p.Shop")))
                .map(ListedMutant::module)
                .containsOnly("g:lib");
        assertThat(list(Map.of())).map(ListedMutant::module).containsOnly("g:lib", "g:app");
    }

    @Test
    void aCancelReachesAGoalThatHasNotBegunAndNoLaterCall() {
        assertThatThrownBy(
                        () ->
                                live.ask(
                                        Map.of(),
                                        SILENT,
                                        session -> {
                                            live.cancel();
                                            return session.list();
                                        }))
                .isInstanceOf(CancellationException.class);
        assertThat(list(Map.of())).isNotEmpty();
    }

    @Test
    void aGoalThatAnotherBuildDisturbedRunsAgainWithoutWhatItStored() {
        Path stored = build.root().resolve(".mutastic/state/cache/verdicts");
        Path shop = build.root().resolve("app/out/main/p/Shop.class");
        AtomicInteger attempts = new AtomicInteger();

        int answered =
                live.ask(
                        Map.of(),
                        SILENT,
                        session -> {
                            if (attempts.incrementAndGet() == 1) {
                                AtomicFile.write(stored, output -> output.write(1));
                                assertThat(shop.toFile().delete()).isTrue();
                            }
                            return attempts.get();
                        });

        assertThat(answered).isEqualTo(2);
        assertThat(shop).exists();
        assertThat(stored).doesNotExist();
    }

    private List<ListedMutant> list(Map<String, String> parameters) {
        return live.ask(parameters, SILENT, Session::list);
    }
}
