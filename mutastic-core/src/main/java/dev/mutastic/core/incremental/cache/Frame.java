package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A frame of a stack trace, kept so that its line follows the source.
 *
 * @param instruction the first on its line, counting only those that run
 */
record Frame(String className, String method, String descriptor, int instruction) {
    private static final Pattern PRINTED = Pattern.compile("(.+)\\.([^.]+)\\(.*:(\\d{1,9})\\)");

    /** {@code roots} are the folders of the project's classes. */
    static Optional<Frame> parse(String printed, List<Path> roots) {
        Matcher frame = PRINTED.matcher(printed);
        if (!frame.matches()) {
            return Optional.empty();
        }
        int line = Integer.parseInt(frame.group(3));
        return read(frame.group(1), roots).stream()
                .flatMap(node -> node.methods.stream())
                .filter(each -> each.name.equals(frame.group(2)))
                .map(
                        each ->
                                new Frame(
                                        frame.group(1),
                                        each.name,
                                        each.desc,
                                        lines(each).indexOf(line)))
                .filter(found -> found.instruction >= 0)
                .findFirst();
    }

    /** Empty if the method is gone. */
    String print(List<Path> roots) {
        return read(className, roots).flatMap(this::print).orElse("");
    }

    private Optional<String> print(ClassNode node) {
        return node.methods.stream()
                .filter(each -> each.name.equals(method) && each.desc.equals(descriptor))
                .flatMap(each -> lines(each).stream().skip(instruction))
                .findFirst()
                .map(line -> className + "." + method + "(" + node.sourceFile + ":" + line + ")");
    }

    private static List<Integer> lines(MethodNode method) {
        List<Integer> lines = new ArrayList<>();
        int line = -1;
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof LineNumberNode number) {
                line = number.line;
            } else if (at.getOpcode() >= 0) {
                lines.add(line);
            }
        }
        return lines;
    }

    private static Optional<ClassNode> read(String className, List<Path> roots) {
        for (Path root : roots) {
            try {
                Path file = root.resolve(className.replace('.', '/') + ".class");
                return Optional.of(CompiledClass.parse(Files.readAllBytes(file)));
            } catch (IOException | InvalidPathException elsewhere) {
                // The next root may have it.
            }
        }
        return Optional.empty();
    }
}
