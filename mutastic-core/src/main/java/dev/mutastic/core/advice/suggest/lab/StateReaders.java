package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Finds the accessors through which a lab may read an object's state back. */
final class StateReaders {
    private static final Pattern GETTER =
            Pattern.compile("(get|is|has)[A-Z].*|size|length|toString|build");

    private StateReaders() {}

    /** Each as {@code Class#method}. */
    static List<String> in(
            List<CompiledClass> classes, BiPredicate<CompiledClass, MethodNode> allowed) {
        List<String> names = new ArrayList<>();
        for (CompiledClass owner : classes) {
            for (MethodNode method : owner.node().methods) {
                if (isAccessor(owner, method) && allowed.test(owner, method)) {
                    names.add(owner.name() + "#" + method.name);
                }
            }
        }
        return names;
    }

    /** A getter by its name, or a method named after a field, as a record's components are. */
    private static boolean isAccessor(CompiledClass owner, MethodNode method) {
        return (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC))
                        == 0
                && method.desc.startsWith("()")
                && !method.desc.equals("()V")
                && (GETTER.matcher(method.name).matches()
                        || owner.node().fields.stream()
                                .anyMatch(
                                        field ->
                                                field.name.equals(method.name)
                                                        && method.desc.equals("()" + field.desc)));
    }
}
