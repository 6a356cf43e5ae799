package dev.mutastic.maven.surefire;

import dev.mutastic.core.project.TestFork;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/**
 * Learns from the project's own Surefire which JVMs it starts. The goal runs as in the build, so it
 * finds the tests, the provider and the class path itself. But an agent in each JVM writes down the
 * command and ends it, before any test runs.
 *
 * @param selects the test classes that the user has not left out
 */
public record SurefireForks(Build build, List<String> jvmArguments, Predicate<String> selects) {

    private static final String SUMMARY = "summary.xml";
    private static final String RECORDER = "dev.mutastic.worker.reference.CommandRecorder";

    /** The JVMs of these executions, in their order. */
    public List<TestFork> of(List<MojoExecution> executions) {
        return executions.stream()
                .flatMap(
                        execution ->
                                record(
                                        execution,
                                        SurefireExecution.of(execution, build).reusesForks())
                                        .stream())
                .filter(RecordedFork::hasTests)
                .map(TestFork.class::cast)
                .toList();
    }

    /** With {@code reuseForks} there is one for each provider, and else one for each class. */
    List<RecordedFork> record(MojoExecution execution, boolean reuseForks) {
        try {
            Path folder = Files.createTempDirectory("mutastic");
            try {
                return record(execution, reuseForks, folder);
            } finally {
                FileUtils.deleteDirectory(folder.toFile());
            }
        } catch (IOException
                | ReflectiveOperationException
                | MojoExecutionException
                | PluginConfigurationException
                | PluginContainerException
                | PluginResolutionException e) {
            throw new SetupException(
                    "The execution %s of %s cannot start its tests: %s\nMake it pass in a plain build, check argLine and mutastic.jvmArgs, and try again."
                            .formatted(
                                    execution.getExecutionId(),
                                    execution.getArtifactId(),
                                    firstReason(e)),
                    e);
        }
    }

    private List<RecordedFork> record(MojoExecution execution, boolean reuseForks, Path folder)
            throws IOException,
                    ReflectiveOperationException,
                    MojoExecutionException,
                    PluginConfigurationException,
                    PluginContainerException,
                    PluginResolutionException {
        SurefireExecution surefire = SurefireExecution.of(execution, build);
        Path records = Files.createDirectory(folder.resolve("records"));
        MavenProject project = build.compiledProject().clone();
        project.setArtifacts(build.project().getArtifacts());
        MavenSession session = build.in(project).session();
        PluginDescriptor plugin = execution.getMojoDescriptor().getPluginDescriptor();
        if (plugin.getClassRealm() == null) {
            build.plugins().setupPluginRealm(plugin, session, null, null, null);
        }
        MojoExecution recording = recording(execution, changes(surefire, reuseForks, folder));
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
        Path summary = folder.resolve(SUMMARY);
        if (filesIn(records).isEmpty() && Files.exists(summary)) {
            // Failsafe keeps a JVM that did not start for its second goal.
            Xpp3Dom failure = summaryIn(summary).getChild("failureMessage");
            if (failure != null && failure.getValue() != null && !failure.getValue().isBlank()) {
                throw new MojoExecutionException(
                        failure.getValue().lines().findFirst().orElseThrow());
            }
        }
        return read(records, surefire);
    }

    /** The settings that the recording has in place of the pom's. */
    private Map<String, String> changes(SurefireExecution surefire, boolean reuseForks, Path folder)
            throws IOException {
        Properties properties = build.compiledProject().getProperties();
        StringBuilder argLine =
                new StringBuilder(
                        quoted("-javaagent:" + recorder(folder) + "=" + folder.resolve("records")));
        argLine.append(' ').append(surefire.argLine());
        ArgLine.after(ArgLine.read(surefire.argLine(), properties), jvmArguments, properties)
                .forEach(argument -> argLine.append(' ').append(quoted(argument)));
        Map<String, String> changes = new HashMap<>();
        changes.put("argLine", argLine.toString());
        // Several JVMs would be told their classes one by one, in no fixed order.
        changes.put("forkCount", "1");
        changes.put("forkMode", reuseForks ? "once" : "always");
        changes.put("reuseForks", String.valueOf(reuseForks));
        changes.put("runOrder", surefire.runOrder());
        changes.put("failIfNoTests", "false");
        changes.put("failIfNoSpecifiedTests", "false");
        changes.put("reportsDirectory", folder.resolve("reports").toString());
        changes.put("summaryFile", folder.resolve(SUMMARY).toString());
        changes.put("classesDirectory", surefire.classes(build).toString());
        return changes;
    }

    private static MojoExecution recording(MojoExecution execution, Map<String, String> changes) {
        Xpp3Dom configuration = new Xpp3Dom(execution.getConfiguration());
        List<String> dropped = List.of("forkNode", "debugForkedProcess");
        for (int i = configuration.getChildCount() - 1; i >= 0; i--) {
            String name = configuration.getChild(i).getName();
            if (changes.containsKey(name) || dropped.contains(name)) {
                configuration.removeChild(i);
            }
        }
        changes.forEach(
                (name, value) -> {
                    if (execution.getMojoDescriptor().getParameterMap().containsKey(name)) {
                        Xpp3Dom setting = new Xpp3Dom(name);
                        setting.setValue(value);
                        configuration.addChild(setting);
                    }
                });
        MojoExecution recording =
                new MojoExecution(execution.getMojoDescriptor(), execution.getExecutionId());
        recording.setConfiguration(configuration);
        return recording;
    }

    private List<RecordedFork> read(Path records, SurefireExecution surefire) throws IOException {
        List<RecordedFork> forks = new ArrayList<>();
        Map<String, byte[]> booter = Map.of();
        for (Path file : filesIn(records)) {
            Properties record = new Properties();
            try (InputStream in = Files.newInputStream(file)) {
                record.load(in);
            }
            if (booter.isEmpty()) {
                booter = BooterClasses.from(RecordedFork.classPath(record), surefire.reruns());
            }
            forks.add(new RecordedFork(record, booter, selects, surefire.seconds()));
        }
        return forks;
    }

    private static Xpp3Dom summaryIn(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Xpp3DomBuilder.build(in, null);
        } catch (XmlPullParserException e) {
            throw new IOException(e);
        }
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

    /** Surefire's message goes on with the whole command and a stack trace. */
    private static String firstReason(Exception failure) {
        return String.valueOf(failure.getMessage())
                .lines()
                .filter(
                        line ->
                                !line.isBlank()
                                        && !line.startsWith("See ")
                                        && !line.startsWith("Please refer"))
                .findFirst()
                .orElse("");
    }
}
