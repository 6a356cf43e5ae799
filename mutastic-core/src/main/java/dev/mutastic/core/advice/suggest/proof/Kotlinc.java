package dev.mutastic.core.advice.suggest.proof;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.events.model.SetupException;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The module's own Kotlin compiler, in a class loader apart. */
final class Kotlinc implements SourceCompiler {
    private static final String COMPILER = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler";
    private static final Pattern MESSAGE =
            Pattern.compile("(.+\\.kt):(\\d+):\\d+: (error|warning): (.*)");

    private final URLClassLoader loader;
    private final List<String> options = new ArrayList<>();

    Kotlinc(SuggestSettings.Kotlin kotlin, List<Path> classPath, ModuleLayout layout)
            throws IOException {
        if (kotlin.jars().isEmpty()) {
            throw new SetupException("The build does not compile Kotlin tests.");
        }
        List<URL> jars = new ArrayList<>();
        for (Path jar : kotlin.jars()) {
            jars.add(jar.toUri().toURL());
        }
        loader = new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getSystemClassLoader());
        options.addAll(kotlin.options());
        options.addAll(
                List.of(
                        "-no-stdlib",
                        "-no-reflect",
                        Stream.concat(layout.classes().stream(), layout.testClasses().stream())
                                .map(Path::toString)
                                .collect(Collectors.joining(",", "-Xfriend-paths=", "")),
                        "-classpath",
                        classPath.stream()
                                .map(Path::toString)
                                .collect(Collectors.joining(File.pathSeparator))));
    }

    @Override
    public List<Problem> compile(List<Path> sources, Path output) throws IOException {
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(List.of("-d", output.toString()));
        sources.forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        if (run(arguments, new PrintStream(printed, true, StandardCharsets.UTF_8))) {
            return List.of();
        }
        String text = printed.toString(StandardCharsets.UTF_8);
        boolean strict = options.contains("-Werror");
        List<Problem> problems =
                text.lines()
                        .map(MESSAGE::matcher)
                        .filter(Matcher::matches)
                        .filter(message -> strict || "error".equals(message.group(3)))
                        .map(
                                message ->
                                        new Problem(
                                                Path.of(message.group(1))
                                                        .toAbsolutePath()
                                                        .normalize(),
                                                Long.parseLong(message.group(2)),
                                                message.group(4)))
                        .toList();
        return problems.isEmpty() ? List.of(new Problem(null, 0, text)) : problems;
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }

    private boolean run(List<String> arguments, PrintStream messages) throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            Class<?> type = loader.loadClass(COMPILER);
            Object exit =
                    type.getMethod("exec", PrintStream.class, String[].class)
                            .invoke(
                                    type.getConstructor().newInstance(),
                                    messages,
                                    arguments.toArray(String[]::new));
            return String.valueOf(exit).equals("OK");
        } catch (ReflectiveOperationException e) {
            throw new IOException(
                    "Kotlin's compiler did not run: " + Objects.requireNonNullElse(e.getCause(), e),
                    e);
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
