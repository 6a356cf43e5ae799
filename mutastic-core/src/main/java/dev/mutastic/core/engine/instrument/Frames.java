package dev.mutastic.core.engine.instrument;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The stack map frames around chosen instructions, worked out from the compiler's own. Computing
 * frames anew would need the whole class hierarchy, and is slower.
 */
final class Frames {
    private final Map<AbstractInsnNode, FrameNode> before = new IdentityHashMap<>();
    private final Map<AbstractInsnNode, FrameNode> after = new IdentityHashMap<>();
    private final Map<Label, LabelNode> allocations = new IdentityHashMap<>();

    Frames(ClassNode owner, MethodNode method, Set<AbstractInsnNode> chosen) {
        if (!needed(owner)) {
            return;
        }
        AnalyzerAdapter state =
                new AnalyzerAdapter(owner.name, method.access, method.name, method.desc, null);
        List<Label> labels = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode label) {
                labels.add(label.getLabel());
            } else if (instruction.getOpcode() >= 0) {
                if (instruction.getOpcode() == Opcodes.NEW) {
                    labels.forEach(
                            label -> allocations.put(label, (LabelNode) instruction.getPrevious()));
                }
                labels.clear();
            }
        }
        for (AbstractInsnNode instruction : method.instructions) {
            if (chosen.contains(instruction)) {
                before.put(instruction, snapshot(state));
            }
            instruction.accept(state);
            if (chosen.contains(instruction)
                    && state.locals != null
                    && !frameFollows(instruction)) {
                after.put(instruction, snapshot(state));
            }
        }
        method.instructions.resetLabels();
    }

    /** A Java 6 class may have frames, but verifies without them. */
    static boolean needed(ClassNode owner) {
        return (owner.version & 0xffff) >= Opcodes.V1_7;
    }

    static void strip(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof FrameNode) {
                method.instructions.remove(instruction);
            }
        }
    }

    /** Gives each allocation a label that only frames refer to. */
    static void labelAllocations(MethodNode method) {
        Map<Object, Object> moved = new IdentityHashMap<>();
        List<FrameNode> frames = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof FrameNode frame) {
                frames.add(frame);
            } else if (instruction.getOpcode() == Opcodes.NEW) {
                LabelNode own = new LabelNode();
                for (AbstractInsnNode at = instruction.getPrevious();
                        at != null && at.getOpcode() < 0;
                        at = at.getPrevious()) {
                    moved.put(at, own);
                }
                method.instructions.insertBefore(instruction, own);
            }
        }
        for (FrameNode frame : frames) {
            frame.local.replaceAll(type -> moved.getOrDefault(type, type));
            frame.stack.replaceAll(type -> moved.getOrDefault(type, type));
        }
    }

    /** Adds the frame that holds just before the instruction. */
    void addBefore(AbstractInsnNode instruction, InsnList to) {
        add(before.get(instruction), to);
    }

    /** Adds the frame that holds just after it, unless the compiler has put one there. */
    void addAfter(AbstractInsnNode instruction, InsnList to) {
        add(after.get(instruction), to);
    }

    private static void add(@Nullable FrameNode frame, InsnList to) {
        if (frame != null) {
            to.add(
                    new FrameNode(
                            Opcodes.F_NEW,
                            frame.local.size(),
                            frame.local.toArray(),
                            frame.stack.size(),
                            frame.stack.toArray()));
        }
    }

    private static boolean frameFollows(AbstractInsnNode instruction) {
        for (AbstractInsnNode at = instruction.getNext();
                at != null && at.getOpcode() < 0;
                at = at.getNext()) {
            if (at instanceof FrameNode) {
                return true;
            }
        }
        return false;
    }

    private FrameNode snapshot(AnalyzerAdapter state) {
        Object[] locals = types(state.locals);
        Object[] stack = types(state.stack);
        return new FrameNode(Opcodes.F_NEW, locals.length, locals, stack.length, stack);
    }

    /** The analyser gives a long or double two slots, and a frame gives it one. */
    private Object[] types(List<Object> slots) {
        List<Object> types = new ArrayList<>();
        for (int i = 0; i < slots.size(); i++) {
            Object type = slots.get(i);
            types.add(type instanceof Label label ? allocations.get(label) : type);
            if (Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type)) {
                i++;
            }
        }
        return types.toArray();
    }
}
