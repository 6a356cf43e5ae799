package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.mutants.bytecode.HookCalls;
import dev.mutastic.worker.lab.LabDates;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Has the project's code get the date from the worker. A call that does so loses the mark by which
 * it would count as giving another answer each time.
 */
final class DateHooks {
    private static final String CLOCK = "Ljava/time/Clock;";

    private DateHooks() {}

    static void addTo(MethodNode method) {
        // A constructor's call with no object waiting for it is that of this or super.
        Deque<Boolean> unbuilt = new ArrayDeque<>();
        for (AbstractInsnNode at : method.instructions.toArray()) {
            if (at.getOpcode() == Opcodes.NEW) {
                unbuilt.push(at.getNext().getOpcode() == Opcodes.DUP);
            } else if (at instanceof MethodInsnNode call) {
                boolean gives =
                        !call.name.equals("<init>") || (!unbuilt.isEmpty() && unbuilt.pop());
                if (gives && redirect(method, call)) {
                    unmark(method, call);
                }
            }
        }
    }

    private static boolean redirect(MethodNode method, MethodInsnNode call) {
        if (!call.owner.startsWith("java/")) {
            return false;
        }
        String member = call.owner + "." + call.name;
        InsnList code = method.instructions;
        if (member.equals("java/lang/System.currentTimeMillis")) {
            code.insert(call, hook(method, out -> out.tell("millis")));
        } else if (member.equals("java/util/Calendar.getInstance")
                || (call.desc.equals("()V")
                        && member.matches("java/util/(Date|GregorianCalendar)\\.<init>"))) {
            code.insert(call, hook(method, HookCalls::dup, "made"));
        } else if (member.equals("java/time/Clock.instant")
                || member.equals("java/time/Clock.millis")) {
            code.insertBefore(call, hook(method, out -> out.tell("instead")));
        } else if (call.owner.startsWith("java/time/") && call.name.equals("now")) {
            String source =
                    call.desc.startsWith("()")
                            ? "here"
                            : call.desc.contains(CLOCK) ? "instead" : "in";
            code.insertBefore(call, hook(method, out -> out.tell(source)));
            call.desc = "(" + CLOCK + call.desc.substring(call.desc.indexOf(')'));
        } else {
            return false;
        }
        return true;
    }

    private static InsnList hook(MethodNode method, Consumer<HookCalls> first, String name) {
        return hook(method, first.andThen(out -> out.tell(name)));
    }

    private static InsnList hook(MethodNode method, Consumer<HookCalls> code) {
        return HookCalls.write(method, LabDates.class, code);
    }

    /** Only other hooks can have come between a call and its mark. */
    private static void unmark(MethodNode method, MethodInsnNode marked) {
        for (AbstractInsnNode at = marked.getPrevious(); at != null; at = at.getPrevious()) {
            if (at instanceof MethodInsnNode call
                    && call.name.equals("mark")
                    && GuardHooks.isOurs(call.owner)) {
                method.instructions.remove(call.getPrevious());
                method.instructions.remove(call);
                return;
            }
        }
    }
}
