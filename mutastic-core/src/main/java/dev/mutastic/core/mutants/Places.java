package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Names the class and method that a site is written in. A lambda or an anonymous class has no name,
 * so it goes by the place that makes it, its type, and where it is put. This text goes into
 * fingerprints: any change to it changes users' ids.
 */
final class Places {
    private final Map<MethodNode, Site> lambdaMakers = new IdentityHashMap<>();
    private final Map<String, Site> instanceMakers = new HashMap<>();
    private final Map<MethodNode, String> methodNames = new IdentityHashMap<>();
    private final Map<CompiledClass, String> classNames = new IdentityHashMap<>();

    /** For a top-level class and those nested in it. */
    Places(List<CompiledClass> nest) {
        for (CompiledClass type : nest) {
            for (MethodNode method : type.node().methods) {
                for (AbstractInsnNode at : method.instructions) {
                    if (at.getOpcode() == Opcodes.NEW) {
                        instanceMakers.putIfAbsent(
                                ((TypeInsnNode) at).desc, new Site(type, method, at));
                    } else if (at instanceof InvokeDynamicInsnNode call
                            && !method.name.equals("$deserializeLambda$")) {
                        noteLambda(new Site(type, method, at), call);
                    }
                }
            }
        }
    }

    private void noteLambda(Site site, InvokeDynamicInsnNode call) {
        ClassNode owner = site.owner().node();
        for (Object argument : call.bsmArgs) {
            if (argument instanceof Handle handle && handle.getOwner().equals(owner.name)) {
                MethodNode body = Methods.find(owner, handle.getName(), handle.getDesc());
                if (body != null && Methods.isLambda(body)) {
                    lambdaMakers.putIfAbsent(body, site);
                }
            }
        }
    }

    String of(Site site) {
        // Where they are while the class has no constructor of its own: adding one moves nothing.
        return FieldInitialisers.contain(site)
                ? of(site.owner()) + "#<init>()"
                : of(site.owner(), Weaving.declared(site.owner(), site.method()));
    }

    private String of(CompiledClass type, MethodNode method) {
        String name = methodNames.get(method);
        if (name == null) {
            // Taken out, so that things which make each other cannot lead round in a circle.
            Site maker = lambdaMakers.remove(method);
            name =
                    maker == null
                            ? of(type)
                                    + "#"
                                    + SiteShapes.unnumbered(method.name + signature(type, method))
                            : madeBy(
                                    maker,
                                    Type.getReturnType(
                                                    ((InvokeDynamicInsnNode) maker.instruction())
                                                            .desc)
                                            .getInternalName());
            methodNames.put(method, name);
        }
        return name;
    }

    private String of(CompiledClass type) {
        String name = classNames.get(type);
        if (name == null) {
            classNames.put(type, SiteShapes.unnumbered(type.node().name));
            name = nameOf(type);
            classNames.put(type, name);
        }
        return name;
    }

    private String nameOf(CompiledClass type) {
        ClassNode node = type.node();
        InnerClassNode nesting = CompiledClass.nesting(node);
        String plain = SiteShapes.unnumbered(node.name);
        if (nesting == null || plain.equals(node.name)) {
            return node.name;
        }
        Site maker = instanceMakers.get(node.name);
        if (nesting.innerName == null && maker != null) {
            return madeBy(
                    maker, node.interfaces.isEmpty() ? node.superName : node.interfaces.get(0));
        }
        String outerName = nesting.outerName != null ? nesting.outerName : node.outerClass;
        CompiledClass outer = outerName == null ? null : type.neighbour(outerName);
        if (outer == null) {
            return plain;
        }
        MethodNode method =
                node.outerMethod == null
                        ? null
                        : Methods.find(outer.node(), node.outerMethod, node.outerMethodDesc);
        return (method == null ? of(outer) : of(outer, method))
                + "$"
                + Objects.requireNonNullElse(nesting.innerName, "");
    }

    private String madeBy(Site maker, String type) {
        return of(maker) + "{" + SiteShapes.unnumbered(type) + SiteShapes.destination(maker) + "}";
    }

    /** The descriptor; for a constructor, only the parameters that the source declares. */
    private static String signature(CompiledClass type, MethodNode method) {
        if (!method.name.equals("<init>")) {
            return method.desc;
        }
        ClassNode node = type.node();
        InnerClassNode nesting = CompiledClass.nesting(node);
        if (nesting != null && nesting.innerName == null) {
            return "()";
        }
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(method.desc)));
        int hidden = "java/lang/Enum".equals(node.superName) ? 2 : 0;
        if (nesting != null
                && (nesting.access & Opcodes.ACC_STATIC) == 0
                && !parameters.isEmpty()) {
            String outer = nesting.outerName != null ? nesting.outerName : node.outerClass;
            hidden = parameters.get(0).getInternalName().equals(outer) ? 1 : hidden;
        }
        long captured = node.fields.stream().filter(field -> field.name.startsWith("val$")).count();
        return parameters.stream()
                .limit(Math.max(0, parameters.size() - captured))
                .skip(hidden)
                .map(Type::getDescriptor)
                .collect(Collectors.joining("", "(", ")"));
    }
}
