package dev.mutastic.core.mutants.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A Java method as it is written. Offsets count from the start of its text.
 *
 * @param text from its first annotation to its closing brace
 * @param indent what its first line begins with
 * @param nameAt the offset of its name
 * @param calls in the order in which they are made
 */
public record MethodText(
        String name,
        String text,
        String indent,
        int nameAt,
        int firstLine,
        int lastLine,
        List<CallText> calls) {
    /**
     * The methods with a body of one top-level class and of those in it; none if its file cannot be
     * parsed.
     */
    public static List<MethodText> allIn(Path source, Charset encoding, String simpleName) {
        JavaFile file = JavaParser.parse(List.of(source), encoding).get(source);
        if (file == null) {
            return List.of();
        }
        return file.unit().getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast)
                .filter(type -> type.getSimpleName().contentEquals(simpleName))
                .flatMap(MethodText::membersOf)
                .filter(MethodTree.class::isInstance)
                .map(MethodTree.class::cast)
                .filter(method -> method.getBody() != null && method.getReturnType() != null)
                .map(method -> of(method, file))
                .toList();
    }

    /** The call of this name that has so many others of its name before it on the line. */
    public Optional<CallText> call(String callee, int line, int ordinal) {
        return calls.stream()
                .filter(call -> call.line() == line && call.name().equals(callee))
                .skip(ordinal)
                .findFirst();
    }

    /** The white space that begins the line of this offset. */
    public String indentAt(int offset) {
        int newline = text.lastIndexOf('\n', offset);
        return newline < 0 ? indent : blanks(text, newline + 1);
    }

    /** The line of the file that this offset is on. */
    public int lineAt(int offset) {
        return firstLine + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    static MethodText of(MethodTree method, JavaFile file) {
        String content = file.text().content();
        int start = file.start(method);
        JavaFile.Lines lines = file.linesOf(method);
        return new MethodText(
                method.getName().toString(),
                file.textOf(method),
                blanks(content, content.lastIndexOf('\n', start) + 1),
                file.text().skipBlanks(file.end(method.getReturnType())) - start,
                lines.first(),
                lines.last(),
                CallText.allIn(method, file));
    }

    private static Stream<Tree> membersOf(ClassTree type) {
        return type.getMembers().stream()
                .flatMap(
                        member ->
                                member instanceof ClassTree nested
                                        ? membersOf(nested)
                                        : Stream.of(member));
    }

    private static String blanks(String text, int from) {
        int end = from;
        while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        return text.substring(from, end);
    }
}
