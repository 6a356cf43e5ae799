package dev.mutastic.worker.reference;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/**
 * An agent that writes down how its JVM was started, and ends it before anything else runs. It must
 * be the first option of the command, and needs no other class of ours.
 */
public final class CommandRecorder {

    private CommandRecorder() {}

    /** Adds one file to the folder. The files' names sort in the order of the JVMs. */
    public static void premain(String folder) throws IOException {
        Properties record = new Properties();
        record.setProperty("javaHome", System.getProperty("java.home"));
        record.setProperty("directory", new File("").getAbsolutePath());
        System.getenv().forEach((name, value) -> record.setProperty("variable." + name, value));

        List<String> options = ManagementFactory.getRuntimeMXBean().getInputArguments();
        // Those before this agent come from the environment, which will give them again.
        int own = 0;
        while (!options.get(own).endsWith("=" + folder)) {
            own++;
        }
        put(record, "option.", options.subList(own + 1, options.size()));

        List<String> words = words(System.getProperty("sun.java.command"));
        recordProgram(record, words.get(0));
        recordArguments(record, words.subList(1, words.size()));

        Path file = Paths.get(folder, String.valueOf(1_000_000 + new File(folder).list().length));
        try (OutputStream out = Files.newOutputStream(file)) {
            record.store(out, null);
        }
        Runtime.getRuntime().halt(0);
    }

    /** The JVM joins its arguments with spaces, which the paths among them may hold too. */
    static List<String> words(String command) {
        List<String> pieces = Arrays.asList(command.split(" ", -1));
        List<String> words = new ArrayList<>();
        for (int from = 0, to; from < pieces.size(); from = to) {
            to = pieces.size();
            while (to > from + 1 && !exists(String.join(" ", pieces.subList(from, to)))) {
                to--;
            }
            words.add(String.join(" ", pieces.subList(from, to)));
        }
        return words;
    }

    private static void recordProgram(Properties record, String program) throws IOException {
        if (!exists(program)) {
            record.setProperty("main", program);
            String classPath = System.getProperty("java.class.path");
            put(record, "classPath.", Arrays.asList(classPath.split(File.pathSeparator, -1)));
            return;
        }
        try (JarFile jar = new JarFile(program)) {
            Attributes manifest = jar.getManifest().getMainAttributes();
            record.setProperty("main", manifest.getValue("Main-Class"));
            List<String> classPath = new ArrayList<>();
            for (String url : manifest.getValue("Class-Path").trim().split(" +", -1)) {
                classPath.add(new File(new File(program).toURI().resolve(url)).getPath());
            }
            put(record, "classPath.", classPath);
        }
    }

    /** The build tool deletes the files that these name, by themselves or in a folder they name. */
    private static void recordArguments(Properties record, List<String> arguments)
            throws IOException {
        put(record, "argument.", arguments);
        File folder = null;
        for (int i = 0; i < arguments.size(); i++) {
            String argument = arguments.get(i);
            File file = exists(argument) ? new File(argument) : new File(folder, argument);
            if (file.isDirectory()) {
                folder = file;
            } else if (file.isFile()) {
                byte[] contents = Files.readAllBytes(file.toPath());
                record.setProperty("file." + i, new String(contents, StandardCharsets.ISO_8859_1));
            }
        }
    }

    private static boolean exists(String path) {
        return new File(path).isAbsolute() && new File(path).exists();
    }

    private static void put(Properties record, String prefix, List<String> values) {
        for (int i = 0; i < values.size(); i++) {
            record.setProperty(prefix + i, values.get(i));
        }
    }
}
