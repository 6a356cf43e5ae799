package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.ignore.SourceLines;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.ClassNode;

/**
 * The compiler copies a constant's value to where it is used, so a test that pins one of the
 * project's constants looks like {@code assertEquals(5, 5)}. Only its source tells them apart.
 */
final class InlinedConstants {
    private static final int LONGEST_STATEMENT = 5;
    private static final Pattern WORD = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|//.*|[\\w$]+");

    private final Set<String> names = new HashSet<>();
    private final List<SourceLines> sourceRoots;

    InlinedConstants(List<CompiledClass> main, List<Path> testSourceRoots, Charset encoding) {
        this.sourceRoots =
                testSourceRoots.stream().map(root -> new SourceLines(root, encoding)).toList();
        main.stream()
                .flatMap(type -> type.node().fields.stream())
                .filter(field -> field.value != null)
                .forEach(field -> names.add(field.name));
    }

    boolean isNamedAt(Site site) {
        List<String> lines = names.isEmpty() ? List.of() : sourceOf(site.owner().node());
        int first = Math.max(0, site.line() - 1);
        for (int i = first; i < Math.min(lines.size(), first + LONGEST_STATEMENT); i++) {
            String line = lines.get(i).strip();
            if (WORD.matcher(line).results().anyMatch(word -> names.contains(word.group()))) {
                return true;
            } else if (line.contains(";") || line.endsWith(")")) {
                break;
            }
        }
        return false;
    }

    private List<String> sourceOf(ClassNode type) {
        String file = type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
        return sourceRoots.stream()
                .map(root -> root.of(file))
                .filter(lines -> !lines.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
