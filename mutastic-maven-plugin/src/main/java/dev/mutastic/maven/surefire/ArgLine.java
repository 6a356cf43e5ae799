package dev.mutastic.maven.surefire;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.SetupException;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.codehaus.plexus.util.cli.CommandLineUtils;

/** Splits a line of JVM arguments as Surefire does. */
public final class ArgLine {
    private ArgLine() {}

    /**
     * Fills in {@code @{name}}, and drops JaCoCo's agent, which would add to the user's coverage.
     */
    static List<String> read(String line, Properties projectProperties) {
        String filled = line;
        for (String name : projectProperties.stringPropertyNames()) {
            filled = filled.replace("@{" + name + "}", projectProperties.getProperty(name));
        }
        return split(withForkNumber(filled), "Surefire's argLine").stream()
                .filter(argument -> !TestSetup.isJacocoAgent(argument))
                .toList();
    }

    /** More arguments, with {@code @{name}} filled in and no agent that is there already. */
    static List<String> after(
            List<String> earlier, List<String> more, Properties projectProperties) {
        return more.stream()
                .flatMap(
                        argument ->
                                argument.contains("@{")
                                        ? read(argument, projectProperties).stream()
                                        : Stream.of(argument))
                .filter(
                        argument ->
                                !(argument.matches("-(javaagent|agentlib|agentpath):.*")
                                        && earlier.contains(argument)))
                .toList();
    }

    /** Splits at white space outside quotes; {@code setting} names the line in an error. */
    public static List<String> split(String line, String setting) {
        try {
            return List.of(CommandLineUtils.translateCommandline(line.replaceAll("\\s", " ")));
        } catch (Exception e) {
            throw new SetupException(
                    "%s has a quote that is never closed: %s\nClose or remove it."
                            .formatted(setting, line),
                    e);
        }
    }

    /** Rewrites the older name of the fork number's placeholder. */
    static String withForkNumber(String text) {
        return text.replace("${surefire.threadNumber}", TestSetup.FORK_NUMBER);
    }
}
