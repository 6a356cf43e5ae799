package dev.mutastic.core.advice.trace;

import dev.mutastic.core.mutants.bytecode.HookCalls;
import dev.mutastic.worker.trace.Tracing;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts calls to {@link Tracing} into one method. */
final class TracingCalls {
    static final Type OBJECT = Type.getType(Object.class);

    private final ClassNode owner;
    private final MethodNode method;
    private final Sites sites;
    private final Map<AbstractInsnNode, TracePlace> places = new IdentityHashMap<>();

    TracingCalls(ClassNode owner, MethodNode method, Sites sites) {
        this.owner = owner;
        this.method = method;
        this.sites = sites;
        String file =
                owner.sourceFile == null ? Sites.simpleName(owner.name, owner) : owner.sourceFile;
        String type = owner.name.replace('/', '.');
        TracePlace place = new TracePlace(type, method.name, file, 0);
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof LineNumberNode line) {
                place = new TracePlace(type, method.name, file, line.line);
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

    TracePlace place(AbstractInsnNode at) {
        return Objects.requireNonNull(places.get(at));
    }

    int site(AbstractInsnNode at, String subject, int ordinal, @Nullable TracePlace checkedAt) {
        return sites.number(new Sites.Site(place(at), subject, ordinal, checkedAt));
    }

    int site(AbstractInsnNode at, String subject) {
        return site(at, subject, 0, null);
    }

    void before(AbstractInsnNode at, Consumer<HookCalls> writer) {
        method.instructions.insertBefore(at, HookCalls.write(method, Tracing.class, writer));
    }

    void after(AbstractInsnNode at, Consumer<HookCalls> writer) {
        method.instructions.insert(at, HookCalls.write(method, Tracing.class, writer));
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
        before(call, out -> out.showOperands(call, wanted, () -> out.tell(hook, site, flags)));
    }
}
