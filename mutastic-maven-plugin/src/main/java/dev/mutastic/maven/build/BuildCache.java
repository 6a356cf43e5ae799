package dev.mutastic.maven.build;

import org.apache.maven.execution.MavenSession;

/**
 * Keeps our goals out of Maven's build cache extension. It would skip them in a module whose
 * sources and pom are as before, but a verdict also depends on the other modules, the command line,
 * the baseline, the ignores and git.
 */
public final class BuildCache {
    /** The extension reads this as each module ends, from the user's properties first. */
    private static final String SKIP_SAVE = "maven.build.cache.skipSave";

    private BuildCache() {}

    /** Makes the extension store neither the current module nor those after it. */
    public static void stopSaving(MavenSession session) {
        // A new user property would reach the tests, as Surefire passes those on.
        session.getUserProperties().replace(SKIP_SAVE, "true");
        session.getSystemProperties().setProperty(SKIP_SAVE, "true");
    }
}
