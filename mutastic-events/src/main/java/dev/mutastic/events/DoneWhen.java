package dev.mutastic.events;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A mutant's {@code doneWhen} in its parts, so that a reader of events can spell related commands
 * that see the same mutants.
 *
 * @param plugin all that comes before the goal's name
 * @param options all that comes between that and the id
 * @param quote what the command's shell needs around a plain setting; empty but for PowerShell
 * @param id as the command has it: a fingerprint, where the short id is ambiguous
 */
public record DoneWhen(String plugin, String options, String quote, String id) {
    private static final Pattern FORM =
            Pattern.compile(
                    "(mvn \\S+:)verify(.*) (\"?)-Dmutastic\\.id=([\\w,]+)\\3", Pattern.DOTALL);

    /** Empty if the mutant has no such command. */
    public static Optional<DoneWhen> of(MutantResult mutant) {
        return Optional.ofNullable(mutant.get(MutantResult.DONE_WHEN))
                .map(FORM::matcher)
                .filter(Matcher::matches)
                .map(
                        form ->
                                new DoneWhen(
                                        form.group(1),
                                        form.group(2),
                                        form.group(3),
                                        form.group(4)));
    }

    /** The command that proves that tests catch all of these. */
    public String verify(List<String> ids) {
        return plugin + "verify" + options + setting("id", String.join(",", ids));
    }

    /** The command that shows the head of the queue. */
    public String next() {
        return plugin + "next" + options;
    }

    /** The same for a coding agent. */
    public String nextForAgent() {
        return next() + " -q" + setting("format", "agent");
    }

    private String setting(String name, String value) {
        return " " + quote + "-Dmutastic." + name + "=" + value + quote;
    }
}
