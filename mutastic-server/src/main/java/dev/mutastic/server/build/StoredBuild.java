package dev.mutastic.server.build;

import dev.mutastic.core.project.Cancellation;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.stored.BuildDescription;

/** A build as its tool last described it. What the tool prints never reaches standard output. */
public interface StoredBuild {
    /**
     * The same object for as long as it holds. The build tool describes the build anew if a build
     * file, a library or the names of listed test classes have changed, or the description is gone
     * or from another version. A build that has never compiled has no entry in {@code compiled},
     * until {@link #rebuild} succeeds.
     *
     * @throws CompileFailure if the tool had to run, and failed
     */
    BuildDescription current();

    /**
     * Has the build tool itself compile the code and the tests, and describe them. Cancelling ends
     * the tool, and throws {@link java.util.concurrent.CancellationException}.
     *
     * @throws CompileFailure with the tool's words, if it failed
     */
    BuildDescription rebuild(Cancellation cancellation);
}
