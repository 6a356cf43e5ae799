package dev.mutastic.session.described;

import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.worker.driver.DirectMain;
import dev.mutastic.worker.protocol.NamePatterns;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.UnaryOperator;

/** One JVM of a test task in the reference mode. It runs all of the setup's classes. */
record DirectFork(TestSetup setup) implements TestFork {
    @Override
    public Command command(Map<Path, Path> copies, Set<String> without, Path folder)
            throws IOException {
        UnaryOperator<String> moved = text -> TestFork.withCopies(text, copies);
        List<String> options = new ArrayList<>(setup.jvmArguments());
        setup.systemProperties()
                .forEach(
                        (name, value) ->
                                options.add(
                                        "-D"
                                                + name
                                                + "="
                                                + value.replace(TestSetup.FORK_NUMBER, "1")));
        options.replaceAll(moved);
        Map<String, String> environment = new HashMap<>(setup.environment());
        environment.replaceAll((name, value) -> moved.apply(value));
        return new Command(
                setup.java(),
                options,
                setup.classPath().stream().map(entry -> copies.getOrDefault(entry, entry)).toList(),
                DirectMain.class.getName(),
                List.of(settingsFile(without, folder).toString()),
                environment,
                setup.workingDirectory());
    }

    private Path settingsFile(Set<String> without, Path folder) throws IOException {
        List<String> patterns = new ArrayList<>(setup.methodPatterns());
        without.stream()
                .filter(test -> test.matches("[^*#\\n]+#[^*\\n]+"))
                .forEach(test -> patterns.add(NamePatterns.EXCLUDE + test.replaceFirst("#", ".")));
        Properties settings = new Properties();
        settings.putAll(setup.providerProperties());
        settings.setProperty(DirectMain.CLASSES, String.join("\n", setup.testClasses()));
        settings.setProperty(DirectMain.PATTERNS, String.join("\n", patterns));
        Path file = folder.resolve("tests.properties");
        try (OutputStream out = Files.newOutputStream(file)) {
            settings.store(out, null);
        }
        return file;
    }
}
