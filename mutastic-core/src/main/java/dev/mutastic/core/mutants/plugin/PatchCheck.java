package dev.mutastic.core.mutants.plugin;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.util.CheckMethodAdapter;

/**
 * Holds a patch to the rules of the JVM's verifier. All of a class's mutants are compiled in
 * together, so one bad patch would spoil the rest.
 */
final class PatchCheck {
    private static final int ROOM = 64;

    private final Site site;
    private final TypeRules types;
    private final Frame<BasicValue> before;
    private final Frame<BasicValue> after;

    private PatchCheck(Site site) throws AnalyzerException {
        this.site = site;
        types = new TypeRules(site.owner(), true);
        before = frameAt(site, types);
        after = new Frame<>(before);
        after.execute(site.instruction(), new TypeRules(site.owner(), false));
    }

    /** Throws, with the reason as its message, unless the patch is sure to verify. */
    static void check(Patch patch) throws AnalyzerException {
        Site site = patch.site();
        require(
                site.opcode() != Opcodes.NEW && !constructs(site.instruction()),
                "the making of an object cannot be replaced");
        new PatchCheck(site).run(patch.code());
    }

    private void run(List<AbstractInsnNode> code) throws AnalyzerException {
        CheckMethodAdapter form = new CheckMethodAdapter(new MethodNode());
        form.version = site.owner().node().version;
        form.visitCode();
        Frame<BasicValue> frame = new Frame<>(before);
        boolean goesOn = true;
        for (AbstractInsnNode each : code) {
            require(goesOn, "it has code that is never reached");
            if (!(each instanceof JumpInsnNode)) {
                each.accept(form);
            }
            prepare(each, frame);
            frame.execute(each, types);
            for (int i = 0; i < site.method().maxLocals; i++) {
                BasicValue local = frame.getLocal(i);
                require(
                        types.fits(local, before.getLocal(i))
                                || types.fits(local, after.getLocal(i)),
                        "it changes the type of local " + i);
            }
            if (each instanceof JumpInsnNode) {
                requireRejoins(frame);
            }
            goesOn = Instructions.fallsThrough(each.getOpcode());
        }
        if (goesOn) {
            require(
                    Instructions.fallsThrough(site.opcode()),
                    "it must end by jumping, returning or throwing");
            requireRejoins(frame);
        }
    }

    /** What ASM's verifier leaves unchecked. */
    private void prepare(AbstractInsnNode each, Frame<BasicValue> frame) {
        int opcode = each.getOpcode();
        require(opcode != Opcodes.JSR && opcode != Opcodes.RET, "it uses a subroutine");
        if (opcode == Opcodes.ATHROW) {
            BasicValue throwable = new BasicValue(Type.getType(Throwable.class));
            require(types.fits(operand(frame, 0), throwable), "it throws what is no Throwable");
        } else if (opcode == Opcodes.RETURN && site.method().name.equals("<init>")) {
            require(frame.getLocal(0).isReference(), "it returns before the object is made");
        } else if (constructs(each)) {
            MethodInsnNode call = (MethodInsnNode) each;
            BasicValue made = operand(frame, Type.getArgumentCount(call.desc));
            require(
                    opcode == Opcodes.INVOKESPECIAL
                            && made instanceof TypeRules.Unmade
                            && made.getType().getInternalName().equals(call.owner),
                    "it calls a constructor on what it did not allocate");
            for (int i = 0; i < frame.getStackSize(); i++) {
                if (made.equals(frame.getStack(i))) {
                    frame.setStack(i, new BasicValue(made.getType()));
                }
            }
        } else if (opcode == Opcodes.INVOKESPECIAL) {
            require(
                    site.opcode() == opcode
                            && ((MethodInsnNode) each)
                                    .owner.equals(((MethodInsnNode) site.instruction()).owner),
                    "it makes a super call of its own");
        }
    }

    private void requireRejoins(Frame<BasicValue> frame) {
        require(
                frame.getStackSize() == after.getStackSize(),
                "it leaves %d values on the stack, not %d"
                        .formatted(frame.getStackSize(), after.getStackSize()));
        for (int i = 0; i < after.getStackSize(); i++) {
            require(
                    types.fits(frame.getStack(i), after.getStack(i)),
                    "it leaves %s on the stack, not %s"
                            .formatted(frame.getStack(i), after.getStack(i)));
        }
        for (int i = 0; i < site.method().maxLocals; i++) {
            require(types.fits(frame.getLocal(i), after.getLocal(i)), "it does not set local " + i);
        }
    }

    private static Frame<BasicValue> frameAt(Site site, TypeRules types) {
        // A copy, since visiting a method gives its labels state.
        MethodNode method =
                Objects.requireNonNull(
                        Methods.find(
                                CompiledClass.parse(site.owner().bytes()),
                                site.method().name,
                                site.method().desc));
        AnalyzerAdapter state =
                new AnalyzerAdapter(
                        site.owner().node().name, method.access, method.name, method.desc, null);
        for (int i = 0; i < site.index(); i++) {
            method.instructions.get(i).accept(state);
        }
        require(state.locals != null, "the class file has no frames to check it by");
        Frame<BasicValue> frame = new Frame<>(method.maxLocals + ROOM, method.maxStack + ROOM);
        Map<Object, BasicValue> values = new HashMap<>();
        for (int i = 0; i < frame.getLocals(); i++) {
            Object slot = i < state.locals.size() ? state.locals.get(i) : Opcodes.TOP;
            frame.setLocal(i, values.computeIfAbsent(slot, TypeRules::valueOf));
        }
        for (Object slot : state.stack) {
            if (!Opcodes.TOP.equals(slot)) {
                frame.push(values.computeIfAbsent(slot, TypeRules::valueOf));
            }
        }
        frame.setReturn(types.newValue(Type.getReturnType(method.desc)));
        return frame;
    }

    private static BasicValue operand(Frame<BasicValue> frame, int depth) {
        require(depth < frame.getStackSize(), "it takes more than the stack holds");
        return frame.getStack(frame.getStackSize() - 1 - depth);
    }

    private static boolean constructs(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call && call.name.equals("<init>");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
