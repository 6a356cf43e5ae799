package dev.mutastic.maven.build;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.junit.jupiter.api.Test;

class BuildCacheTest {
    private static final String SKIP_SAVE = "maven.build.cache.skipSave";

    @SuppressWarnings("deprecation")
    private final MavenSession session =
            new MavenSession(
                    null,
                    null,
                    new DefaultMavenExecutionRequest(),
                    new DefaultMavenExecutionResult());

    @Test
    void savingStopsForThisBuildAloneAndTheTestsGetNoNewProperty() {
        BuildCache.stopSaving(session);

        assertThat(session.getSystemProperties()).containsEntry(SKIP_SAVE, "true");
        assertThat(session.getUserProperties()).isEmpty();
        assertThat(System.getProperty(SKIP_SAVE)).isNull();
    }

    @Test
    void theCommandLineCannotMakeAVerdictBeStored() {
        session.getUserProperties().setProperty(SKIP_SAVE, "false");

        BuildCache.stopSaving(session);

        assertThat(session.getUserProperties()).containsEntry(SKIP_SAVE, "true");
    }
}
