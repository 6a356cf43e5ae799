package dev.mutastic.core.mutants.operator.library;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What can be told of the method that a call goes to. */
final class Callees {
    /** Types without type arguments, which a type variable seldom erases to. */
    private static final Pattern PLAIN_TYPES =
            Pattern.compile(
                    "\\[*([ZBCSIJFD]|Ljava/(lang/(String|CharSequence|Boolean|Character|Integer|Long|Double)|(math|time)/\\w+|time/temporal/Temporal|util/(Date|Calendar)|io/File|nio/file/Path);)");

    private static final Pattern SYMMETRIC =
            Pattern.compile(
                    "min|max|sum|gcd|lcm|hypot|(add|multiply)Exact|multiply(High|Full)|logical(And|Or|Xor)|mismatch|disjoint|(deep|content)?[eE]quals(IgnoreCase)?|(is|are)(Equal|Same)\\w*");
    private static final Set<Integer> COMMUTATIVE =
            Set.of(
                    Opcodes.IADD,
                    Opcodes.LADD,
                    Opcodes.FADD,
                    Opcodes.DADD,
                    Opcodes.IMUL,
                    Opcodes.LMUL,
                    Opcodes.FMUL,
                    Opcodes.DMUL,
                    Opcodes.IAND,
                    Opcodes.LAND,
                    Opcodes.IOR,
                    Opcodes.LOR,
                    Opcodes.IXOR,
                    Opcodes.LXOR);

    private Callees() {}

    static boolean returnsThis(LibraryCall call) {
        CompiledClass type = call.calleeClass();
        MethodNode callee = call.callee();
        if (type == null || callee == null) {
            return false;
        }
        List<AbstractInsnNode> returns =
                code(callee).stream().filter(each -> each.getOpcode() == Opcodes.ARETURN).toList();
        return !returns.isEmpty()
                && returns.stream()
                        .allMatch(each -> Argument.of(new Site(type, callee, each), 0).isThis());
    }

    static boolean isGetter(LibraryCall call) {
        if (Owners.isString(call) || Owners.isCollection(call)) {
            return call.isNamed("length", "size");
        }
        List<AbstractInsnNode> code = code(call.callee());
        return code.size() == 3 && code.get(1).getOpcode() == Opcodes.GETFIELD;
    }

    /** Whether the order of its two arguments is known not to matter. */
    static boolean isSymmetric(LibraryCall call) {
        if (call.isOn("java/util/Set", "java/util/EnumSet") && call.isNamed("of")) {
            return true;
        }
        if (call.parameters().size() != 2) {
            return false;
        }
        List<AbstractInsnNode> code = code(call.callee());
        return SYMMETRIC.matcher(call.name()).matches()
                || (call.name().startsWith("compare")
                        && call.result().equals(Type.INT_TYPE)
                        && ResultUses.onlyTellsIfZero(call))
                || (code.size() == 4
                        && code.get(0) instanceof VarInsnNode left
                        && code.get(1) instanceof VarInsnNode right
                        && left.var != right.var
                        && COMMUTATIVE.contains(code.get(2).getOpcode()));
    }

    /** Whether the source, with this argument and the next swapped, still calls the same method. */
    static boolean takesEitherOrder(LibraryCall call, int first) {
        List<Type> parameters = call.parameters();
        Type type = parameters.get(first);
        boolean mayBeVarargs = type.getSort() == Type.ARRAY && first + 2 == parameters.size();
        if (!type.equals(parameters.get(first + 1)) || mayBeVarargs) {
            return false;
        }
        MethodNode callee = call.callee();
        boolean sameInSource =
                PLAIN_TYPES.matcher(type.getDescriptor()).matches()
                        || (callee != null && callee.signature == null);
        return sameInSource && !hasRivalOverload(call, first);
    }

    /** With {@code f(long, long)} and {@code f(int, long)}, a swap may pick the other. */
    private static boolean hasRivalOverload(LibraryCall call, int first) {
        CompiledClass type = call.calleeClass();
        List<Type> own = call.parameters();
        return type != null
                && type.node().methods.stream()
                        .filter(method -> method.name.equals(call.name()))
                        .map(method -> Type.getArgumentTypes(method.desc))
                        .anyMatch(
                                other ->
                                        other.length == own.size()
                                                && !other[first].equals(other[first + 1])
                                                && IntStream.range(0, other.length)
                                                        .allMatch(
                                                                i ->
                                                                        isPrimitive(other[i])
                                                                                == isPrimitive(
                                                                                        own.get(
                                                                                                i))));
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    /** Whether the compiler wrote the call, or added arguments to it. */
    static boolean hasHiddenArguments(LibraryCall call) {
        if (call.name().contains("$")
                || (call.owner().startsWith("kotlin/") && call.owner().contains("/internal/"))
                || call.node().desc.contains("Lkotlin/jvm/internal/DefaultConstructorMarker;")) {
            return true;
        }
        if (!call.isNamed("<init>")) {
            return false;
        }
        ClassNode caller = call.site().owner().node();
        for (InnerClassNode inner : caller.innerClasses) {
            boolean captures = inner.outerName == null || (inner.access & Opcodes.ACC_STATIC) == 0;
            boolean passesOn =
                    inner.innerName == null
                            && inner.name.equals(caller.name)
                            && call.site().method().name.equals("<init>")
                            && call.isOn(caller.superName);
            if (passesOn || (captures && call.isOn(inner.name))) {
                return true;
            }
        }
        CompiledClass type = call.calleeClass();
        return type != null && (type.node().access & Opcodes.ACC_ENUM) != 0;
    }

    private static List<AbstractInsnNode> code(@Nullable MethodNode method) {
        return method == null ? List.of() : Instructions.in(method).toList();
    }
}
