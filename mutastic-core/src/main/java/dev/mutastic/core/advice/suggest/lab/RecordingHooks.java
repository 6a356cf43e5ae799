package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.HookCalls;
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
 * Has test classes report their calls of the main code, of libraries and of their own helpers, and
 * methods with mutants their whole numbers.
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
                    "java/(util/\\w+(\\$Entry)?|text/\\w+|lang/(Object|Iterable|Comparable)|io/\\w*(Reader|Writer|Stream)|nio/\\w*Buffer)");

    private static final Pattern BUFFER = Pattern.compile("java/nio/\\w+Buffer");
    private static final Pattern PLATFORM =
            Pattern.compile(
                    "(\\[|(javax?|jdk|sun|com/sun|kotlinx?|groovy|org/(w3c|xml|slf4j|codehaus/groovy))/).*");
    private static final Pattern ANONYMOUS = Pattern.compile("\\$\\d");

    private final Set<String> main;
    private final Set<String> tests;
    private final Set<String> mutated;
    private final AtomicInteger sites = new AtomicInteger();

    /** {@code tests} are the internal names of the project's other classes. */
    RecordingHooks(List<CompiledClass> classes, Set<String> tests, List<Mutant> mutants) {
        this.tests = tests;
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

    void addTo(ClassNode owner, MethodNode method) {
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
                    && (isConstant(field) || isOfFixture(field))
                    && (owner.version & 0xffff) >= Opcodes.V1_5) {
                Consumer<HookCalls> report =
                        out -> {
                            out.dup();
                            out.push(Type.getObjectType(field.owner));
                            out.push(field.name);
                            out.tell(isConstant(field) ? "read" : "held");
                        };
                method.instructions.insert(
                        field, HookCalls.write(method, RecordedCalls.class, report));
            }
        }
    }

    private boolean isConstant(FieldInsnNode field) {
        return field.getOpcode() == Opcodes.GETSTATIC
                && field.desc.startsWith("L")
                && (main.contains(field.owner)
                        || field.owner.startsWith("java/")
                        || isOfLibrary(field.owner));
    }

    private boolean isOfFixture(FieldInsnNode field) {
        return field.getOpcode() == Opcodes.GETFIELD
                && field.desc.startsWith("L")
                && isHelper(field.owner)
                && !field.name.contains("$");
    }

    private boolean isFollowed(MethodInsnNode call) {
        return main.contains(call.owner)
                || FOLLOWED.matcher(call.owner + call.desc).matches()
                || isOfLibrary(call.owner)
                || (isHelper(call.owner)
                        && !call.desc.startsWith(
                                "(L" + call.owner.replaceFirst("\\$[^$]*$", "") + ";"));
    }

    private boolean isUsed(MethodInsnNode call) {
        if (call.getOpcode() == Opcodes.INVOKESPECIAL || call.name.contains("$")) {
            return main.contains(call.owner) && call.getOpcode() != Opcodes.INVOKESPECIAL;
        } else if (main.contains(call.owner) || isOfLibrary(call.owner)) {
            return true;
        } else if (call.getOpcode() != Opcodes.INVOKESTATIC) {
            return USED.matcher(call.owner).matches() || isHelper(call.owner);
        }
        // A static helper that gives nothing is there to assert.
        return BUFFER.matcher(call.owner).matches()
                || (isHelper(call.owner) && !call.desc.endsWith(")V"));
    }

    /** Whether it is a class of the tests that source can name. */
    private boolean isHelper(String type) {
        return tests.contains(type) && !ANONYMOUS.matcher(type).find();
    }

    boolean isOfLibrary(String type) {
        return !main.contains(type)
                && !tests.contains(type)
                && !PLATFORM.matcher(type).matches()
                && !GuardHooks.isOurs(type)
                && !InputHooks.isOfTesting(type);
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
