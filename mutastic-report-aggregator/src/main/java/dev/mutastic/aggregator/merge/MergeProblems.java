package dev.mutastic.aggregator.merge;

import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.SafeText;
import java.util.ArrayList;
import java.util.List;

/** Gathers all that is wrong with the parts of a run, so that one message names it. */
final class MergeProblems {
    private static final int SHOWN = 30;

    private final String heading;
    private final String nextStep;
    private final List<String> problems = new ArrayList<>();

    private MergeProblems(String heading, String nextStep) {
        this.heading = heading;
        this.nextStep = nextStep;
    }

    static MergeProblems ofModules() {
        return new MergeProblems(
                "Cannot merge the modules' results, so there is no verdict:",
                "Run the {GOAL} {RUN} for these modules, with the settings that you aggregate with.");
    }

    static MergeProblems ofShards(String folder) {
        return new MergeProblems(
                "Cannot merge the shards in " + folder + ", so there is no verdict:",
                "Put each shard's {BUILD_FOLDER}/mutastic/events.jsonl there once, whole, and all from one commit, Mutastic version and settings.");
    }

    void add(String problem) {
        problems.add(problem);
    }

    void throwIfAny() {
        if (problems.isEmpty()) {
            return;
        }
        StringBuilder message = new StringBuilder(heading);
        problems.stream()
                .limit(SHOWN)
                .forEachOrdered(problem -> message.append("\n  ").append(SafeText.of(problem)));
        if (problems.size() > SHOWN) {
            message.append("\n  ... and ").append(problems.size() - SHOWN).append(" more");
        }
        throw new BuildProblem("%s\n" + nextStep, message.toString());
    }
}
