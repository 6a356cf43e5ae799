package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the methods and classes that code is written in. */
final class EnclosingCode {
    private EnclosingCode() {}

    /** Where the lambda is made whose body the site is in; null if it is in none. */
    static @Nullable Site lambdaMaker(Site site) {
        if (Methods.isLambda(site.method())) {
            for (MethodNode method : site.owner().node().methods) {
                for (AbstractInsnNode at : method.instructions) {
                    if (refersTo(at, site) && !method.name.equals("$deserializeLambda$")) {
                        return new Site(site.owner(), method, at);
                    }
                }
            }
        }
        return null;
    }

    /** Whether the instruction makes a lambda or a reference of the site's method. */
    static boolean refersTo(AbstractInsnNode instruction, Site site) {
        if (instruction instanceof InvokeDynamicInsnNode call) {
            for (Object argument : call.bsmArgs) {
                if (argument instanceof Handle handle
                        && handle.getName().equals(site.method().name)
                        && handle.getDesc().equals(site.method().desc)
                        && handle.getOwner().equals(site.owner().node().name)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * The site; or, in a lambda, the place in a named method where the lambda is written. For a
     * body that a weaver has moved, it is the start of the method that declares it.
     */
    static Site outsideLambdas(Site site) {
        Set<MethodNode> seen = new HashSet<>();
        Site at = site;
        for (Site maker = lambdaMaker(at);
                maker != null && seen.add(maker.method());
                maker = lambdaMaker(at)) {
            at = maker;
        }
        MethodNode declared = Weaving.declared(at.owner(), at.method());
        return declared == at.method()
                ? at
                : new Site(at.owner(), declared, declared.instructions.getFirst());
    }

    static boolean isAnnotated(MethodNode method, Predicate<String> descriptor) {
        return has(method.visibleAnnotations, descriptor)
                || has(method.invisibleAnnotations, descriptor);
    }

    /** Whether the class has such an annotation, or a class or a method around it has. */
    static boolean isWithinAnnotated(CompiledClass type, Predicate<String> descriptor) {
        ClassNode node = type.node();
        if (has(node.visibleAnnotations, descriptor)
                || has(node.invisibleAnnotations, descriptor)) {
            return true;
        }
        InnerClassNode nesting = CompiledClass.nesting(node);
        String outerName =
                nesting != null && nesting.outerName != null ? nesting.outerName : node.outerClass;
        CompiledClass outer = outerName == null ? null : type.neighbour(outerName);
        if (outer == null || outer.node().name.length() >= node.name.length()) {
            return false;
        }
        MethodNode method =
                node.outerMethod == null
                        ? null
                        : Methods.find(outer.node(), node.outerMethod, node.outerMethodDesc);
        return (method != null && isAnnotated(method, descriptor))
                || isWithinAnnotated(outer, descriptor);
    }

    /** Tells the descriptors of the annotations with this simple name. */
    static Predicate<String> named(String name) {
        List<String> endings = List.of("/" + name + ";", "$" + name + ";");
        String bare = "L" + name + ";";
        return type ->
                type.endsWith(endings.get(0)) || type.endsWith(endings.get(1)) || type.equals(bare);
    }

    private static boolean has(@Nullable List<AnnotationNode> all, Predicate<String> descriptor) {
        return all != null && all.stream().anyMatch(each -> descriptor.test(each.desc));
    }
}
