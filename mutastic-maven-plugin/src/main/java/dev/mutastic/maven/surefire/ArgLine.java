package dev.mutastic.maven.surefire;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.session.frontend.TypedText;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** Splits a line of JVM arguments as Surefire does. */
final class ArgLine {
    private ArgLine() {}

    /**
     * Fills in {@code @{name}}, and drops JaCoCo's agent, which would add to the user's coverage.
     */
    static List<String> read(String line, Properties projectProperties) {
        String filled = line;
        for (String name : projectProperties.stringPropertyNames()) {
            filled = filled.replace("@{" + name + "}", projectProperties.getProperty(name));
        }
        return TypedText.arguments(withForkNumber(filled), "Surefire's argLine").stream()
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

    /** Rewrites the older name of the fork number's placeholder. */
    static String withForkNumber(String text) {
        return text.replace("${surefire.threadNumber}", TestSetup.FORK_NUMBER);
    }
}
