package dev.mutastic.worker.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StateTest {
    private static final Object[] SHARED = {"a", new int[1], ""};
    private static int[] filled;
    @TempDir private static Path injected;

    @Test
    void noticesOnlyChangedContents() {
        SHARED[2] = SHARED;
        Statics.start(Collections.singletonList("StateTest.SHARED"));
        Statics.follow(new Statics.Watch(StateTest.class.getClassLoader()));

        Statics.read(StateTest.class, 0);
        assertThat(Statics.take().changed).isEmpty();

        Statics.read(StateTest.class, 0);
        ((int[]) SHARED[1])[0]++;
        assertThat(Statics.take().changed).containsExactly(0);
    }

    @Test
    void aFixtureIsDisturbedOnlyByATest() {
        Statics.start(Arrays.asList("StateTest.filled", "StateTest.injected"));
        Statics.follow(new Statics.Watch(StateTest.class.getClassLoader()));

        assertThat(taskWithFixtures(() -> {}).disturbed).isEmpty();
        assertThat(taskWithFixtures(() -> {}).changed).containsExactly(0);
        assertThat(taskWithFixtures(() -> filled[0]--).disturbed).containsExactly(0);
        assertThat(taskWithFixtures(() -> injected = injected.resolve("more")).changed).contains(1);
    }

    /** The set-up gives each field a value that it has not had. */
    private static Statics.Taken taskWithFixtures(Runnable test) {
        injected = injected.resolve("next");
        Statics.write(StateTest.class, 0);
        filled = new int[] {injected.getNameCount()};
        Statics.setUp();
        Statics.read(StateTest.class, 1);
        test.run();
        Statics.testsEnded();
        Statics.tornDown();
        return Statics.take();
    }
}
