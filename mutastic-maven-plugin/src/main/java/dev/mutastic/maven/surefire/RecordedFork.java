package dev.mutastic.maven.surefire;

import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A JVM that Surefire started, to be started again with other classes.
 *
 * @param record what the worker's {@code CommandRecorder} wrote
 * @param booterClasses go in front of the class path
 * @param selects the test classes that the user has not left out
 */
record RecordedFork(
        Properties record,
        Map<String, byte[]> booterClasses,
        Predicate<String> selects,
        int seconds)
        implements TestFork {
    static final String TEST_CLASS = "tc.";
    static final String PROVIDER = "providerConfiguration";

    private static final String VARIABLE = "variable.";

    private static final String PATTERNS = "requestedTest";
    private static final String REPORTS = "reportsDirectory";

    static List<Path> classPath(Properties record) {
        return list(record, "classPath.").stream().map(Path::of).toList();
    }

    /** What Surefire wrote for the provider, as against the system properties. */
    Properties providerSettings() {
        for (String name : record.stringPropertyNames()) {
            Properties settings =
                    name.startsWith("file.") ? parse(record.getProperty(name)) : new Properties();
            if (settings.containsKey(PROVIDER)) {
                return settings;
            }
        }
        throw new SetupException(
                "Cannot read how this Surefire passes its settings to its tests.\nUpgrade Mutastic, or use a Surefire from 2.12.4 to 3.6.");
    }

    /** Whether any class is left for this JVM. A suite file may name them in Surefire's stead. */
    boolean hasTests() {
        Properties settings = providerSettings();
        String only = settings.getProperty("forkTestSet", "");
        if (only.startsWith("java.lang.Class|")) {
            return selects.test(only.substring(only.indexOf('|') + 1));
        }
        List<String> classes = list(settings, TEST_CLASS);
        return classes.isEmpty() || classes.stream().anyMatch(selects);
    }

    @Override
    public Command command(Map<Path, Path> copies, Set<String> without, Path folder)
            throws IOException {
        UnaryOperator<String> moved = text -> TestFork.withCopies(text, copies);
        Path booter = folder.resolve("booter");
        for (Map.Entry<String, byte[]> file : booterClasses.entrySet()) {
            Path path = booter.resolve(file.getKey());
            Files.createDirectories(path.resolveSibling(""));
            Files.write(path, file.getValue());
        }
        Map<String, String> environment = new HashMap<>();
        for (String name : record.stringPropertyNames()) {
            if (name.startsWith(VARIABLE)) {
                environment.put(
                        name.substring(VARIABLE.length()), moved.apply(record.getProperty(name)));
            }
        }
        return new Command(
                Path.of(record.getProperty("javaHome"), "bin", "java"),
                list(record, "option.").stream()
                        .filter(option -> !TestSetup.isJacocoAgent(option))
                        .map(moved)
                        .toList(),
                Stream.concat(
                                Stream.of(booter),
                                list(record, "classPath.").stream().map(moved).map(Path::of))
                        .toList(),
                record.getProperty("main"),
                arguments(moved, without, folder),
                environment,
                Path.of(moved.apply(record.getProperty("directory"))));
    }

    /** They name the booter's files of settings, from 2.20 on by their folder and their names. */
    private List<String> arguments(UnaryOperator<String> moved, Set<String> without, Path folder)
            throws IOException {
        List<String> arguments = new ArrayList<>();
        for (String argument : list(record, "argument.")) {
            String contents = record.getProperty("file." + arguments.size());
            boolean isPath = Path.of(argument).isAbsolute();
            if (contents == null) {
                arguments.add(isPath ? folder.toString() : argument);
                continue;
            }
            Properties settings = parse(contents);
            settings.replaceAll((name, value) -> moved.apply((String) value));
            // A plain build has none of our own parameters among its system properties.
            settings.keySet().removeIf(name -> ((String) name).startsWith("mutastic."));
            if (settings.containsKey(PROVIDER)) {
                settings.setProperty(REPORTS, folder.resolve("reports").toString());
                narrow(settings, without);
            }
            Path file = folder.resolve("settings" + arguments.size());
            try (OutputStream out = Files.newOutputStream(file)) {
                settings.store(out, null);
            }
            arguments.add((isPath ? file : file.getFileName()).toString());
        }
        return arguments;
    }

    private void narrow(Properties settings, Set<String> without) {
        List<String> classes = list(settings, TEST_CLASS).stream().filter(selects).toList();
        settings.keySet().removeIf(name -> ((String) name).startsWith(TEST_CLASS));
        for (int i = 0; i < classes.size(); i++) {
            settings.setProperty(TEST_CLASS + i, classes.get(i));
        }
        if (!without.isEmpty()) {
            Stream<String> exclusions =
                    without.stream()
                            .filter(test -> test.matches("[\\w.$]+#[\\w$]+"))
                            .map(test -> "!" + test.replace('.', '/'));
            settings.setProperty(
                    PATTERNS,
                    Stream.concat(Stream.of(settings.getProperty(PATTERNS, "")), exclusions)
                            .filter(pattern -> !pattern.isEmpty())
                            .collect(Collectors.joining(",")));
        }
    }

    static List<String> list(Properties properties, String prefix) {
        return Stream.iterate(0, i -> i + 1)
                .map(i -> properties.getProperty(prefix + i))
                .takeWhile(Objects::nonNull)
                .toList();
    }

    private static Properties parse(String text) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException fromAString) {
            throw new UncheckedIOException(fromAString);
        }
        return properties;
    }
}
