package dev.mutastic.core.advice.trace;

import dev.mutastic.worker.trace.Tracing;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Puts calls to {@link Tracing} into one method. What it adds never branches, so it needs no
 * frames, and it keeps values in locals beyond the method's own.
 */
final class TracingCalls {
    static final Type OBJECT = Type.getType(Object.class);

    private final ClassNode owner;
    private final MethodNode method;
    private final Sites sites;
    private final Map<AbstractInsnNode, Place> places = new IdentityHashMap<>();

    TracingCalls(ClassNode owner, MethodNode method, Sites sites) {
        this.owner = owner;
        this.method = method;
        this.sites = sites;
        String file =
                owner.sourceFile == null ? Sites.simpleName(owner.name, owner) : owner.sourceFile;
        String type = owner.name.replace('/', '.');
        Place place = new Place(type, method.name, file, 0);
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof LineNumberNode line) {
                place = new Place(type, method.name, file, line.line);
            }
            places.put(at, place);
        }
    }

    String subject(String className, String method) {
        String type = Sites.simpleName(className, owner);
        return method.equals("<init>")
                ? "new " + type + "()"
                : method.startsWith("lambda$") ? "a lambda in " + type : type + "." + method + "()";
    }

    /** The first instruction that runs, from this one on. */
    static AbstractInsnNode real(AbstractInsnNode from) {
        AbstractInsnNode at = from;
        while (at.getOpcode() < 0 && at.getNext() != null) {
            at = at.getNext();
        }
        return at;
    }

    Place place(AbstractInsnNode at) {
        return Objects.requireNonNull(places.get(at));
    }

    int site(AbstractInsnNode at, String subject, int ordinal, @Nullable Place checkedAt) {
        return sites.number(new Sites.Site(place(at), subject, ordinal, checkedAt));
    }

    int site(AbstractInsnNode at, String subject) {
        return site(at, subject, 0, null);
    }

    void before(AbstractInsnNode at, Consumer<Code> writer) {
        method.instructions.insertBefore(at, code(writer));
    }

    void after(AbstractInsnNode at, Consumer<Code> writer) {
        method.instructions.insert(at, code(writer));
    }

    void field(FieldInsnNode use, Sites.Field field) {
        Type type = Type.getType(use.desc);
        boolean writes =
                use.getOpcode() == Opcodes.PUTFIELD || use.getOpcode() == Opcodes.PUTSTATIC;
        before(
                use,
                out -> {
                    if (writes) {
                        out.keep(type, 0);
                    }
                    out.visitInsn(field.isStatic() ? Opcodes.ACONST_NULL : Opcodes.DUP);
                    if (writes) {
                        out.recall(type, 0);
                    }
                });
        after(
                use,
                out -> {
                    if (!writes) {
                        out.keep(type, 0);
                    }
                    out.recall(type, 0);
                    out.valueOf(type);
                    out.tell(
                            writes ? "wrote" : "read",
                            sites.number(field),
                            site(use, field.inWords()));
                    if (!writes) {
                        out.recall(type, 0);
                    }
                });
    }

    /** Calls the hook with the receiver, or null, and those of the arguments that are wanted. */
    void call(MethodInsnNode call, IntPredicate wanted, String hook, int site, int flags) {
        Type[] types = Type.getArgumentTypes(call.desc);
        int[] passed = IntStream.range(0, types.length).filter(wanted).toArray();
        boolean hasReceiver =
                call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>");
        before(
                call,
                out -> {
                    for (int i = types.length - 1; i >= 0; i--) {
                        out.keep(types[i], i);
                    }
                    out.visitInsn(hasReceiver ? Opcodes.DUP : Opcodes.ACONST_NULL);
                    out.push(passed.length);
                    out.newArray(OBJECT);
                    for (int i = 0; i < passed.length; i++) {
                        out.dup();
                        out.push(i);
                        out.recall(types[passed[i]], passed[i]);
                        out.valueOf(types[passed[i]]);
                        out.arrayStore(OBJECT);
                    }
                    out.tell(hook, site, flags);
                    for (int i = 0; i < types.length; i++) {
                        out.recall(types[i], i);
                    }
                });
    }

    private InsnList code(Consumer<Code> writer) {
        MethodNode holder = new MethodNode();
        writer.accept(new Code(holder, method.maxLocals));
        return holder.instructions;
    }

    /** The instructions of one report. */
    static final class Code extends GeneratorAdapter {
        private static final Map<String, String> HOOKS =
                Stream.of(Tracing.class.getDeclaredMethods())
                        .collect(
                                Collectors.toMap(
                                        java.lang.reflect.Method::getName,
                                        Type::getMethodDescriptor));

        private final MethodNode holder;
        private final int firstFree;

        Code(MethodNode holder, int firstFree) {
            super(Opcodes.ASM9, holder, Opcodes.ACC_STATIC, "", "()V");
            this.holder = holder;
            this.firstFree = firstFree;
        }

        void keep(Type type, int number) {
            holder.visitVarInsn(type.getOpcode(Opcodes.ISTORE), firstFree + 2 * number);
        }

        void recall(Type type, int number) {
            holder.visitVarInsn(type.getOpcode(Opcodes.ILOAD), firstFree + 2 * number);
        }

        /** A boxed copy of the value on top, or null for none. */
        void copy(Type type) {
            if (type.getSize() > 0) {
                visitInsn(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
            }
            valueOf(type);
        }

        void tell(String hook, int... lastArguments) {
            for (int argument : lastArguments) {
                push(argument);
            }
            visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    Type.getInternalName(Tracing.class),
                    hook,
                    HOOKS.get(hook),
                    false);
        }
    }
}
