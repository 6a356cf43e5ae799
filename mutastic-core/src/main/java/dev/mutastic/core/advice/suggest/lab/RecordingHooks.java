package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.HookCalls;
import dev.mutastic.core.mutants.bytecode.MethodEdits;
import dev.mutastic.worker.lab.RecordedCalls;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Has test classes report their calls into the main code, and methods with mutants their whole
 * numbers.
 */
final class RecordingHooks {
    private static final Type OBJECT = Type.getType(Object.class);

    /** The JDK's objects that are followed from their birth, as their state cannot be read off. */
    private static final Pattern FOLLOWED =
            Pattern.compile(
                    "java/io/(String(Reader|Writer)|CharArray\\w+|ByteArray\\w+|Buffered\\w+|InputStreamReader|OutputStreamWriter)\\(.*"
                            + "|java/io/Print(Writer|Stream)\\(Ljava/io/(Writer|OutputStream);.*"
                            + "|java/(util/Properties|lang/Object|text/(SimpleDateFormat|DecimalFormat|ParsePosition))\\(.*");

    /** The JDK's types through which tests use followed objects, and those of the main code. */
    private static final Pattern USED =
            Pattern.compile(
                    "java/(util/\\w+(\\$Entry)?|text/\\w+|lang/(Object|Iterable|Comparable)|io/\\w*(Reader|Writer))");

    private final Set<String> main;
    private final Set<String> mutated;
    private final AtomicInteger sites = new AtomicInteger();

    RecordingHooks(List<CompiledClass> classes, List<Mutant> mutants) {
        main = classes.stream().map(type -> type.node().name).collect(Collectors.toSet());
        mutated =
                mutants.stream()
                        .map(Mutant::site)
                        .map(
                                site ->
                                        site.owner().node().name
                                                + site.method().name
                                                + site.method().desc)
                        .collect(Collectors.toSet());
    }

    byte[] addTo(byte[] bytes) {
        return MethodEdits.apply(bytes, this::addTo);
    }

    private void addTo(ClassNode owner, MethodNode method) {
        if (!main.contains(owner.name)) {
            reportCalls(owner, method);
        } else if (mutated.contains(owner.name + method.name + method.desc)) {
            reportParameters(owner, method);
        }
    }

    private static void reportParameters(ClassNode owner, MethodNode method) {
        for (WholeParameter parameter : WholeParameter.of(owner, method)) {
            Consumer<HookCalls> report =
                    out -> {
                        out.visitVarInsn(
                                parameter.type().getOpcode(Opcodes.ILOAD), parameter.slot());
                        out.cast(parameter.type(), Type.LONG_TYPE);
                        out.push(parameter.key());
                        out.tell("passed");
                    };
            method.instructions.insert(HookCalls.write(method, RecordedCalls.class, report));
        }
    }

    private void reportCalls(ClassNode owner, MethodNode method) {
        // A constructor's call with no object waiting for it is that of this or super.
        Deque<Boolean> unbuilt = new ArrayDeque<>();
        for (AbstractInsnNode at : method.instructions.toArray()) {
            if (at.getOpcode() == Opcodes.NEW) {
                unbuilt.push(at.getNext().getOpcode() == Opcodes.DUP);
            } else if (at instanceof MethodInsnNode call) {
                if (call.name.equals("<init>")
                        ? !unbuilt.isEmpty() && unbuilt.pop() && isFollowed(call)
                        : isUsed(call)) {
                    reportCall(method, call);
                }
            } else if (at instanceof FieldInsnNode field
                    && isConstant(field)
                    && (owner.version & 0xffff) >= Opcodes.V1_5) {
                Consumer<HookCalls> report =
                        out -> {
                            out.dup();
                            out.push(Type.getObjectType(field.owner));
                            out.push(field.name);
                            out.tell("read");
                        };
                method.instructions.insert(
                        field, HookCalls.write(method, RecordedCalls.class, report));
            }
        }
    }

    private boolean isConstant(FieldInsnNode field) {
        return field.getOpcode() == Opcodes.GETSTATIC
                && field.desc.startsWith("L")
                && (main.contains(field.owner) || field.owner.startsWith("java/"));
    }

    private boolean isFollowed(MethodInsnNode call) {
        return main.contains(call.owner) || FOLLOWED.matcher(call.owner + call.desc).matches();
    }

    private boolean isUsed(MethodInsnNode call) {
        return call.getOpcode() != Opcodes.INVOKESPECIAL
                && (main.contains(call.owner)
                        || (call.getOpcode() != Opcodes.INVOKESTATIC
                                && USED.matcher(call.owner).matches()));
    }

    private void reportCall(MethodNode method, MethodInsnNode call) {
        int begun = Type.getArgumentCount(call.desc);
        Consumer<HookCalls> begin =
                out -> {
                    out.push(sites.incrementAndGet());
                    out.push(Type.getObjectType(call.owner).getDescriptor());
                    out.push(call.name);
                    out.push(call.desc);
                    out.tell("before");
                    out.keep(OBJECT, begun);
                };
        method.instructions.insertBefore(
                call,
                HookCalls.write(
                        method,
                        RecordedCalls.class,
                        out -> out.showOperands(call, all -> true, () -> begin.accept(out))));
        boolean givesObject =
                call.name.equals("<init>") || Type.getReturnType(call.desc).getSort() >= Type.ARRAY;
        Consumer<HookCalls> end =
                out -> {
                    out.visitInsn(givesObject ? Opcodes.DUP : Opcodes.ACONST_NULL);
                    out.recall(OBJECT, begun);
                    out.tell("after");
                };
        method.instructions.insert(call, HookCalls.write(method, RecordedCalls.class, end));
    }
}
