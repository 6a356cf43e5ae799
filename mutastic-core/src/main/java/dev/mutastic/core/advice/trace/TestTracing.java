package dev.mutastic.core.advice.trace;

import dev.mutastic.core.advice.oracle.Strictness;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.worker.trace.Tracing;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Has a method of the tests report its assertions, and what it gets from the main code. */
final class TestTracing {
    private final TracingCalls reports;
    private final AssertedValues checks;
    private final Function<FieldInsnNode, Optional<Sites.Field>> fields;
    private final Predicate<String> isMain;
    private int ordinal;

    TestTracing(
            TracingCalls reports,
            AssertedValues checks,
            Function<FieldInsnNode, Optional<Sites.Field>> fields,
            Predicate<String> isMain) {
        this.reports = reports;
        this.checks = checks;
        this.fields = fields;
        this.isMain = isMain;
    }

    void addTo(MethodNode method) {
        AbstractInsnNode[] code = method.instructions.toArray();
        List<AbstractInsnNode> handlers =
                method.tryCatchBlocks.stream()
                        .map(block -> Instructions.real(block.handler))
                        .distinct()
                        .toList();
        // A constructor's call with no object waiting for it is that of this or super.
        Deque<Boolean> unbuilt = new ArrayDeque<>();
        for (AbstractInsnNode at : code) {
            if (at.getOpcode() == Opcodes.NEW) {
                unbuilt.push(at.getNext().getOpcode() == Opcodes.DUP);
            } else if (at instanceof MethodInsnNode call) {
                if (!call.name.equals("<init>") || (!unbuilt.isEmpty() && unbuilt.pop())) {
                    addCall(call);
                }
            } else if (at instanceof FieldInsnNode use
                    && (at.getOpcode() != Opcodes.PUTFIELD || !method.name.equals("<init>"))) {
                fields.apply(use).ifPresent(field -> addField(use, field));
            }
        }
        for (AbstractInsnNode handler : handlers) {
            if (handler.getOpcode() == Opcodes.ASTORE) {
                reports.before(
                        handler,
                        out -> {
                            out.dup();
                            out.tell("caught");
                        });
            }
        }
    }

    private void addCall(MethodInsnNode call) {
        Type result =
                call.name.equals("<init>") ? TracingCalls.OBJECT : Type.getReturnType(call.desc);
        String subject = reports.subject(call.owner, call.name);
        Strictness asserts = checks.asserts(call);
        if (asserts != Strictness.NONE) {
            int site = reports.site(call, call.name + "()", ++ordinal, reports.place(call));
            reports.call(
                    call,
                    AssertedValues.compared(call),
                    "enter",
                    site,
                    Tracing.ASSERTS | asserts.ordinal());
            leave(call, Type.VOID_TYPE, site);
        } else if (isMain.test(call.owner)) {
            int site = site(call, subject);
            reports.call(call, argument -> true, "enter", site, flags(call));
            leave(call, result, site);
        }
    }

    /** A test that reads a field is traced as if it had called the field's getter. */
    private void addField(FieldInsnNode use, Sites.Field field) {
        if (use.getOpcode() == Opcodes.GETFIELD || use.getOpcode() == Opcodes.GETSTATIC) {
            int site = site(use, field.inWords());
            reports.before(
                    use,
                    out -> {
                        out.visitInsn(field.isStatic() ? Opcodes.ACONST_NULL : Opcodes.DUP);
                        out.push(0);
                        out.newArray(TracingCalls.OBJECT);
                        out.tell("enter", site, flags(use));
                    });
            leave(use, Type.getType(use.desc), site);
        }
        reports.field(use, field);
    }

    private void leave(AbstractInsnNode at, Type result, int site) {
        reports.after(
                at,
                out -> {
                    out.copy(result);
                    out.tell("leave", site);
                });
    }

    private int site(AbstractInsnNode at, String subject) {
        TracePlace checkedAt = checks.of(at).map(taken -> reports.place(taken.by())).orElse(null);
        return reports.site(at, subject, ++ordinal, checkedAt);
    }

    private int flags(AbstractInsnNode at) {
        int check = checks.of(at).map(taken -> taken.check().ordinal()).orElse(0);
        return check | (checks.escapes(at) ? Tracing.ESCAPES : 0);
    }
}
