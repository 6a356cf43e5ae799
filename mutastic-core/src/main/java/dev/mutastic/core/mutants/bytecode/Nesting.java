package dev.mutastic.core.mutants.bytecode;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/**
 * Takes internal names apart. A {@code $} may mark a nested class or be part of a name, and only
 * the class file says which. Where there is none, each is taken for a mark.
 *
 * @param classes finds a class by its internal name
 */
public record Nesting(Function<String, @Nullable ClassNode> classes) {
    /** Among the classes of one module. */
    public static Nesting around(CompiledClass type) {
        return new Nesting(
                name -> {
                    CompiledClass found = type.neighbour(name);
                    return found == null ? null : found.node();
                });
    }

    /** The internal name of the outermost class. */
    public String topLevel(String name) {
        int mark = mark(name);
        return mark < 0 ? name : topLevel(name.substring(0, mark));
    }

    /** The name after the package and any outer classes; empty for an anonymous class. */
    public String simpleName(String name) {
        return name.substring(Math.max(mark(name), name.lastIndexOf('/')) + 1)
                .replaceFirst("^\\d+", "");
    }

    /** Without the package: {@code Cart.Line}, {@code Cart.(anonymous)}. */
    public String inSource(String name) {
        int mark = mark(name);
        String own = simpleName(name);
        return mark < 0
                ? own
                : inSource(name.substring(0, mark)) + "." + (own.isEmpty() ? "(anonymous)" : own);
    }

    /** Where the {@code $} before the class's own name is; -1 for a top-level class. */
    private int mark(String name) {
        ClassNode node = classes.apply(name);
        InnerClassNode entry = node == null ? null : CompiledClass.nesting(node);
        if (node != null && entry == null && node.outerClass == null) {
            return -1;
        }
        int ownLength = entry == null || entry.innerName == null ? 1 : entry.innerName.length();
        int mark = name.lastIndexOf('$', name.length() - ownLength - 1);
        return mark > name.lastIndexOf('/') + 1 ? mark : -1;
    }
}
