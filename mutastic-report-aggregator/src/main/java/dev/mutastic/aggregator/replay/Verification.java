package dev.mutastic.aggregator.replay;

import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether a replay proves that its mutants are caught. */
public record Verification(Replayed run, BuildTool tool) {
    /**
     * Why a mutant is no pass.
     *
     * @param reason may quote the project
     * @param next quotes nothing
     */
    public record Shortfall(String reason, String next) {}

    /** The line to fail the build with; empty if every mutant is caught. */
    public Optional<String> failure() {
        List<String> lines = new ArrayList<>();
        for (MutantResult mutant : run.mutants()) {
            shortfall(mutant)
                    .ifPresent(
                            shortfall ->
                                    lines.add(
                                            "The mutant %s is not verified: %s.\n%s"
                                                    .formatted(
                                                            mutant.id(),
                                                            SafeText.of(shortfall.reason()),
                                                            shortfall.next())));
        }
        return lines.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", lines));
    }

    public Optional<Shortfall> shortfall(MutantResult mutant) {
        if (mutant.status() == Status.IGNORED) {
            return Optional.of(skipped(mutant));
        }
        if (mutant.isFlaky()) {
            return Optional.of(unsteady("it was missed at first, and caught only on a second try"));
        }
        return mutant.status().caught() ? Optional.empty() : Optional.of(uncaught(mutant));
    }

    /** A test that was left out may be the very one that was written for the mutant. */
    private Shortfall uncaught(MutantResult mutant) {
        String unconfirmed = mutant.get(MutantResult.UNCONFIRMED_CATCH_BY);
        String withdrawn = mutant.get(MutantResult.FALSE_CATCH_BY);
        if (unconfirmed != null) {
            return unsteady(unconfirmed + " failed with it in, but passed when that was repeated");
        }
        if (withdrawn != null) {
            return unsteady(withdrawn + " failed with it in, but also fails with no mutant in");
        }
        boolean reached = mutant.status() == Status.SURVIVED;
        String plain = reached ? "every test that reaches it still passes" : "no test reaches it";
        List<String> failing = run.finished().get(RunFinished.FAILING);
        if (failing != null) {
            return new Shortfall(
                    plain
                            + ", apart from those that fail with no mutant in: "
                            + String.join(", ", failing),
                    "A test counts only if it passes on the code as it is. Make it pass, then verify again.");
        }
        List<String> flaky = run.finished().get(RunFinished.FLAKY);
        if (!flaky.isEmpty()) {
            return unsteady(
                    plain
                            + ", apart from those that only sometimes pass with no mutant in: "
                            + String.join(", ", flaky));
        }
        return new Shortfall(
                plain,
                reached
                        ? "Add or strengthen a test so that it fails with this change, then verify again."
                        : tool.say(
                                "Add a test that runs this code, in a class that {RUNNER} runs, then verify again. If that test is in another module, set mutastic.testsFrom."));
    }

    private static Shortfall unsteady(String reason) {
        return new Shortfall(
                reason,
                "A flaky catch is no proof. Make the test independent of time, chance and other tests, then verify again.");
    }

    private Shortfall skipped(MutantResult mutant) {
        SkipKind kind = mutant.get(MutantResult.SKIP_KIND);
        String next = "No test can catch it, so it needs none. Leave it out of mutastic.id.";
        if (mutant.whyUntried().isPresent()) {
            next =
                    "A mutant that could not be tried is no catch. Remove the cause, then verify again.";
        } else if (kind == SkipKind.USER) {
            next =
                    "An ignore is no catch. Remove its entry in .mutastic/ignores.yaml, or the comment, annotation or setting that skips it, then verify again.";
        } else if (kind == SkipKind.ARID) {
            next =
                    tool.say(
                            "A skip is no catch. To run it all the same, add {SET}mutastic.arid=off.");
        } else if (kind == SkipKind.GENERATED) {
            next =
                    "Generated code is outside the score, so it needs no test. Leave it out of mutastic.id.";
        }
        return new Shortfall("it is " + Outcomes.inWords(mutant), next);
    }
}
