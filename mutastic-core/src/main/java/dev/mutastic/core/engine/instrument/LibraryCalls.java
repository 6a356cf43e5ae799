package dev.mutastic.core.engine.instrument;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds the code that may run a library's, also where it names no class of that library. */
final class LibraryCalls {
    private final OutwardCode outwardCode;
    private final Map<String, ClassNode> main;
    private final Set<String> repositories;

    LibraryCalls(List<ClassNode> main, OutwardCode outwardCode) {
        this.outwardCode = outwardCode;
        this.main =
                main.stream()
                        .collect(Collectors.toMap(node -> node.name, node -> node, (a, b) -> a));
        this.repositories =
                main.stream()
                        .filter(node -> (node.access & Opcodes.ACC_INTERFACE) != 0)
                        .filter(outwardCode::surround)
                        .map(node -> node.name)
                        .collect(Collectors.toSet());
    }

    /** Whether a library may implement the project's interface, as Spring Data does. */
    boolean isRepository(String type) {
        return repositories.contains(type);
    }

    Predicate<AbstractInsnNode> in(ClassNode owner) {
        Set<String> handedOut = typesHandedTo(owner);
        return instruction ->
                outwardCode.isContact(instruction)
                        || (instruction instanceof MethodInsnNode call
                                && (isRepository(call.owner)
                                        || (call.itf && handedOut.contains(call.owner))
                                        || (isOwn(call, owner) && isInherited(call))));
    }

    /** A library may return a map of its own, or implement a function. */
    private Set<String> typesHandedTo(ClassNode owner) {
        Set<String> types = new HashSet<>();
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (outwardCode.isContact(instruction)) {
                    types.add(resultOf(instruction));
                }
            }
        }
        return types;
    }

    private static String resultOf(AbstractInsnNode contact) {
        if (contact.getNext() instanceof TypeInsnNode cast
                && cast.getOpcode() == Opcodes.CHECKCAST) {
            return cast.desc;
        }
        Type type =
                contact instanceof MethodInsnNode call
                        ? Type.getReturnType(call.desc)
                        : contact instanceof InvokeDynamicInsnNode reference
                                ? Type.getReturnType(reference.desc)
                                : Type.getType(((FieldInsnNode) contact).desc);
        return type.getInternalName();
    }

    /** To a test, an object of the main code is that code, whichever class has the method. */
    private boolean isOwn(MethodInsnNode call, ClassNode caller) {
        return call.getOpcode() == Opcodes.INVOKESTATIC || main.containsKey(caller.name);
    }

    /** The compiler names the subclass in a call to a method that it inherits from a library. */
    private boolean isInherited(MethodInsnNode call) {
        String type = call.owner;
        for (ClassNode node = main.get(type); node != null; node = main.get(type)) {
            if (node.superName == null || declares(node, call)) {
                return false;
            }
            type = node.superName;
        }
        return !call.itf
                && !type.equals(call.owner)
                && !type.equals("java/lang/Object")
                && outwardCode.isContact(type, call.name);
    }

    private static boolean declares(ClassNode node, MethodInsnNode call) {
        return node.methods.stream()
                .anyMatch(method -> method.name.equals(call.name) && method.desc.equals(call.desc));
    }
}
