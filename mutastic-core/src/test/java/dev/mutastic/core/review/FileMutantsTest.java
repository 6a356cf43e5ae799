package dev.mutastic.core.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.model.Status;
import dev.mutastic.events.model.review.MutationResult.Miss;
import dev.mutastic.events.model.review.MutationResult.MutatedFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileMutantsTest {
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
