package dev.mutastic.core.advice.trace;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.worker.trace.Tracing;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Has a method of the main code report its fields, arrays, branches, results and calls out. */
final class MainTracing {
    private static final Pattern CONTAINER =
            Pattern.compile("java/(util/.*|lang/(StringBu\\w+|Appendable))");
    private static final Pattern UPDATES =
            Pattern.compile(
                    "(add|put|remove|retain|set|offer|poll|append|insert|delete|replace|compute|increment|decrement|getAnd|compareAnd).*|clear|push|pop|merge|sort|reverse");
    private static final Pattern OUTPUT =
            Pattern.compile(
                    "java/(io/\\w*(Writer|Stream|Output|able)|util/(logging/Logger|function/\\w+)|lang/(Appendable|Runnable|AutoCloseable))");

    /** In the order of the opcodes that load and store elements. */
    private static final List<Type> ELEMENTS =
            List.of(
                    Type.INT_TYPE,
                    Type.LONG_TYPE,
                    Type.FLOAT_TYPE,
                    Type.DOUBLE_TYPE,
                    TracingCalls.OBJECT,
                    Type.INT_TYPE,
                    Type.CHAR_TYPE,
                    Type.INT_TYPE);

    private static final String ELEMENT = "an array's element";

    private final TracingCalls reports;
    private final Function<FieldInsnNode, Optional<Sites.Field>> fields;

    MainTracing(TracingCalls reports, Function<FieldInsnNode, Optional<Sites.Field>> fields) {
        this.reports = reports;
        this.fields = fields;
    }

    void addTo(ClassNode owner, MethodNode method) {
        AbstractInsnNode[] code = method.instructions.toArray();
        Set<AbstractInsnNode> guarded = guarded(code);
        addBranches(code, guarded);
        String subject = reports.subject(owner.name, method.name);
        // Until a constructor has called this or super, its object may not be passed on.
        int unbuilt = method.name.equals("<init>") ? 1 : 0;
        for (AbstractInsnNode at : code) {
            int opcode = at.getOpcode();
            if (unbuilt > 0 && !guarded.contains(at)) {
                boolean builds = at instanceof MethodInsnNode call && call.name.equals("<init>");
                unbuilt += opcode == Opcodes.NEW ? 1 : builds ? -1 : 0;
            }
            if (at instanceof FieldInsnNode use && (unbuilt == 0 || opcode != Opcodes.PUTFIELD)) {
                fields.apply(use).ifPresent(field -> reports.field(use, field));
            } else if (at instanceof MethodInsnNode call) {
                addCall(owner, call);
            } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN) {
                addResult(at, Type.getReturnType(method.desc), "returning", subject);
            } else if (opcode == Opcodes.ATHROW) {
                addResult(at, TracingCalls.OBJECT, "throwing", subject);
            } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
                reports.after(
                        at,
                        out -> {
                            out.copy(ELEMENTS.get(opcode - Opcodes.IALOAD));
                            out.tell("loaded", reports.site(at, ELEMENT));
                        });
            } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
                addStore(at, ELEMENTS.get(opcode - Opcodes.IASTORE));
            }
        }
    }

    /** The mutants' own code, with the jumps that choose it. */
    private static Set<AbstractInsnNode> guarded(AbstractInsnNode[] code) {
        Set<AbstractInsnNode> guarded = new HashSet<>();
        for (AbstractInsnNode at : code) {
            if (at instanceof FieldInsnNode field
                    && field.owner.endsWith("mutastic/Switch")
                    && at.getNext().getNext() instanceof JumpInsnNode guard) {
                for (AbstractInsnNode in = guard; in != guard.label; in = in.getNext()) {
                    guarded.add(in);
                }
            }
        }
        return guarded;
    }

    /** Where a branch arrives is reported, as a mutant may get there by another jump or by none. */
    private void addBranches(AbstractInsnNode[] code, Set<AbstractInsnNode> guarded) {
        Map<AbstractInsnNode, AbstractInsnNode> arrivals = new LinkedHashMap<>();
        for (AbstractInsnNode at : code) {
            if (!guarded.contains(at)
                    && (Instructions.isConditionalJump(at.getOpcode())
                            || Instructions.isSwitch(at))) {
                Instructions.successors(at)
                        .forEach(way -> arrivals.putIfAbsent(Instructions.real(way), at));
            }
        }
        int ordinal = 0;
        for (Map.Entry<AbstractInsnNode, AbstractInsnNode> arrival : arrivals.entrySet()) {
            AbstractInsnNode head = arrival.getKey();
            int line = reports.place(head).line();
            boolean near = line == reports.place(arrival.getValue()).line();
            String way = near ? "one way" : "on to line " + line;
            int site = reports.site(arrival.getValue(), way, ++ordinal, null);
            if (head.getOpcode() == Opcodes.NEW) {
                // Frames know a new object by the label just before it.
                reports.after(head, out -> out.tell("branched", site));
            } else {
                reports.before(head, out -> out.tell("branched", site));
            }
        }
    }

    private void addResult(AbstractInsnNode at, Type type, String hook, String subject) {
        reports.before(
                at,
                out -> {
                    out.copy(type);
                    out.tell(hook, reports.site(at, subject));
                });
    }

    private void addStore(AbstractInsnNode at, Type type) {
        reports.before(
                at,
                out -> {
                    out.keep(type, 0);
                    out.dup2();
                    out.recall(type, 0);
                });
        reports.after(
                at,
                out -> {
                    out.recall(type, 0);
                    out.valueOf(type);
                    out.tell("stored", reports.site(at, ELEMENT));
                });
    }

    /** Only the receiver's class at run time tells a collaborator from the main code's own. */
    private void addCall(ClassNode caller, MethodInsnNode call) {
        if (call.getOpcode() == Opcodes.INVOKESTATIC || call.getOpcode() == Opcodes.INVOKESPECIAL) {
            return;
        }

        boolean isVoid = call.desc.endsWith(")V");
        boolean foreign = !call.owner.startsWith("java/") && !call.owner.startsWith("[");
        boolean updates =
                (foreign || CONTAINER.matcher(call.owner).matches())
                        && UPDATES.matcher(call.name).matches();
        boolean handsOver = !call.owner.equals(caller.name) && !call.desc.startsWith("()");
        if (updates
                || OUTPUT.matcher(call.owner).matches()
                || (foreign && (isVoid || call.itf || handsOver))) {
            int site = reports.site(call, reports.subject(call.owner, call.name));
            int flags =
                    (updates ? Tracing.UPDATES : 0)
                            | (isVoid ? Tracing.VOID : 0)
                            | (call.name.equals("clear") ? Tracing.CLEARS : 0);
            reports.call(call, argument -> true, "calling", site, flags);
        }
    }
}
