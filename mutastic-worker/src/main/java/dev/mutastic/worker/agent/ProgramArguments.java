package dev.mutastic.worker.agent;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** No hook reaches another program, so its command names the {@link ClassStandIns} instead. */
final class ProgramArguments {
    private static final Pattern CLASS_FILE = Pattern.compile("[^\\s:;=<>|&'\"]+\\.class\\b");
    private static final List<String> CLASS_PATH =
            Arrays.asList("-cp", "-classpath", "--class-path");

    private final File folder;

    /** {@code folder} is where the program runs, or null for this JVM's own. */
    ProgramArguments(@Nullable String folder) {
        this.folder = new File(folder == null ? "" : folder).getAbsoluteFile();
    }

    void replaceIn(List<String> command) {
        boolean javap = new File(command.get(0)).getName().matches("javap(\\.exe)?");
        String[] classPath = {"."};
        for (int i = 1; i < command.size(); i++) {
            String word = command.get(i);
            if (javap && CLASS_PATH.contains(command.get(i - 1))) {
                classPath = word.split(File.pathSeparator, -1);
                for (int at = 0; at < classPath.length; at++) {
                    classPath[at] = standIn(classPath[at]);
                }
                command.set(i, String.join(File.pathSeparator, classPath));
            } else if (word.endsWith(".class") && resolve(word).isFile()) {
                command.set(i, standIn(word));
            } else {
                command.set(i, inScript(word));
            }
        }
        for (int i = 1; javap && i < command.size(); i++) {
            command.set(i, byName(command.get(i), classPath));
        }
    }

    /** As in {@code sh -c "cmp a/Fees.class b"}. */
    private String inScript(String word) {
        StringBuffer replaced = new StringBuffer();
        Matcher file = CLASS_FILE.matcher(word.contains(".class") ? word : "");
        while (file.find()) {
            file.appendReplacement(replaced, Matcher.quoteReplacement(standIn(file.group())));
        }
        return replaced.length() == 0 ? word : file.appendTail(replaced).toString();
    }

    /** {@code javap} takes a file in place of a class's name. */
    private String byName(String word, String[] classPath) {
        for (String entry : classPath) {
            String file = new File(resolve(entry), word.replace('.', '/') + ".class").getPath();
            if (new File(file).isFile()) {
                String other = standIn(file);
                return other.equals(file) ? word : other;
            }
        }
        return word;
    }

    private String standIn(String path) {
        String file = resolve(path).getPath();
        String other = ClassStandIns.forProgram(file);
        return other.equals(file) ? path : other;
    }

    private File resolve(String path) {
        return new File(path).isAbsolute() ? new File(path) : new File(folder, path);
    }
}
