package dev.mutastic.maven;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.BuildCache;
import dev.mutastic.maven.describe.Sessions;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.project.Output;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;

/**
 * What the goals share. The fields declare the parameters to Maven, to editors and to {@code help}.
 * Their values are read through {@link Parameters}, because Maven lets the pom win over the command
 * line and answers a bad number with its own stack of causes.
 */
abstract class MutasticMojo extends AbstractMojo {
    /** Globs of the classes to mutate; * crosses dots. By default, every class of the module. */
    @Parameter(property = "mutastic.includes")
    List<String> includes;

    /** Globs of classes not to mutate. */
    @Parameter(property = "mutastic.excludes")
    List<String> excludes;

    /** Globs of methods not to mutate. */
    @Parameter(property = "mutastic.excludeMethods")
    List<String> excludeMethods;

    /** Globs of calls not to remove or change. */
    @Parameter(property = "mutastic.excludeCalls")
    List<String> excludeCalls;

    /** Features that may still change: ghosts. */
    @Parameter(property = "mutastic.experimental")
    String experimental;

    /**
     * What to do with the mutants of logging, trivial getters and the like: skip, audit (run them
     * outside the score) or off (score them). By default MUTASTIC_ARID, or else skip.
     */
    @Parameter(property = "mutastic.arid")
    String arid;

    /** Operator sets and operator ids; -id removes one. */
    @Parameter(property = "mutastic.operators", defaultValue = "default")
    List<String> operators;

    /**
     * Only the mutants on lines changed since the merge base with this git ref. For review, the
     * base, by default HEAD.
     */
    @Parameter(property = "mutastic.since")
    String since;

    /** Only the mutants with these ids or fingerprints. The run passes if all are caught. */
    @Parameter(property = "mutastic.only")
    List<String> only;

    /** The id or fingerprint of the mutant to explain, verify or ignore; verify takes several. */
    @Parameter(property = "mutastic.id")
    String id;

    /** For ignore: why no test can catch the mutant. */
    @Parameter(property = "mutastic.reason")
    String reason;

    /** For ignore: only propose it, for a person to accept. */
    @Parameter(property = "mutastic.propose", defaultValue = "false")
    String propose;

    /** For ignore: accept the proposal, with its reason unless another is given. */
    @Parameter(property = "mutastic.accept", defaultValue = "false")
    String accept;

    /** N/M: only the Nth of M even parts of the mutants, from 1. A shard applies no gate. */
    @Parameter(property = "mutastic.shard")
    String shard;

    /** Globs of the test classes to run, among those that Surefire runs. */
    @Parameter(property = "mutastic.includeTests")
    List<String> includeTests;

    /** Globs of test classes not to run. */
    @Parameter(property = "mutastic.excludeTests")
    List<String> excludeTests;

    /** Other modules whose tests also run against this module's mutants: names, or dependents. */
    @Parameter(property = "mutastic.testsFrom")
    List<String> testsFrom;

    /** Also let the tests that Failsafe runs catch mutants, after the unit tests. */
    @Parameter(property = "mutastic.integrationTests", defaultValue = "false")
    String integrationTests;

    /** Arguments for the test JVMs, after Surefire's argLine. */
    @Parameter(property = "mutastic.jvmArgs")
    List<String> jvmArgs;

    /**
     * Multiplies the steps and the time that a test may take before its mutant counts as a timeout.
     */
    @Parameter(property = "mutastic.timeoutFactor", defaultValue = "1")
    String timeoutFactor;

    /** Trace the tests of every miss thoroughly, not only in passing. */
    @Parameter(property = "mutastic.observe", defaultValue = "false")
    String observe;

    /** Search for a test for every miss, not only those that next and explain show. */
    @Parameter(property = "mutastic.suggest", defaultValue = "false")
    String suggest;

    /** List the missed mutants that changed what a passing test does, with those tests. */
    @Parameter(property = "mutastic.differential", defaultValue = "false")
    String differential;

    /** How far the search for one mutant's test goes, in the milliseconds that it may need. */
    @Parameter(property = "mutastic.suggestBudget", defaultValue = "2000")
    String suggestBudget;

    /** Globs of more methods that count as assertions: a name, or a class and a name. */
    @Parameter(property = "mutastic.assertionMethods")
    List<String> assertionMethods;

    /** Do not name the tests that assert nothing. */
    @Parameter(property = "mutastic.allowNoOracleTests", defaultValue = "false")
    String allowNoOracleTests;

    /** Go on without the tests that fail with no mutant in, and name them. */
    @Parameter(property = "mutastic.skipFailingTests", defaultValue = "false")
    String skipFailingTests;

    /** Find every test that catches each mutant, not only the first. */
    @Parameter(property = "mutastic.killMatrix", defaultValue = "false")
    String killMatrix;

    /** Repeat every catch, and count it only if the test fails again. */
    @Parameter(property = "mutastic.confirmCatches", defaultValue = "false")
    String confirmCatches;

    /** Run every missed mutant once more, one at a time, at the end. */
    @Parameter(property = "mutastic.tail", defaultValue = "false")
    String tail;

    /** The share of a file's time, from 0 to 1, above which the tail dominates it. */
    @Parameter(property = "mutastic.tailThreshold", defaultValue = "0.5")
    String tailThreshold;

    /** Write the run's phases and each file's timings to telemetry.json and telemetry.csv. */
    @Parameter(property = "mutastic.telemetry", defaultValue = "false")
    String telemetry;

    /**
     * How many test JVMs run side by side. By default, as many as the cores and the memory allow.
     */
    @Parameter(property = "mutastic.workers")
    String workers;

    /** auto, or jvm for the reference mode: a fresh JVM for each mutant, and no shortcuts. */
    @Parameter(property = "mutastic.isolation", defaultValue = "auto")
    String isolation;

    /** Reuse the verdicts that no change can have affected. With false, none is read or stored. */
    @Parameter(property = "mutastic.cache", defaultValue = "true")
    String cache;

    /** What goes to standard output: human, agent, jsonl or github. */
    @Parameter(property = "mutastic.format", defaultValue = "human")
    String format;

    /** The report files to write: html, json, xml, sarif, markdown, all or none. */
    @Parameter(property = "mutastic.reports", defaultValue = "all")
    List<String> reports;

    /** The score, a whole percentage, that the run must reach. */
    @Parameter(property = "mutastic.threshold", defaultValue = "0")
    String threshold;

    /**
     * The score among the mutants that tests reach, a whole percentage, that the run must reach.
     */
    @Parameter(property = "mutastic.coveredThreshold", defaultValue = "0")
    String coveredThreshold;

    /**
     * A time such as 90s, 10m or 1h30m, from the start of the build. The run ends by then, with
     * what it has judged.
     */
    @Parameter(property = "mutastic.budget")
    String budget;

    /** Fail on the misses that .mutastic/baseline.yaml lacks, and not on the score. */
    @Parameter(property = "mutastic.failOnNew", defaultValue = "false")
    String failOnNew;

    /** Do nothing. Except for report, skipTests and maven.test.skip have the same effect. */
    @Parameter(property = "mutastic.skip", defaultValue = "false")
    String skip;

    @Parameter(defaultValue = "${session}", readonly = true)
    private MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    private MojoExecution execution;

    @Inject private LifecycleExecutor lifecycle;
    @Inject private RepositorySystem repositories;
    @Inject private ProjectDependenciesResolver dependencies;
    @Inject private ToolchainManager toolchains;
    @Inject private MavenPluginManager plugins;

    /** Does the goal's work in one module, and gives the line to fail the build with, if any. */
    abstract Optional<String> execute(Sessions sessions, Parameters parameters);

    @Override
    public final void execute() throws MojoFailureException {
        BuildCache.stopSaving(session);
        Output output = MavenOutput.of(session, getLog());
        Build build =
                new Build(
                        session,
                        project,
                        execution,
                        lifecycle,
                        repositories,
                        dependencies,
                        toolchains,
                        plugins,
                        output.notices());
        Optional<String> failure;
        try {
            failure = execute(new Sessions(build, output), Parameters.of(build));
        } catch (SetupException e) {
            // Maven would append the message of every cause to ours.
            getLog().debug(e);
            failure = Optional.of(String.valueOf(e.getMessage()));
        }
        if (failure.isPresent()) {
            throw new MojoFailureException(Output.harmless(failure.get()));
        }
    }
}
