package dev.mutastic.core.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One JVM of the project's own test run, as its build tool would start it. This is all that the
 * reference mode knows of the tests. The program must report them through the worker's {@code
 * TestReports}.
 */
@FunctionalInterface
public interface TestFork {

    /**
     * @param copies for some folders of classes, the folder that the tests get in its place
     * @param without tests, as {@code com.example.PricingTest#method}, to leave out if it can
     * @param folder is this JVM's alone, for any files that the command needs
     */
    Command command(Map<Path, Path> copies, Set<String> without, Path folder) throws IOException;

    /** What the build lets the JVM take; 0 for no limit. */
    default int seconds() {
        return 0;
    }

    /** Wherever a setting names a folder of classes, or something in it, it names the copy. */
    static String withCopies(String text, Map<Path, Path> copies) {
        String result = text;
        for (Map.Entry<Path, Path> copy : copies.entrySet()) {
            result =
                    result.replaceAll(
                            "(?<![\\w.-])"
                                    + Pattern.quote(copy.getKey().toString())
                                    + "(?![\\w.-])",
                            Matcher.quoteReplacement(copy.getValue().toString()));
        }
        return result;
    }

    /** How to start the JVM. {@code environment} is the whole of it. */
    record Command(
            Path java,
            List<String> options,
            List<Path> classPath,
            String mainClass,
            List<String> arguments,
            Map<String, String> environment,
            Path workingDirectory) {}
}
