package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.store.OracleGraphFile;
import dev.mutastic.events.OracleGraph;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OraclesTest {
    private static final Gate GATE = Gate.of(0);
    private static final List<String> WEAK = List.of("ATest#runs", "ATest#runs");
    private static final OracleTotals BOTH =
            new OracleTotals(2, 0, 2, 50.0, List.of(), WEAK, List.of());

    @TempDir Path temp;

    @Test
    void modulesAddUpAndTheirGraphsStayApart() throws IOException {
        SampleReactor build = checkout("here");

        assertThat(build.run(GATE, Format.AGENT).finished().get(RunFinished.ORACLES))
                .isEqualTo(BOTH);

        assertThat(build.output()).contains("oracle coverage 50%", "2 tests with no assertion");
        assertThat(build.events()).noneMatch(OraclesFinished.class::isInstance);
        assertThat(graphOf(build).read().orElseThrow().edges())
                .containsExactly(
                        new OracleGraph.Edge("ATest#sums/v1", "A.sum"),
                        new OracleGraph.Edge("ATest#sums/v1'", "A.sum"));
        build.merged().discardResults();
        assertThat(graphOf(build).path()).doesNotExist();
    }

    @Test
    void shardsCountEachTestOnceAndOneGraphWillDo() throws IOException {
        SampleReactor first = checkout("shards/1");
        first.run(GATE, Format.HUMAN, 1, 2);
        checkout("shards/2").run(GATE, Format.HUMAN, 2, 2);
        Files.writeString(graphOf(first).path(), "{\"tests\":[");
        SampleReactor here = checkout("here");

        RunFinished merged =
                here.merged()
                        .ofShards(temp.resolve("shards"), GATE, Format.HUMAN, here.console())
                        .finished();

        assertThat(merged.get(RunFinished.ORACLES)).isEqualTo(BOTH);
        assertThat(graphOf(here).read().orElseThrow().tests()).hasSize(4);
    }

    private SampleReactor checkout(String folder) throws IOException {
        SampleReactor build = new SampleReactor(temp.resolve(folder));
        build.graded = true;
        build.module("a", Status.KILLED, Status.KILLED);
        build.module("b", Status.KILLED, Status.KILLED);
        return build;
    }

    private static OracleGraphFile graphOf(SampleReactor build) {
        return new OracleGraphFile(build.stream("").getParent());
    }
}
