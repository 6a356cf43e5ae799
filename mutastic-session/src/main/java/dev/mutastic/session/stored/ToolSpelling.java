package dev.mutastic.session.stored;

import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import dev.mutastic.session.project.Settings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A build tool's words and commands.
 *
 * @param words by the names of the {@link Term}s
 * @param program what starts the tool, as the user's shell must have it
 * @param goals by our name for a goal, the tool's; under {@code build}, the project's whole build
 * @param scopes a command names its goal once after each of these, which choose modules
 * @param goalOptions follow each of those names, an argument each
 * @param options follow all of them
 */
public record ToolSpelling(
        Map<String, String> words,
        String program,
        Map<String, String> goals,
        List<String> scopes,
        List<String> goalOptions,
        List<String> options)
        implements BuildTool {

    @Override
    public String word(Term term) {
        return Objects.requireNonNull(words.get(term.name()), term.name());
    }

    @Override
    public Optional<DoneWhen> doneWhen(String command) {
        Matcher form =
                Pattern.compile("(?s)(.*) (\"?)" + Pattern.quote(setting("id")) + "([\\w,]+)\\2")
                        .matcher(command);
        return form.matches() && verifyGoal().matcher(command).find()
                ? Optional.of(new Verify(this, form.group(1), form.group(2), form.group(3)))
                : Optional.empty();
    }

    String nameOf(String goal) {
        return Objects.requireNonNull(goals.get(goal), goal);
    }

    /** All of an argument that sets one of our parameters, but for the value. */
    String setting(String name) {
        return word(Term.SET) + Settings.PREFIX + name + "=";
    }

    private Pattern verifyGoal() {
        return Pattern.compile("(?<=[ :\"])" + Pattern.quote(nameOf("verify")) + "(?=[ \"]|$)");
    }

    /**
     * @param start all that comes before the id's setting
     * @param quote what the command's shell needs around a plain setting; empty but for PowerShell
     */
    private record Verify(ToolSpelling tool, String start, String quote, String id)
            implements DoneWhen {
        @Override
        public String verify(List<String> ids) {
            return start + setting("id", String.join(",", ids));
        }

        @Override
        public String next() {
            return tool.verifyGoal()
                    .matcher(start)
                    .replaceAll(Matcher.quoteReplacement(tool.nameOf("next")));
        }

        @Override
        public String nextForAgent() {
            return next() + " -q" + setting("format", "agent");
        }

        private String setting(String name, String value) {
            return " " + quote + tool.setting(name) + value + quote;
        }
    }
}
