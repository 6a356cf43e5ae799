package dev.mutastic.events.model;

import java.util.Optional;

/**
 * The build tool's own words, for all text that says what to do next. A message names a term in
 * braces: {@code Make {TEST} pass}. Each front end has its own.
 */
public interface BuildTool {
    BuildTool ANY = new BuildTool() {};

    /** Something that each build tool has its own name or command for. */
    enum Term {
        TOOL("the build"),
        RUNNER("the test runner"),
        /** Our front end, as a build names it. */
        PLUGIN("Mutastic"),
        /** What a module does so that its ordinary build runs its mutants. */
        BIND("run Mutastic"),
        MODULE_ID("group:name"),
        BUILD_FOLDER("<build folder>"),
        /** What the tool calls one of our goals. The next four are their names in a command. */
        GOAL("goal"),
        RUN("run"),
        IGNORE("ignore"),
        BASELINE("baseline"),
        ORACLES("oracles"),
        /** What goes before {@code mutastic.name=value} in a command. */
        SET(""),
        TEST("the build's test task"),
        COMPILE("the build's compile task"),
        RECOMPILE("a clean compile"),
        RECOMPILE_TESTS("a clean compile of the tests"),
        SKIP_SETTINGS("mutastic.skip"),
        SOURCE_SETTING("source folders"),
        SKIP_COMPILE_SETTING("by a setting"),
        RELEASE_SETTING("the compiler's release"),
        DEBUG_SETTING("the compiler's debug information, with lines"),
        JVM_SETTINGS("the tests' JVM and working directory"),
        JVM_ARGUMENTS_SETTING("the tests' JVM arguments"),
        TIME_LIMIT_SETTING("the tests' limit in seconds"),
        OWN_JVM_OPTIONS("the build's JVM options");

        private final String general;

        Term(String general) {
            this.general = general;
        }
    }

    /** By default, words that fit any tool. */
    default String word(Term term) {
        return term.general;
    }

    /** Takes apart a mutant's {@code doneWhen}. Empty if this front end did not spell it. */
    default Optional<DoneWhen> doneWhen(String command) {
        return Optional.empty();
    }

    /** Fills in the terms, and then each {@code %s}, so that a value is never taken for a term. */
    default String say(String template, Object... values) {
        String text = template;
        for (Term term : Term.values()) {
            text = text.replace("{" + term + "}", word(term));
        }
        return text.formatted(values);
    }

    /** The message of a failure, in this tool's words. */
    default String explain(SetupException failure) {
        return failure instanceof BuildProblem problem
                ? problem.in(this)
                : String.valueOf(failure.getMessage());
    }
}
