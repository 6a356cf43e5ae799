package dev.mutastic.session.frontend;

import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.codehaus.plexus.util.cli.CommandLineUtils;

/** Reads parameters that users write as one piece of text. */
public final class TypedText {
    /** The engine reads it as a system property, so it works on the command line only. */
    public static final String TRACE = "trace";

    private TypedText() {}

    public static List<String> items(String commaSeparated) {
        return Stream.of(commaSeparated.split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** A comma separates only before an option, since {@code --add-modules=a,b} is one argument. */
    public static List<String> optionItems(String commaSeparated) {
        return List.of(commaSeparated.split(",(?=\\s*(?:-|$))"));
    }

    /** Splits at white space outside quotes; {@code setting} names the line in an error. */
    public static List<String> arguments(String line, String setting) {
        try {
            return List.of(CommandLineUtils.translateCommandline(line.replaceAll("\\s", " ")));
        } catch (Exception e) {
            throw new SetupException(
                    "%s has a quote that is never closed: %s\nClose or remove it."
                            .formatted(setting, line),
                    e);
        }
    }

    /** Build tools ignore unknown properties, so a mistyped threshold would pass every build. */
    public static List<String> misspellings(Stream<String> names, Collection<String> known) {
        return names.distinct()
                .filter(name -> !known.contains(name))
                .map(
                        name ->
                                "Mutastic has no parameter \"%s\", and ignores it.%s"
                                        .formatted(name, Nearest.hint(name, known)))
                .toList();
    }
}
