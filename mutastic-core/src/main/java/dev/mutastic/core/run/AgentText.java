package dev.mutastic.core.run;

import dev.mutastic.core.event.Location;
import dev.mutastic.core.event.MutantResult;
import dev.mutastic.core.event.TestNames;
import dev.mutastic.core.model.SafeText;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that events carry for a coding agent. */
final class AgentText {
    static final String RULE =
            "Change only tests. For each missed mutant, add or strengthen a test so that it passes on the code as it is and fails with the mutant in. Assert what the code should do, not merely what it does today. Leave the code under test, the build's settings and the threshold alone.";
    static final String DECLINE =
            "If no input that can really occur makes a mutant behave differently, write no test for it and do not ignore it yourself. Run its `propose` command with your reason, and leave the decision to a person.";

    private static final int TESTS_NAMED = 5;

    private AgentText() {}

    /** All that it takes to act on a missed mutant, one fact a line. */
    static String entry(MutantResult missed) {
        Location location = missed.location();
        return Stream.of(
                        "MISSED "
                                + missed.id()
                                + " at "
                                + location.file()
                                + ":"
                                + location.line()
                                + " in "
                                + location.methodInWords(),
                        "change: " + missed.mutation().description(),
                        "tests that reach it and still pass: "
                                + TestNames.inBrief(missed.coveredBy(), TESTS_NAMED),
                        "task: add or strengthen a test so that it fails with this change",
                        "done when this passes: " + missed.get(MutantResult.DONE_WHEN),
                        "if no test can catch it: " + missed.get(MutantResult.PROPOSE))
                .map(SafeText::of)
                .collect(Collectors.joining("\n"));
    }
}
