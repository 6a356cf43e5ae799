package dev.mutastic.core.mutants.bytecode;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Knows where a weaver, such as AspectJ or Byte Buddy, has put code that someone wrote. */
public final class Weaving {
    private Weaving() {}

    /**
     * The declared method whose body was moved to this one, so that other code can run around it;
     * or else the method itself. A weaver names the new method after the old: {@code
     * total_aroundBody0}, {@code total$original$x7}.
     */
    public static MethodNode declared(CompiledClass owner, MethodNode method) {
        if (!Methods.isSynthetic(method)
                || Methods.isLambda(method)
                || isInlinedAdvice(method)
                || owner.isKotlin()
                || owner.isInOtherLanguage()
                || method.name.startsWith("access$")
                // AspectJ gives line 1 to its own code.
                || Methods.firstLine(method) <= 1) {
            return method;
        }
        return owner.node().methods.stream()
                .filter(each -> !Methods.isSynthetic(each) && isNamedAfter(method, each))
                .filter(
                        each ->
                                method.desc.contains(
                                        each.desc.substring(1, each.desc.indexOf(')'))))
                .max(
                        Comparator.<MethodNode>comparingInt(each -> each.name.length())
                                .thenComparingInt(each -> each.desc.indexOf(')')))
                .orElse(method);
    }

    /**
     * Whether it is AspectJ's copy of an around advice, which has the lines of the aspect's file.
     */
    public static boolean isInlinedAdvice(MethodNode method) {
        return Methods.isSynthetic(method) && method.name.endsWith("$advice");
    }

    /** The field whose read an enhancer has made into a call, such as {@code _ebean_get_name()}. */
    public static @Nullable String fieldReadBy(CompiledClass owner, MethodInsnNode call) {
        if (!call.owner.equals(owner.node().name) || !call.name.matches("([_$].*_|pcGet).+")) {
            return null;
        }
        return owner.node().fields.stream()
                .filter(field -> call.desc.endsWith(")" + field.desc))
                .map(field -> field.name)
                .filter(name -> call.name.endsWith("_" + name) || call.name.equals("pcGet" + name))
                .findFirst()
                .orElse(null);
    }

    private static boolean isNamedAfter(MethodNode moved, MethodNode declared) {
        String name = declared.name.equals("<init>") ? "init$" : declared.name;
        return moved.name.startsWith(name + "_") || moved.name.startsWith(name + "$");
    }
}
