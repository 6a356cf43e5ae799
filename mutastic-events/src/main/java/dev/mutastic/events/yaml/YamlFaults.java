package dev.mutastic.events.yaml;

import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.SetupException;
import java.nio.file.Path;

/** Words what is wrong with one file: the file, the line, the cause and the next step. */
record YamlFaults(Path file) {
    private static final int QUOTED = 60;

    /**
     * @param nextStep our own words, which may name a {@link BuildTool.Term}
     */
    SetupException at(int line, String cause, String nextStep) {
        return at(line, cause, "", nextStep);
    }

    /**
     * @param problem follows the cause, and is like the next step
     */
    SetupException at(int line, String cause, String problem, String nextStep) {
        String advice = problem + ".\n" + nextStep + " The file was left as it is.";
        return new BuildProblem(
                "Cannot read %s:%s: %s" + advice.replace("%", "%%"),
                file,
                line,
                SafeText.of(cause));
    }

    SetupException pastLimit(int line, String cause) {
        return at(
                line,
                cause,
                "Mutastic writes no such file: restore it from version control, or delete it.");
    }

    static String quote(String text) {
        String shown = text.length() > QUOTED ? text.substring(0, QUOTED) + "..." : text;
        return '"' + shown.replace("\u00a0", "<no-break space>") + '"';
    }

    static int lineAt(CharSequence text, int index) {
        return 1 + (int) text.chars().limit(index).filter(c -> c == '\n').count();
    }
}
