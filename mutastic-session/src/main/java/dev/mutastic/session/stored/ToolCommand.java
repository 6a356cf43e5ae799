package dev.mutastic.session.stored;

import dev.mutastic.events.JsonBinding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Has a build tool compile, and write a new {@link Handover} to the file that the variable {@link
 * #TARGET} names.
 *
 * @param arguments the program first; the description's typed properties are yet to follow
 * @param environment variables that it needs, wherever it is started from
 * @param variablesRead the names of the variables that the build files use
 * @param noise a regular expression for what is of no use among the words of a failed build
 */
public record ToolCommand(
        Path directory,
        List<String> arguments,
        Map<String, String> environment,
        List<String> variablesRead,
        String noise) {
    public static final String TARGET = "MUTASTIC_DESCRIPTION";

    /** The same, with other arguments and variables. */
    public ToolCommand with(List<String> allArguments, Map<String, String> variables) {
        return new ToolCommand(directory, allArguments, variables, variablesRead, noise);
    }

    /** What a front end gives the server that it starts. */
    public record Handover(BuildDescription build, ToolCommand command) {
        public static Handover parse(String json) throws IOException {
            return JsonBinding.mapper().readValue(json, Handover.class);
        }

        /** On one line. */
        public String json() throws IOException {
            return JsonBinding.mapper().writeValueAsString(this);
        }
    }
}
