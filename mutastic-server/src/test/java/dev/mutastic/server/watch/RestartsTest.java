package dev.mutastic.server.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RestartsTest {
    private static final Set<Path> CODE = Set.of(Path.of("Shop.java"));
    private static final Set<Path> DATA = Set.of(Path.of("seen.txt"));

    private final Restarts restarts = new Restarts(CODE::contains);

    @Test
    void codeCancelsEveryRunAndDataOnlyOneInARow() {
        assertThat(restarts.cancelFor(Set.of())).isFalse();
        assertThat(restarts.cancelFor(DATA)).isTrue();
        restarts.cancelled(DATA, DATA);
        assertThat(restarts.cancelFor(DATA)).isFalse();
        assertThat(restarts.cancelFor(CODE)).isTrue();
        restarts.cancelled(CODE, CODE);
        assertThat(restarts.cancelFor(CODE)).isTrue();

        restarts.finished(Set.of());
        assertThat(restarts.cancelFor(DATA)).isTrue();
    }

    @Test
    void codeThatATestWroteCancelsNoMoreUntilAPersonEditsIt() {
        restarts.cancelled(CODE, Set.of());
        assertThat(restarts.cancelFor(CODE)).isFalse();

        restarts.edited(List.copyOf(CODE));
        assertThat(restarts.cancelFor(CODE)).isTrue();
    }

    @Test
    void dataThatChangesInEveryRunWaitsLongerEachTime() {
        assertThat(Stream.generate(() -> restarts.finished(DATA).toSeconds()).limit(4))
                .containsExactly(0L, 0L, 8L, 16L);
        assertThat(restarts.finished(CODE)).isZero();
    }
}
