package dev.mutastic.events;

import java.util.List;
import java.util.Objects;

/**
 * What a run ran on. None of it depends on where the project is checked out, and all of it is known
 * before a test runs: stored results are fresh while their identity equals today's.
 *
 * @param module {@code groupId:artifactId}
 * @param version Mutastic's version
 * @param build a hash of Mutastic's own code, which tells snapshots of one version apart
 * @param code a hash of the module's compiled classes, tests and resources
 * @param dependencies a hash of the libraries and other modules that the tests run with
 * @param operators the operators' ids, sorted
 * @param settings a hash of the settings that choose the mutants and the tests, and judge them
 * @param partial whether the run is a shard or has {@code since} or {@code only}, or the command
 *     line narrowed the mutants or the tests that the pom asks for
 */
public record RunIdentity(
        String module,
        String version,
        String build,
        String code,
        String dependencies,
        List<String> operators,
        String settings,
        boolean partial) {
    public RunIdentity {
        Objects.requireNonNull(module, "module");
        Objects.requireNonNull(version, "version");
        Objects.requireNonNull(build, "build");
        Objects.requireNonNull(code, "code");
        Objects.requireNonNull(dependencies, "dependencies");
        Objects.requireNonNull(settings, "settings");
        operators = operators.stream().sorted().toList();
    }

    public boolean sameMutasticAs(RunIdentity other) {
        return version.equals(other.version) && build.equals(other.build);
    }

    public RunIdentity withPartial(boolean other) {
        return new RunIdentity(
                module, version, build, code, dependencies, operators, settings, other);
    }

    /**
     * A sink that names this identity in the first event. A shard's is that of its run, but
     * partial.
     */
    public EventSink stamping(EventSink sink) {
        return event -> sink.accept(event instanceof RunStarted started ? stamp(started) : event);
    }

    private RunStarted stamp(RunStarted started) {
        Share share = started.get(RunStarted.SHARE);
        if (share == null) {
            return started.with(RunStarted.IDENTITY, this);
        }
        return started.with(RunStarted.IDENTITY, withPartial(true))
                .with(
                        RunStarted.SHARE,
                        new Share(
                                share.number(),
                                share.of(),
                                version,
                                code,
                                share.mutants(),
                                share.fingerprints(),
                                partial));
    }
}
