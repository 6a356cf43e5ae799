package dev.mutastic.core.mutants.bytecode;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** Reads what a class extends and implements, without loading it. */
public final class Supertypes {
    private Supertypes() {}

    /** The class, its superclasses and then all their interfaces, by internal name. */
    public static Set<String> upFrom(String name, Function<String, @Nullable ClassNode> classes) {
        List<String> all = new ArrayList<>();
        for (String at = name; at != null && !all.contains(at); ) {
            all.add(at);
            ClassNode node = classes.apply(at);
            at = node == null ? null : node.superName;
        }
        for (int i = 0; i < all.size(); i++) {
            ClassNode node = classes.apply(all.get(i));
            if (node != null) {
                node.interfaces.stream().filter(each -> !all.contains(each)).forEach(all::add);
            }
        }
        return new LinkedHashSet<>(all);
    }
}
