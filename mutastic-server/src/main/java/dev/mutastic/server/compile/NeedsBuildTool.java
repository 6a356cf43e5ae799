package dev.mutastic.server.compile;

/** Says why only the build tool itself can bring the classes up to date. */
final class NeedsBuildTool extends RuntimeException {
    private static final long serialVersionUID = 1;

    NeedsBuildTool(String why) {
        super(why, null, false, false);
    }

    static void unless(boolean holds, String why) {
        if (!holds) {
            throw new NeedsBuildTool(why);
        }
    }
}
