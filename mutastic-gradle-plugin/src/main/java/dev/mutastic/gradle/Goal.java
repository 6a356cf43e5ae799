package dev.mutastic.gradle;

import java.util.Locale;

/** What a user can ask for, and the name of the task that does it. */
enum Goal {
    RUN(
            "mutastic",
            "Mutates the classes, runs the tests against each mutant and reports those that they miss."),
    NEXT("mutasticNext", "Shows the most useful test to write next."),
    EXPLAIN("mutasticExplain", "Replays the mutant --id alone, and says how the tests answer it."),
    VERIFY("mutasticVerify", "Proves a fix: passes only if the tests catch every mutant in --id."),
    IGNORE("mutasticIgnore", "Records why no test need catch the mutant --id."),
    BASELINE("mutasticBaseline", "Records the mutants that no test catches, for failOnNew."),
    AGGREGATE(
            "mutasticAggregate",
            "Merges finished projects, or shards, into one verdict and one set of reports."),
    ORACLES("mutasticOracles", "Grades every test's assertions, and runs none."),
    REVIEW(
            "mutasticReview",
            "Says whether a change is done: runs the tests that it affects, and mutates it."),
    ESTIMATE(
            "mutasticEstimate",
            "Says how long a run would take, and which classes and tests cost most."),
    WATCH("mutasticWatch", "Stays up, and after each saved edit shows which verdicts changed."),
    SERVE(
            "mutasticServe",
            "Writes the launcher for editors and coding agents, and prints their settings."),
    DESCRIBE("mutasticDescribe", "Writes what Mutastic knows of the build to a file.");

    final String task;
    final String description;

    Goal(String task, String description) {
        this.task = task;
        this.description = description;
    }

    /** Whether it needs the server and its libraries, which no other goal fetches. */
    boolean isOfServer() {
        return this == WATCH || this == SERVE;
    }

    /** As the engine knows it. */
    String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
