package dev.mutastic.core.engine.flaky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.engine.coverage.TestUnits;
import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.SuiteState;
import dev.mutastic.core.engine.trial.TestJvms;
import dev.mutastic.core.engine.trial.Trial;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import dev.mutastic.worker.protocol.TestNode;
import dev.mutastic.worker.protocol.UniqueIds;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FailedControlsTest {
    private static final String ID = "[engine:any]/[class:OrdersTest]";

    private final FlakyTests flaky = new FlakyTests();
    private final TestUnits tests =
            TestUnits.of(usingAServer(), Path.of(""), again -> new Result());
    private final Failure failure = new Failure();
    private int failuresLeft;

    @Test
    void aTestThatAlwaysFailsOnWhatAServerHoldsIsNotFlaky() {
        failuresLeft = Integer.MAX_VALUE;

        assertThatThrownBy(this::leaveOut)
                .hasMessageContainingAll(
                        "OrdersTest passed at first", "server db:5432", "Reset that data");
        assertThat(flaky.leftOut()).isEmpty();
    }

    @Test
    void oneThatPassesAgainIs() {
        failuresLeft = 2;

        leaveOut();

        assertThat(flaky.leftOut()).containsExactly("OrdersTest");
    }

    private void leaveOut() {
        failure.id = ID;
        failure.test = "OrdersTest";
        Lane lane =
                new Lane(
                        new SuiteState(tests, Set.of(), true, true), number -> new FailingJvm(), 1);
        new FailedControls(tests, flaky).leaveOut(lane, failure);
    }

    private static Result usingAServer() {
        Result cold = new Result();
        for (String id : List.of(UniqueIds.parent(ID), ID)) {
            TestNode node = new TestNode();
            node.id = id;
            node.parent = UniqueIds.parent(id);
            node.started = true;
            cold.nodes.add(node);
        }
        RecordedSpan span = new RecordedSpan();
        span.owner = ID;
        span.writtenFiles.add("server db:5432");
        cold.spans.add(span);
        return cold;
    }

    private final class FailingJvm implements TestJvms.Jvm {
        @Override
        public Result run(Trial trial, Task.State classes, FileAccess access) {
            Result result = new Result();
            if (failuresLeft-- > 0) {
                result.failures.add(failure);
            }
            return result;
        }

        @Override
        public void endApplication() {}

        @Override
        public Set<String> blockedOn() {
            return Set.of();
        }

        @Override
        public void finish() {}

        @Override
        public void close() {}
    }
}
