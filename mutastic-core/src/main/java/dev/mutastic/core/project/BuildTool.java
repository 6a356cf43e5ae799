package dev.mutastic.core.project;

import dev.mutastic.events.model.SetupException;
import java.util.Map;

/**
 * The build tool's own words, for messages that say what to do next. A message names a term in
 * braces: {@code Make {TEST} pass}.
 *
 * @param words a term that is left out gets words that fit any tool
 */
public record BuildTool(Map<Term, String> words) {
    public static final BuildTool ANY = new BuildTool(Map.of());

    /** Something that each build tool has its own name or command for. */
    public enum Term {
        TOOL("the build"),
        RUNNER("the test runner"),
        /** What goes before {@code mutastic.name=value} in a command. */
        SET(""),
        TEST("the build's test task"),
        COMPILE("the build's compile task"),
        CLEAN("the build's clean task"),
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

    /** Fills in the terms, and then each {@code %s}, so that a value is never taken for a term. */
    public String say(String template, Object... values) {
        String text = template;
        for (Term term : Term.values()) {
            text = text.replace("{" + term + "}", words.getOrDefault(term, term.general));
        }
        return text.formatted(values);
    }

    /** The message of a failure, in this tool's words. */
    public String explain(SetupException failure) {
        return failure instanceof BuildProblem problem
                ? problem.in(this)
                : String.valueOf(failure.getMessage());
    }
}
