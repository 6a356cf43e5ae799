package dev.mutastic.core.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.model.Status;
import dev.mutastic.events.model.review.MutationResult.Miss;
import dev.mutastic.events.model.review.MutationResult.MutatedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileMutantsTest {
    @Test
    void aSourceIsKnownByItsNameOnlyIfItsFolderIsUnknown(@TempDir Path folder) throws IOException {
        Path root = folder.toRealPath();
        Path changed = Files.createFile(Files.createDirectory(root.resolve("kt")).resolve("A.kt"));
        Path namesake = Files.createFile(root.resolve("A.kt"));
        Set<Path> files = Set.of(changed);

        assertThat(FileMutants.among(files, changed)).contains(changed);
        assertThat(FileMutants.among(files, namesake)).isEmpty();
        assertThat(FileMutants.among(files, root.resolve("src/main/kotlin/A.kt")))
                .contains(changed);
        assertThat(FileMutants.among(files, root.resolve("src/main/kotlin/B.kt"))).isEmpty();
    }

    @Test
    void ofTheSkippedMutantsOnlyThoseThatCouldNotBeTriedAreMisses() {
        MutatedFile file =
                FileMutants.score(
                        "A.java",
                        List.of(
                                skipped("arid: logging"),
                                skipped("unviable: a loader rewrites it")),
                        ReviewPipelineTest.COMMANDS);

        assertThat(file.misses()).extracting(Miss::untried).containsExactly("a loader rewrites it");
        assertThat(file.score().reaches(1)).isFalse();
    }

    private static MutantResult skipped(String reason) {
        return MutantResult.blank()
                .with(MutantResult.ID, "m00000001")
                .with(MutantResult.STATUS, Status.IGNORED)
                .with(MutantResult.STATUS_REASON, reason)
                .with(MutantResult.LOCATION, new Location("A.java", 1, "A", "a()V", null))
                .with(
                        MutantResult.MUTATION,
                        new Mutation("+", "-", "", Mutation.Applied.toBytecode("")));
    }
}
