package dev.mutastic.core.engine.instrument;

import static dev.mutastic.core.engine.instrument.Calls.call;
import static dev.mutastic.core.engine.instrument.Calls.code;
import static dev.mutastic.core.engine.instrument.Calls.push;

import dev.mutastic.core.mutants.bytecode.Infection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Adds the probes of the coverage pass. They never branch, so they need no frames. */
final class CoverageProbes {
    private static final String OBJECT = "Ljava/lang/Object;";

    private CoverageProbes() {}

    /** Also shows the worker the objects that the method is given. */
    static void addEntry(MethodNode method, int probe) {
        method.instructions.insert(hit(probe));
        boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
        if (!isStatic && !method.name.equals("<init>")) {
            method.instructions.insert(met(0, probe));
        }
        int local = isStatic ? 0 : 1;
        for (Type parameter : Type.getArgumentTypes(method.desc)) {
            if (parameter.getSort() == Type.OBJECT
                    && !parameter.equals(Type.getType(String.class))) {
                method.instructions.insert(met(local, probe));
            }
            local += parameter.getSize();
        }
    }

    private static InsnList met(int local, int probe) {
        return code(
                new VarInsnNode(Opcodes.ALOAD, local),
                push(probe),
                call(Calls.SHARED_OBJECTS, "met", "(" + OBJECT + "I)V"));
    }

    static void addSites(MethodCopy method, List<ProbeTable.Placement> placements) {
        Set<Integer> placed = new HashSet<>();
        for (ProbeTable.Placement placement : placements) {
            AbstractInsnNode site = method.counterpart(placement.copy().site().instruction());
            if (placed.add(placement.siteProbe())) {
                method.insertBefore(site, hit(placement.siteProbe()));
            }
            Infection infection = placement.copy().infection();
            if (!(infection instanceof Infection.Always)) {
                method.insertBefore(
                        site,
                        test(
                                infection,
                                site.getOpcode(),
                                placement.infectionProbe(),
                                method.scratch()));
            }
        }
    }

    private static InsnList hit(int probe) {
        return code(push(probe), call(Calls.PROBES, "hit", "(I)V"));
    }

    static InsnList test(Infection infection, int opcode, int probe, int scratch) {
        if (infection instanceof Infection.Arithmetic arithmetic) {
            return arithmetic(opcode, arithmetic.opcode(), probe, scratch);
        }
        if (infection instanceof Infection.Jump jump) {
            boolean objects = opcode >= Opcodes.IF_ACMPEQ;
            boolean two = opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE;
            if (movesBoundary(opcode, jump.opcode())) {
                InsnList operands =
                        two
                                ? code(new InsnNode(Opcodes.DUP2))
                                : code(new InsnNode(Opcodes.DUP), push(0));
                operands.add(code(push(probe), call(Calls.DIFFERS, "equal", "(III)V")));
                return operands;
            }
            String operands = (objects ? OBJECT : "I").repeat(two ? 2 : 1);
            return code(
                    new InsnNode(two ? Opcodes.DUP2 : Opcodes.DUP),
                    push(opcode),
                    push(jump.opcode()),
                    push(probe),
                    call(Calls.DIFFERS, "jump", "(" + operands + "III)V"));
        }
        if (infection instanceof Infection.WhenTopIsIn keys) {
            InsnList tests = new InsnList();
            for (int key : keys.values()) {
                tests.add(
                        code(
                                new InsnNode(Opcodes.DUP),
                                push(key),
                                push(probe),
                                call(Calls.DIFFERS, "equal", "(III)V")));
            }
            return tests;
        }
        return unless((Infection.UnlessTopIs) infection, probe);
    }

    /** The opcodes of {@code <, >=, >, <=} follow each other, once for each number of operands. */
    private static boolean movesBoundary(int real, int mutated) {
        return IntStream.of(Opcodes.IFLT, Opcodes.IF_ICMPLT)
                .anyMatch(
                        less ->
                                real >= less
                                        && real <= less + 3
                                        && (real - less) + (mutated - less) == 3);
    }

    private static InsnList arithmetic(int real, int mutated, int probe, int scratch) {
        boolean shift = real >= Opcodes.ISHL && real <= Opcodes.LUSHR;
        int kind = real < Opcodes.ISHL ? (real - Opcodes.IADD) % 4 : (real - Opcodes.ISHL) % 2;
        Type left =
                List.of(Type.INT_TYPE, Type.LONG_TYPE, Type.FLOAT_TYPE, Type.DOUBLE_TYPE).get(kind);
        Type right = shift ? Type.INT_TYPE : left;
        String name =
                shift && kind == 1
                        ? "shifts"
                        : List.of("ints", "longs", "floats", "doubles").get(kind);
        InsnList compare =
                code(
                        push(real),
                        push(mutated),
                        push(probe),
                        call(Calls.DIFFERS, name, "(" + left + right + "III)V"));
        if (left.getSize() == 1) {
            compare.insert(new InsnNode(Opcodes.DUP2));
            return compare;
        }
        compare.insert(
                code(
                        new VarInsnNode(right.getOpcode(Opcodes.ISTORE), scratch),
                        new InsnNode(Opcodes.DUP2),
                        new VarInsnNode(right.getOpcode(Opcodes.ILOAD), scratch)));
        compare.add(new VarInsnNode(right.getOpcode(Opcodes.ILOAD), scratch));
        return compare;
    }

    private static InsnList unless(Infection.UnlessTopIs same, int probe) {
        Type type = same.type();
        Object value = same.value();
        boolean object = type.getSort() >= Type.ARRAY;
        InsnList test =
                code(
                        new InsnNode(type.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP),
                        value == null ? new InsnNode(Opcodes.ACONST_NULL) : new LdcInsnNode(value));
        if (object && value != null && !(value instanceof String)) {
            test.add(box(value));
        }
        String operand = object ? OBJECT : type.getSort() <= Type.INT ? "I" : type.getDescriptor();
        test.add(code(push(probe), call(Calls.DIFFERS, "unless", "(" + operand + operand + "I)V")));
        return test;
    }

    private static MethodInsnNode box(Object value) {
        Type box = Type.getType(value.getClass());
        String primitive =
                Type.getDescriptor(
                        java.lang.invoke.MethodType.methodType(value.getClass())
                                .unwrap()
                                .returnType());
        return call(box.getInternalName(), "valueOf", "(" + primitive + ")" + box);
    }
}
