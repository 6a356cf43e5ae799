package dev.mutastic.core.mutants.operator.library;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The changes that can be made to a call. Each gives none where the source could not follow. */
final class Rewrites {
    private record Words(String description, CallChange edit) {}

    private Rewrites() {}

    /** Calls the method that the table has for this one, if it has any. */
    static List<Rewrite> rename(LibraryCall call, Map<String, String> names) {
        String name = names.get(call.name());
        return name == null ? List.of() : rename(call, name);
    }

    static List<Rewrite> rename(LibraryCall call, String name) {
        return substitute(call, name, call.node().desc);
    }

    /** Calls another method, with only the first {@code kept} arguments. */
    static List<Rewrite> shorten(LibraryCall call, String name, int kept) {
        List<Type> parameters = call.parameters();
        if (!IntStream.range(kept, parameters.size()).allMatch(i -> call.argument(i).isInert())) {
            return List.of();
        }
        Type[] left = parameters.subList(0, kept).toArray(Type[]::new);
        return substitute(call, name, Type.getMethodDescriptor(call.result(), left));
    }

    /** Calls another method of the same type, which has the same result type. */
    static List<Rewrite> substitute(LibraryCall call, String name, String descriptor) {
        MethodInsnNode node = call.node();
        // In an override of the other method, the mutant would only call itself.
        if (call.site().method().name.equals(name)
                && !call.isStatic()
                && node.getOpcode() != Opcodes.INVOKESPECIAL
                && call.receiver().isThis()) {
            return List.of();
        }
        int kept = Type.getArgumentCount(descriptor);
        List<AbstractInsnNode> code = Instructions.popArguments(call.node(), kept);
        code.add(new MethodInsnNode(node.getOpcode(), node.owner, name, descriptor, node.itf));
        String type = call.isStatic() ? call.owner().replace('/', '.') : null;
        int dropped = call.parameters().size() - kept;
        Words words =
                new Words(
                        "`" + call.name() + "` becomes `" + name + "`",
                        new CallChange.Substitute(call.name(), name, dropped, type));
        return List.of(change(name, call, code, name, words));
    }

    /** Goes on with the receiver in place of the result. */
    static List<Rewrite> removeLink(LibraryCall call) {
        return call.returnsOwner() && !call.isDiscarded() ? removeAnyLink(call) : List.of();
    }

    /** Also where the result is not used, since a builder's link has an effect of its own. */
    static List<Rewrite> removeAnyLink(LibraryCall call) {
        return removal(
                call,
                Instructions.popArguments(call.node(), 0),
                new CallChange.RemoveLink(
                        call.name(), call.receiver().isThis(), call.isDiscarded()));
    }

    /** Goes on with the one argument of a static method in place of the result. */
    static List<Rewrite> unwrap(LibraryCall call) {
        if (!call.parameters().equals(List.of(call.result())) || call.isDiscarded()) {
            return List.of();
        }
        return removal(call, new ArrayList<>(), new CallChange.Unwrap(call.name()));
    }

    /** Leaves out a call whose result is discarded. */
    static List<Rewrite> removeStatement(LibraryCall call) {
        Type result = call.result();
        if (result.getSize() != 1 || result.getSort() == Type.FLOAT) {
            return List.of();
        }
        List<AbstractInsnNode> code = Instructions.popArguments(call.node(), 0);
        if (!call.isStatic()) {
            code.add(new InsnNode(Opcodes.POP));
        }
        code.add(
                new InsnNode(
                        result.getSort() < Type.ARRAY ? Opcodes.ICONST_0 : Opcodes.ACONST_NULL));
        return removal(call, code, new CallChange.RemoveStatement(call.name()));
    }

    /** Swaps the argument at {@code first} with the next, which has the same type. */
    static Rewrite swapArguments(LibraryCall call, int first) {
        List<Type> parameters = call.parameters();
        List<AbstractInsnNode> code = new ArrayList<>();
        int scratch = call.site().method().maxLocals;
        for (int i = parameters.size() - 1; i >= first; i--) {
            code.add(
                    new VarInsnNode(
                            parameters.get(i).getOpcode(Opcodes.ISTORE),
                            scratch + 2 * (i - first)));
        }
        for (int i = first; i < parameters.size(); i++) {
            int from = i - first < 2 ? (i - first) ^ 1 : i - first;
            code.add(
                    new VarInsnNode(
                            parameters.get(i).getOpcode(Opcodes.ILOAD), scratch + 2 * from));
        }
        code.add(call.node().clone(Map.of()));
        String which = "arguments " + (first + 1) + " and " + (first + 2);
        String callee = call.isNamed("<init>") ? "the constructor" : "`" + call.name() + "`";
        Words words =
                new Words(
                        which + " of " + callee + " are swapped",
                        new CallChange.SwapArguments(call.name(), first));
        return change("swap " + first, call, code, which + " swapped", words);
    }

    private static List<Rewrite> removal(
            LibraryCall call, List<AbstractInsnNode> code, CallChange edit) {
        code.add(new InsnNode(Opcodes.NOP));
        Words words = new Words("the call to `" + call.name() + "` is removed", edit);
        return List.of(change("remove", call, code, "NOP", words));
    }

    private static Rewrite change(
            String key,
            LibraryCall call,
            List<AbstractInsnNode> code,
            String becomes,
            Words words) {
        String applied =
                Instructions.name(call.site().opcode())
                        + " "
                        + call.owner()
                        + "."
                        + call.name()
                        + " -> "
                        + becomes;
        return new Rewrite(
                key,
                new Patch(call.site(), List.copyOf(code)),
                applied,
                words.description(),
                words.edit());
    }
}
