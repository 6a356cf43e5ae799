package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.instrument.Bridges;
import dev.mutastic.worker.agent.Agent;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/** A temporary folder with the files that workers start from. */
final class Scratch implements AutoCloseable {
    private static final String AGENT_PACKAGE = Agent.class.getPackageName().replace('.', '/');

    private final Path folder;
    private final Path workerClasses;
    private final ClassCopies copies = new ClassCopies();

    Scratch() throws IOException {
        try {
            workerClasses =
                    Path.of(
                            Agent.class
                                    .getProtectionDomain()
                                    .getCodeSource()
                                    .getLocation()
                                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
        folder = Files.createTempDirectory("mutastic");
        if (Files.isDirectory(workerClasses)) {
            writeAgent(workerClasses);
        } else {
            try (FileSystem jar = FileSystems.newFileSystem(workerClasses)) {
                writeAgent(jar.getPath("/"));
            }
        }
    }

    Path folder() {
        return folder;
    }

    ClassCopies copies() {
        return copies;
    }

    Path workerClasses() {
        return workerClasses;
    }

    /** Without the service files, through which JUnit would find and run the worker's listener. */
    synchronized Path bareWorkerClasses() throws IOException {
        Path jar = folder.resolve("worker.jar");
        if (Files.exists(jar)) {
            return jar;
        }
        try (FileSystem zip =
                        Files.isDirectory(workerClasses)
                                ? null
                                : FileSystems.newFileSystem(workerClasses);
                JarOutputStream out = open(jar, Map.of())) {
            Path root = zip == null ? workerClasses : zip.getPath("/");
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file :
                        files.filter(each -> each.toString().endsWith(".class")).toList()) {
                    out.putNextEntry(
                            new JarEntry(root.relativize(file).toString().replace('\\', '/')));
                    Files.copy(file, out);
                }
            }
        }
        return jar;
    }

    /** Only the agent goes on the boot class path: the driver has to see JUnit. */
    Path agent() {
        return folder.resolve("agent.jar");
    }

    /** A jar that stands for a class path too long for a command line. */
    Path classPathJar(List<Path> classPath) throws IOException {
        Path jar = Files.createTempFile(folder, "class-path", ".jar");
        String urls =
                classPath.stream()
                        .map(path -> path.toUri().toASCIIString())
                        .collect(Collectors.joining(" "));
        open(jar, Map.of("Class-Path", urls)).close();
        return jar;
    }

    /** A file of arguments for {@code java}, which reads it in the system's encoding. */
    Path argumentFile(List<String> arguments) throws IOException {
        return Files.write(
                Files.createTempFile(folder, "arguments", ".txt"),
                arguments.stream().map(Scratch::quoted).toList(),
                Charset.forName(System.getProperty("native.encoding")));
    }

    /** Quotes keep spaces and {@code #}, but inside them a backslash starts an escape. */
    private static String quoted(String argument) {
        String escaped =
                argument.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r");
        return '"' + escaped + '"';
    }

    @Override
    public void close() {
        try {
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException stillInUse) {
            folder.toFile().deleteOnExit();
        }
    }

    private void writeAgent(Path root) throws IOException {
        Map<String, String> attributes =
                Map.of(
                        "Premain-Class",
                        Agent.class.getName(),
                        "Can-Redefine-Classes",
                        "true",
                        "Can-Retransform-Classes",
                        "true");
        try (JarOutputStream jar = open(agent(), attributes);
                Stream<Path> files = Files.list(root.resolve(AGENT_PACKAGE))) {
            for (Path file : files.toList()) {
                jar.putNextEntry(new JarEntry(AGENT_PACKAGE + "/" + file.getFileName()));
                Files.copy(file, jar);
            }
            for (Map.Entry<String, byte[]> bridge : Bridges.classFiles().entrySet()) {
                jar.putNextEntry(new JarEntry(bridge.getKey() + ".class"));
                jar.write(bridge.getValue());
            }
        }
    }

    private static JarOutputStream open(Path file, Map<String, String> attributes)
            throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.forEach(manifest.getMainAttributes()::putValue);
        return new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(file)), manifest);
    }
}
