package dev.mutastic.core.engine.reference;

import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.core.engine.workers.ClassCopies;
import dev.mutastic.core.mutants.Mutant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The mutants that some test cannot be given, so that passing every test does not make a miss. */
final class UnseenMutants {
    private final ClassCopies copies;
    private final Map<Mutant, String> inScripts = new IdentityHashMap<>();

    UnseenMutants(ClassCopies copies) {
        this.copies = copies;
    }

    /**
     * For tests whose scripts go without the stand-ins: finds what more runs when they get them.
     */
    void findInScripts(List<Mutant> mutants, ForkedTests.OnCopy runner, Path classes)
            throws IOException {
        SiteMarks with = marks(mutants, runner, classes, true);
        SiteMarks without = marks(mutants, runner, classes, false);
        for (int number = 0; number < mutants.size(); number++) {
            if (!without.testsThatReach(number).containsAll(with.testsThatReach(number))) {
                inScripts.put(mutants.get(number), StandInFiles.NOT_THROUGH_SCRIPTS);
            }
        }
    }

    Optional<String> obstacle(Mutant mutant) {
        return mutant.copies().stream()
                .flatMap(copy -> copies.obstacle(copy.site().owner().file()).stream())
                .findFirst()
                .or(() -> Optional.ofNullable(inScripts.get(mutant)));
    }

    private static SiteMarks marks(
            List<Mutant> mutants, ForkedTests.OnCopy runner, Path classes, boolean throughScripts)
            throws IOException {
        SiteMarks marks =
                new SiteMarks(mutants, runner.ownFolder().resolve("marks-" + throughScripts));
        runner.all(StandInFiles.of(marks.classFiles(classes), throughScripts), marks::creditTo);
        marks.creditTo("");
        return marks;
    }
}
