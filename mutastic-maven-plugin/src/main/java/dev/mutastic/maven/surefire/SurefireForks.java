package dev.mutastic.maven.surefire;

import dev.mutastic.core.project.TestFork;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.config.PluginConfiguration;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginContainerException;
import org.apache.maven.plugin.PluginResolutionException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.FileUtils;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Learns from the project's own Surefire which JVMs it starts. The goal runs as in the build, so it
 * finds the tests, the provider and the class path itself. But an agent in each JVM writes down the
 * command and ends it, before any test runs.
 *
 * @param selects the test classes that the user has not left out
 */
public record SurefireForks(Build build, List<String> jvmArguments, Predicate<String> selects) {

    private static final String RECORDER = "dev.mutastic.worker.reference.CommandRecorder";

    /** The JVMs of these executions, in their order. */
    public List<TestFork> of(List<MojoExecution> executions) {
        List<TestFork> forks = new ArrayList<>();
        for (MojoExecution execution : executions) {
            try {
                Path folder = Files.createTempDirectory("mutastic");
                try {
                    forks.addAll(of(execution, folder));
                } finally {
                    FileUtils.deleteDirectory(folder.toFile());
                }
            } catch (IOException
                    | ReflectiveOperationException
                    | MojoExecutionException
                    | MojoFailureException
                    | PluginConfigurationException
                    | PluginContainerException
                    | PluginResolutionException e) {
                throw new SetupException(
                        "Surefire's execution %s cannot start its tests: %s\nMake mvn test pass, then try again."
                                .formatted(execution.getExecutionId(), e.getMessage()),
                        e);
            }
        }
        return forks;
    }

    private List<TestFork> of(MojoExecution execution, Path folder)
            throws IOException,
                    ReflectiveOperationException,
                    MojoExecutionException,
                    MojoFailureException,
                    PluginConfigurationException,
                    PluginContainerException,
                    PluginResolutionException {
        Path records = Files.createDirectory(folder.resolve("records"));
        MavenProject project = build.compiledProject().clone();
        project.setArtifacts(build.project().getArtifacts());
        MavenSession session = build.in(project).session();
        PluginDescriptor plugin = execution.getMojoDescriptor().getPluginDescriptor();
        if (plugin.getClassRealm() == null) {
            build.plugins().setupPluginRealm(plugin, session, null, null, null);
        }
        MojoExecution recording = recording(execution, folder, records);
        Mojo mojo = build.plugins().getConfiguredMojo(Mojo.class, session, recording);
        ClassLoader ours = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(plugin.getClassRealm());
        try {
            silence(mojo);
            mojo.execute();
        } catch (MojoExecutionException | MojoFailureException | RuntimeException e) {
            // To Surefire, the JVMs that were recorded have crashed.
            if (filesIn(records).isEmpty()) {
                throw new MojoExecutionException(e.getMessage(), e);
            }
        } finally {
            Thread.currentThread().setContextClassLoader(ours);
            build.plugins().releaseMojo(mojo, recording);
        }
        return read(records);
    }

    private MojoExecution recording(MojoExecution execution, Path folder, Path records)
            throws IOException {
        SurefireExecution surefire =
                new SurefireExecution(
                        execution.getExecutionId(),
                        execution.getVersion(),
                        PluginConfiguration.of(execution, build.compiledProject(), build.session()),
                        List.of());
        String own =
                surefire.settings().text("argLine").filter(line -> surefire.forks()).orElse("");
        Properties properties = build.compiledProject().getProperties();
        StringBuilder argLine =
                new StringBuilder(quoted("-javaagent:" + recorder(folder) + "=" + records));
        argLine.append(' ').append(own);
        ArgLine.after(ArgLine.read(own, properties), jvmArguments, properties)
                .forEach(argument -> argLine.append(' ').append(quoted(argument)));

        Xpp3Dom configuration = new Xpp3Dom(execution.getConfiguration());
        Map<String, String> changes =
                Map.of(
                        "argLine", argLine.toString(),
                        // Several JVMs would be told their classes one by one, in no fixed order.
                        "forkCount", "1",
                        "forkMode", surefire.reusesForks() ? "once" : "always",
                        "reuseForks", String.valueOf(surefire.reusesForks()),
                        "reportsDirectory", folder.resolve("reports").toString());
        List<String> dropped = List.of("forkNode", "debugForkedProcess");
        for (int i = configuration.getChildCount() - 1; i >= 0; i--) {
            String name = configuration.getChild(i).getName();
            if (changes.containsKey(name)) {
                configuration.getChild(i).setValue(changes.get(name));
            } else if (dropped.contains(name)) {
                configuration.removeChild(i);
            }
        }
        MojoExecution recording =
                new MojoExecution(execution.getMojoDescriptor(), execution.getExecutionId());
        recording.setConfiguration(configuration);
        return recording;
    }

    private List<TestFork> read(Path records) throws IOException {
        List<TestFork> forks = new ArrayList<>();
        Map<String, byte[]> booter = Map.of();
        for (Path file : filesIn(records)) {
            Properties record = new Properties();
            try (InputStream in = Files.newInputStream(file)) {
                record.load(in);
            }
            booter = booter.isEmpty() ? BooterClasses.from(RecordedFork.classPath(record)) : booter;
            RecordedFork fork = new RecordedFork(record, booter, selects);
            if (fork.hasTests()) {
                forks.add(fork);
            }
        }
        return forks;
    }

    /** It would report a crash. From 2.20 on it logs through a field, and not Maven's log. */
    private static void silence(Mojo mojo) throws ReflectiveOperationException {
        mojo.setLog(silent(Log.class));
        for (Class<?> type = mojo.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals("consoleLogger")) {
                    Constructor<?> logger = field.getType().getConstructors()[0];
                    field.setAccessible(true);
                    field.set(mojo, logger.newInstance(silent(logger.getParameterTypes()[0])));
                }
            }
        }
    }

    private static <T> T silent(Class<T> logger) {
        return logger.cast(
                Proxy.newProxyInstance(
                        logger.getClassLoader(),
                        new Class<?>[] {logger},
                        (proxy, method, arguments) ->
                                method.getReturnType() == boolean.class ? false : null));
    }

    private static Path recorder(Path folder) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", RECORDER);
        String file = RECORDER.replace('.', '/') + ".class";
        Path path = folder.resolve("recorder.jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(path), manifest);
                InputStream in = SurefireForks.class.getResourceAsStream("/" + file)) {
            jar.putNextEntry(new JarEntry(file));
            Objects.requireNonNull(in, file).transferTo(jar);
        }
        return path;
    }

    private static String quoted(String argument) {
        char quote = argument.contains("\"") ? '\'' : '"';
        return quote + argument + quote;
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
