package dev.mutastic.aggregator.console;

import dev.mutastic.events.FlakyEvidence;
import dev.mutastic.events.LikelyFlaky;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.UnrelatedCatch;
import java.util.ArrayList;
import java.util.List;

/** The tests that did not count or cannot be relied on, and the evidence against each. */
final class TestNotes {
    private static final int IDS_NAMED = 3;

    private TestNotes() {}

    static List<Section> of(RunFinished run) {
        return List.of(
                flaky(run),
                needingTheirSuite(run),
                likelyFlaky(run),
                unrelated(run),
                uncounted(run));
    }

    private static Section uncounted(RunFinished run) {
        Section section =
                new Section(
                        "NOT COUNTED",
                        "integration tests catch no mutant unless you set mutastic.integrationTests");
        List<String> classes = run.get(RunFinished.UNCOUNTED_INTEGRATION_TESTS);
        if (classes != null) {
            section.add(ids(classes.stream().map(TestNames::withoutPackage).toList()));
        }
        return section;
    }

    private static Section flaky(RunFinished run) {
        Section section =
                new Section(
                        "FLAKY",
                        "these tests both failed and passed with no mutant in, and were left out");
        for (String test : run.get(RunFinished.FLAKY)) {
            section.add(
                    TestNames.withoutPackage(test),
                    run.get(RunFinished.FLAKY_EVIDENCE).stream()
                            .filter(evidence -> evidence.test().equals(test))
                            .flatMap(evidence -> inWords(evidence, true).stream())
                            .toArray(String[]::new));
        }
        return section;
    }

    private static Section needingTheirSuite(RunFinished run) {
        Section section =
                new Section(
                        "ORDER-DEPENDENT",
                        "these tests pass in their suite, but fail on their own");
        for (FlakyEvidence evidence : run.get(RunFinished.FLAKY_EVIDENCE)) {
            if (Boolean.TRUE.equals(evidence.failsAlone())
                    && !run.get(RunFinished.FLAKY).contains(evidence.test())) {
                section.add(
                        TestNames.withoutPackage(evidence.test()),
                        inWords(evidence, false).toArray(String[]::new));
            }
        }
        return section;
    }

    private static List<String> inWords(FlakyEvidence evidence, boolean sayIfAlone) {
        List<String> lines = new ArrayList<>();
        if (sayIfAlone && Boolean.TRUE.equals(evidence.failsAlone())) {
            lines.add("passed in its suite, but failed on its own");
        }
        if (!evidence.failure().isEmpty()) {
            lines.add("failed with " + String.join(", caused by ", evidence.failure()));
        }
        if (evidence.outside()) {
            lines.add(
                    "that points outside the code: to a network, a database, a channel or a file");
        }
        if (!evidence.reachesInTest().isEmpty()) {
            lines.add("its own class calls " + String.join(", ", evidence.reachesInTest()));
        }
        if (!evidence.reaches().isEmpty()) {
            lines.add("the code it runs calls " + String.join(", ", evidence.reaches()));
        }
        return lines;
    }

    private static Section likelyFlaky(RunFinished run) {
        Section section = new Section("LIKELY FLAKY", "the catches of these tests come and go");
        for (LikelyFlaky test : run.get(RunFinished.LIKELY_FLAKY)) {
            section.add(
                    TestNames.withoutPackage(test.test()) + "  " + ids(test.mutants()),
                    test.reasons().stream().map(TestNotes::reasonInWords).toArray(String[]::new));
        }
        return section;
    }

    private static String reasonInWords(LikelyFlaky.Reason reason) {
        return switch (reason) {
            case CHANGED_SINCE_LAST_RUN ->
                    "it caught a mutant in only one of two runs of the same code";
            case CATCH_NOT_REPEATED -> "it caught a mutant, but not when tried again";
        };
    }

    private static Section unrelated(RunFinished run) {
        Section section =
                new Section(
                        "UNRELATED CATCHES",
                        "these tests fail the same way whatever changes: flaky, or just broad");
        for (UnrelatedCatch test : run.get(RunFinished.UNRELATED_CATCHES)) {
            section.add(
                    TestNames.withoutPackage(test.test())
                            + " threw "
                            + test.failure()
                            + "  "
                            + ids(test.mutants()));
        }
        return section;
    }

    private static String ids(List<String> ids) {
        return ids.size() <= IDS_NAMED
                ? String.join(", ", ids)
                : String.join(", ", ids.subList(0, IDS_NAMED))
                        + " and "
                        + (ids.size() - IDS_NAMED)
                        + " more";
    }
}
