package dev.mutastic.core.verdict;

import dev.mutastic.core.trial.Suite;
import java.util.List;
import java.util.function.Function;

/** Carries decisions between a run's dockets and the precedents. */
record Clerk(Precedents precedents, List<Docket> dockets) {
    /** Closes the cases whose decisions hold. Each court is that of the suite at its index. */
    void recall(List<Suite> suites, List<Court> courts) {
        precedents.open(suites);
        for (Docket docket : dockets) {
            precedents
                    .find(docket.mutant(), docket.number())
                    .ifPresent(
                            precedent -> {
                                Precedents.Catch caught = precedent.caught();
                                if (caught != null) {
                                    courts.get(suites.indexOf(caught.suite()))
                                            .learn(docket, caught.failure());
                                }
                                if (precedent.holds()) {
                                    docket.recall(suites, caught);
                                }
                            });
        }
    }

    void noteFirst(Docket docket, Verdict verdict, List<String> flaky) {
        Precedents.Catch caught = docket.caught();
        boolean suspect =
                caught != null
                        && caught.suite().coverage().unitsOf(caught.failure().id).stream()
                                .anyMatch(unit -> Audit.isSuspect(caught.suite(), unit));
        precedents.decided(decision(docket, verdict, suspect), flaky);
    }

    void settle(Function<Docket, Verdict> verdicts, EngineSummary summary) {
        if (precedents != Precedents.NONE) {
            precedents.settled(
                    dockets.stream()
                            .map(docket -> decision(docket, verdicts.apply(docket), false))
                            .toList(),
                    summary);
        }
    }

    private static Precedents.Decision decision(
            Docket docket, Verdict verdict, boolean provisional) {
        return new Precedents.Decision(
                docket.mutant(),
                docket.number(),
                verdict,
                docket.caught(),
                docket.trail(),
                provisional);
    }
}
