package dev.mutastic.aggregator.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.event.EventJson;
import dev.mutastic.core.event.Ghost;
import dev.mutastic.core.event.RunFinished;
import dev.mutastic.core.event.Tally;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class GhostMergeTest {
    private static final RunFinished NONE =
            RunFinished.of(Tally.NONE, 0)
                    .withJdk(17)
                    .with(RunFinished.TESTS, 0)
                    .with(RunFinished.WORKERS, 1)
                    .with(RunFinished.WORKERS_STARTED, 1)
                    .with(RunFinished.COVERAGE_MS, 0L)
                    .with(RunFinished.DURATION_MS, 0L);

    private static Ghost ghostIn(String file) {
        return new Ghost(
                "g1",
                true,
                Ghost.Outcome.PASSED_UNSEEN,
                file,
                3,
                "Bean",
                "reset",
                "size",
                "call",
                Ghost.Rule.SIBLING_FIELDS,
                4,
                List.of(new Ghost.Peer("setName", 9, "")),
                List.of("BeanTest#resets"),
                null,
                "text");
    }

    private static RunFinished readBack(String module) throws IOException {
        byte[] line =
                EventJson.toLine(NONE.with(RunFinished.GHOSTS, List.of(ghostIn("Bean.java"))));
        return (RunFinished)
                new Rebase(module, module + "/")
                        .apply(Objects.requireNonNull(EventJson.fromLine(line)));
    }

    @Test
    void modulesAndShardsKeepEveryGhost() throws IOException {
        Endings endings = new Endings(List.of(readBack("web"), NONE, readBack("core")));
        List<Ghost> both = List.of(ghostIn("core/Bean.java"), ghostIn("web/Bean.java"));
        assertThat(endings.asModules().get(RunFinished.GHOSTS)).isEqualTo(both);
        assertThat(endings.asShards().get(RunFinished.GHOSTS)).isEqualTo(both);
    }

    @Test
    void aRunThatSoughtNoneHasNoList() {
        assertThat(new Endings(List.of(NONE)).asModules().get(RunFinished.GHOSTS)).isNull();
    }
}
