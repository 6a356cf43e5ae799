package dev.mutastic.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/**
 * The block {@code mutastic { }}. A project inherits what those above it set, and {@code
 * -Pmutastic.name=value} wins over both.
 */
public interface MutasticExtension {
    /** Globs of the classes to mutate; * crosses dots. By default, every class of the project. */
    ListProperty<String> getIncludes();

    /** Globs of classes not to mutate. */
    ListProperty<String> getExcludes();

    /** Globs of methods not to mutate. */
    ListProperty<String> getExcludeMethods();

    /** Globs of calls not to remove or change. */
    ListProperty<String> getExcludeCalls();

    /** Features that may still change: ghosts. */
    Property<String> getExperimental();

    /**
     * What to do with the mutants of logging, trivial getters and the like: skip, audit (run them
     * outside the score) or off (score them). By default MUTASTIC_ARID, or else skip.
     */
    Property<String> getArid();

    /** Operator sets and operator ids; -id removes one. */
    ListProperty<String> getOperators();

    /**
     * Only the mutants on lines changed since the merge base with this git ref. For review, the
     * base, by default HEAD.
     */
    Property<String> getSince();

    /** Only the mutants with these ids or fingerprints. The run passes if all are caught. */
    ListProperty<String> getOnly();

    /** The id or fingerprint of the mutant to explain, verify or ignore; verify takes several. */
    Property<String> getId();

    /** For ignore: why no test can catch the mutant. */
    Property<String> getReason();

    /** For ignore: only propose it, for a person to accept. */
    Property<Boolean> getPropose();

    /** For ignore: accept the proposal, with its reason unless another is given. */
    Property<Boolean> getAccept();

    /** N/M: only the Nth of M even parts of the mutants, from 1. A shard applies no gate. */
    Property<String> getShard();

    /** Globs of the test classes to run, among those that the task test runs. */
    ListProperty<String> getIncludeTests();

    /** Globs of test classes not to run. */
    ListProperty<String> getExcludeTests();

    /**
     * Other projects whose tests also run against this project's mutants: paths, names, or
     * dependents.
     */
    ListProperty<String> getTestsFrom();

    /** Also let the other test tasks catch mutants, after the unit tests. */
    Property<Boolean> getIntegrationTests();

    /** Arguments for the test JVMs, after the test task's own. */
    ListProperty<String> getJvmArgs();

    /**
     * Multiplies the steps and the time that a test may take before its mutant counts as a timeout.
     */
    Property<Number> getTimeoutFactor();

    /** Trace the tests of every miss thoroughly, not only in passing. */
    Property<Boolean> getObserve();

    /** Search for a test for every miss, not only those that next and explain show. */
    Property<Boolean> getSuggest();

    /** List the missed mutants that changed what a passing test does, with those tests. */
    Property<Boolean> getDifferential();

    /** How far the search for one mutant's test goes, in the milliseconds that it may need. */
    Property<Integer> getSuggestBudget();

    /** Globs of more methods that count as assertions: a name, or a class and a name. */
    ListProperty<String> getAssertionMethods();

    /** Do not name the tests that assert nothing. */
    Property<Boolean> getAllowNoOracleTests();

    /** Go on without the tests that fail with no mutant in, and name them. */
    Property<Boolean> getSkipFailingTests();

    /** Find every test that catches each mutant, not only the first. */
    Property<Boolean> getKillMatrix();

    /** Repeat every catch, and count it only if the test fails again. */
    Property<Boolean> getConfirmCatches();

    /** Run every missed mutant once more, one at a time, at the end. */
    Property<Boolean> getTail();

    /** The share of a file's time, from 0 to 1, above which the tail dominates it. */
    Property<Number> getTailThreshold();

    /** Write the run's phases and each file's timings to telemetry.json and telemetry.csv. */
    Property<Boolean> getTelemetry();

    /**
     * How many test JVMs run side by side. By default, as many as the cores and the memory allow.
     */
    Property<Integer> getWorkers();

    /** auto, or jvm for the reference mode: a fresh JVM for each mutant, and no shortcuts. */
    Property<String> getIsolation();

    /** Reuse the verdicts that no change can have affected. With false, none is read or stored. */
    Property<Boolean> getCache();

    /** What goes to standard output: human, agent, jsonl or github. */
    Property<String> getFormat();

    /** The report files to write: html, json, xml, sarif, markdown, all or none. */
    ListProperty<String> getReports();

    /** The score, a whole percentage, that the run must reach. */
    Property<Integer> getThreshold();

    /**
     * The score among the mutants that tests reach, a whole percentage, that the run must reach.
     */
    Property<Integer> getCoveredThreshold();

    /**
     * A time such as 90s, 10m or 1h30m, from the start of the build. The run ends by then, with
     * what it has judged.
     */
    Property<String> getBudget();

    /** Fail on the misses that .mutastic/baseline.yaml lacks, and not on the score. */
    Property<Boolean> getFailOnNew();

    /** Do nothing. */
    Property<Boolean> getSkip();

    /** A folder that is searched for the streams of shards, to merge those. */
    Property<String> getFromShards();

    /** How many items to show, spread over methods and files. */
    Property<Integer> getTop();

    /** Mutate the changed source files. With false, only those of a significant change. */
    Property<Boolean> getIncludeMutation();

    /** Write review.md, for a pull request. */
    Property<Boolean> getIncludePacket();

    /** low only compiles, medium also runs tests, and high also runs mutants. */
    Property<String> getMaxCost();

    /** The score, a whole percentage, that the changed source files must reach together. */
    Property<Integer> getGate();

    /** Only show which stages would run. */
    Property<Boolean> getDryRun();

    /** Forget earlier reviews, and start over. */
    Property<Boolean> getReset();

    /** Arguments for the JVM in which Mutastic itself runs, such as {@code -Xmx2g}. */
    ListProperty<String> getEngineJvmArgs();

    /** Mutastic's own jars. By default they come from where the plugin did. */
    ConfigurableFileCollection getEngineClassPath();

    /** The same with the server, for {@code mutasticWatch} and {@code mutasticServe}. */
    ConfigurableFileCollection getServerClassPath();
}
