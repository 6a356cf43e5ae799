package dev.mutastic.worker.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ProtocolTest {
    @Test
    void randomMessagesCrossTheWireUnchanged() throws IOException {
        Random random = new Random(1);
        for (int length : new int[] {0, 1, 7, 19_999, 20_000, 20_001, 70_000}) {
            Failure failure = new Failure();
            failure.detail = new String(random.ints(length, 0, 0x10000).toArray(), 0, length);
            failure.kind = Failure.Kind.values()[random.nextInt(Failure.Kind.values().length)];
            failure.mutantRan = random.nextBoolean();
            List<Object> message =
                    Arrays.asList(
                            failure,
                            null,
                            random.nextInt(),
                            random.nextDouble(),
                            random.ints(length % 100).toArray(),
                            Collections.singletonMap("key", random.nextLong()));
            ByteArrayOutputStream sent = new ByteArrayOutputStream();
            new Wire(new ByteArrayInputStream(new byte[0]), sent).send(message);

            Object received =
                    new Wire(new ByteArrayInputStream(sent.toByteArray()), sent)
                            .receive(List.class);

            assertThat(received).usingRecursiveComparison().isEqualTo(message);
        }
    }

    @Test
    void uniqueIdsSplitOnlyBetweenSegments() {
        String type = "[engine:e]/[class:a.B]";
        assertThat(UniqueIds.parent(type + "/[method:c(%5BI)]")).isEqualTo(type);
        assertThat(UniqueIds.parent("[engine:e]")).isEmpty();
        assertThat(UniqueIds.topLevel(type + "/[nested:C]/[method:d()]")).isEqualTo(type);
        assertThat(UniqueIds.topLevel(type)).isEqualTo(type);
        assertThat(UniqueIds.topLevel("[engine:e]")).isEqualTo("[engine:e]");
    }
}
