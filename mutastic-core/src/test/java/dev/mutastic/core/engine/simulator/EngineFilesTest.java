package dev.mutastic.core.engine.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.Result;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineFilesTest {
    @ParameterizedTest
    @CsvSource({"false, 1", "true, 2"})
    void aFileInAnEnginesSetUpLinksTestsOnlyIfTheProjectMayHaveUsedIt(
            boolean byProject, int linked) {
        Result cold = new Result();
        for (String id : List.of("[engine:e]", "[engine:e]/[class:A]", "[engine:e]/[class:B]")) {
            cold.nodes.add(MadeUpSuite.node(id));
        }
        RecordedSpan setUp = new RecordedSpan();
        setUp.owner = "[engine:e]";
        setUp.readFiles = List.of("failures.db");
        setUp.writtenFiles = setUp.readFiles;
        setUp.calledOutward = byProject;
        cold.spans.add(setUp);

        TestUnits tests = TestUnits.of(cold, Path.of(""), units -> new Result());
        TestUnit first = tests.all().get(0);

        assertThat(tests.withHistory(List.of(first))).hasSize(linked);
        assertThat(tests.state().resources(first)).containsExactly("failures.db");
    }
}
