package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.OracleGraph.Determinism;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Follows values backwards through one method. */
final class Slicer {
    private final Program program;
    private final KnownLibraries libraries;
    private final boolean wide;
    private final Map<ProjectMethod, ValueOrigin> results = new HashMap<>();
    private final Map<ProjectMethod, List<AbstractInsnNode>> branches = new HashMap<>();
    private final Map<Object, List<AbstractInsnNode>> changers = new HashMap<>();

    /**
     * @param wide whether every call that an object meets may change it, and not only those that
     *     seem to be made for that
     */
    Slicer(Program program, KnownLibraries libraries, boolean wide) {
        this.program = program;
        this.libraries = libraries;
        this.wide = wide;
    }

    ValueOrigin operand(Site user, int index) {
        Slice slice = new Slice(this, ProjectMethod.of(user), user.index());
        List<List<AbstractInsnNode>> operands = user.flow().operands(user.instruction());
        if (index < operands.size()) {
            slice.take(user.instruction(), operands.get(index));
        }
        return slice.finish();
    }

    /** What a call takes and gives; or what is in a field, and what this method puts in it. */
    ValueOrigin of(Site site) {
        Slice slice = new Slice(this, ProjectMethod.of(site), Integer.MAX_VALUE);
        slice.add(site.instruction());
        return slice.finish();
    }

    /**
     * What decides whether an instruction is reached: earlier branches, and calls that may throw.
     */
    ValueOrigin guards(Site site) {
        ProjectMethod code = ProjectMethod.of(site);
        Slice slice = new Slice(this, code, site.index());
        branchesOf(code).stream()
                .filter(branch -> code.indexOf(branch) < site.index())
                .forEach(slice::add);
        for (TryCatchBlockNode block : site.method().tryCatchBlocks) {
            if (block.type != null && code.indexOf(block.start) < site.index()) {
                slice.addCalls(block);
            }
        }
        return slice.finish();
    }

    /** What a method returns, throws for, or leaves in its arguments. */
    ValueOrigin result(ProjectMethod code) {
        ValueOrigin known = results.putIfAbsent(code, ValueOrigin.COMPUTED);
        if (known != null) {
            return known;
        }
        Slice slice = new Slice(this, code, Integer.MAX_VALUE);
        branchesOf(code).forEach(slice::add);
        for (AbstractInsnNode instruction : code.method().instructions) {
            if (Instructions.returnsValue(instruction.getOpcode())
                    || (instruction.getOpcode() == Opcodes.ALOAD
                            && slice.isParameter(instruction))) {
                slice.add(instruction);
            }
        }
        ValueOrigin origin = slice.finish();
        results.put(code, origin);
        return origin;
    }

    List<AbstractInsnNode> branchesOf(ProjectMethod code) {
        return branches.computeIfAbsent(
                code,
                key ->
                        Stream.of(code.method().instructions.toArray())
                                .filter(
                                        each ->
                                                Instructions.isConditionalJump(each.getOpcode())
                                                        || Instructions.isSwitch(each))
                                .toList());
    }

    /** The instructions that get hold of an object, and so may change it. */
    List<AbstractInsnNode> changersOf(ProjectMethod code, AbstractInsnNode maker) {
        // Every use of one field or variable has the same answer.
        Object held =
                maker instanceof FieldInsnNode field
                        ? List.of(code, maker.getOpcode(), field.name)
                        : maker instanceof VarInsnNode load
                                ? List.of(code, maker.getOpcode(), load.var)
                                : maker;
        return changers.computeIfAbsent(held, key -> findChangers(code, maker));
    }

    private List<AbstractInsnNode> findChangers(ProjectMethod code, AbstractInsnNode maker) {
        List<AbstractInsnNode> found = new ArrayList<>();
        for (AbstractInsnNode other : code.method().instructions) {
            if (other == maker || isSame(maker, other)) {
                for (AbstractInsnNode taker : code.takers(other)) {
                    if (taker instanceof MethodInsnNode call
                            ? call.name.equals("<init>")
                                    || !KnownLibraries.asserts(program.asDeclared(call).owner)
                            : taker instanceof InvokeDynamicInsnNode || isWrite(taker)) {
                        found.add(taker);
                    }
                }
            }
        }
        return found;
    }

    private static boolean isSame(AbstractInsnNode one, AbstractInsnNode other) {
        if (one.getOpcode() != other.getOpcode()) {
            return false;
        }
        return one instanceof FieldInsnNode field
                ? field.name.equals(((FieldInsnNode) other).name)
                : one instanceof VarInsnNode load && load.var == ((VarInsnNode) other).var;
    }

    static boolean isWrite(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return Instructions.writesElement(opcode)
                || opcode == Opcodes.PUTFIELD
                || opcode == Opcodes.PUTSTATIC;
    }

    /** Whether a call gives a constant if its arguments are constants. */
    boolean keepsConstant(MethodInsnNode call) {
        MethodInsnNode declared = program.asDeclared(call);
        if (!program.has(call.owner) || KnownLibraries.asserts(declared.owner)) {
            return libraries.isInert(declared.owner)
                    && libraries.tagOf(declared.owner, call.name, call.desc) == Determinism.PURE;
        }
        List<ProjectMethod> targets = program.targets(call);
        return !call.desc.endsWith(")V")
                && !targets.isEmpty()
                && targets.stream()
                        .allMatch(target -> program.isTest(target) && !result(target).computed());
    }

    boolean isWide() {
        return wide;
    }

    Program program() {
        return program;
    }

    KnownLibraries libraries() {
        return libraries;
    }
}
