package dev.mutastic.worker.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StateTest {
    private static final Object[] SHARED = {"a", new int[1], ""};

    @Test
    void noticesOnlyChangedContents() {
        SHARED[2] = SHARED;
        Statics.start(Collections.singletonList("SHARED"));
        Statics.follow(new Statics.Watch(StateTest.class.getClassLoader()));

        Statics.read(StateTest.class, 0);
        assertThat(Statics.take().changed).isEmpty();

        Statics.read(StateTest.class, 0);
        ((int[]) SHARED[1])[0]++;
        assertThat(Statics.take().changed).containsExactly(0);
    }

    @Test
    void guardsTheProjectAndItsClassesButNotItsBuildFolder(@TempDir Path folder)
            throws IOException {
        Path project = folder.toRealPath();
        Path build = Files.createDirectory(project.resolve("target"));
        Path classes = Files.createDirectory(build.resolve("classes"));
        Path source = Files.createFile(project.resolve("A.java"));
        DeletionGuard guard =
                new DeletionGuard(
                        build.toString(),
                        project.toString(),
                        Collections.singleton(classes.toString()),
                        Collections.emptyList());

        assertThat(guard.allows(source)).isFalse();
        assertThat(guard.allows(project)).isFalse();
        assertThat(guard.allows(Files.createFile(build.resolve("out")))).isTrue();
        assertThat(DeletionGuard.locate(build.resolve("../A.java"))).isEqualTo(source);
        assertThat(guard.allows(Files.createFile(classes.resolve("A.class")))).isFalse();
    }
}
