package dev.mutastic.core.mutants.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.testing.Snippet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** A patch is refused for a reason that names its fault, and taken if the JVM would take it. */
class PatchCheckTest {
    private final Snippet snippet =
            Snippet.compile(
                    """
        class Base { Base() {} Base(int n) {} void run() {} }
        class Shop extends Base implements Runnable {
            Shop(int n) { super(n); }
            public void run() { super.run(); }
            static int add(int a, int b) { int sum = a + b; return sum; }
            static Object[] all(String[] texts, int[] numbers, Shop shop) { return texts; }
            static Runnable task(Shop shop, Base base) { return shop; }
            static Object make() { return new Base(); }
        }
        """);

    @Test
    void takesWhatFitsTheTypeOfTheResult() {
        assertThat(fault("all", Opcodes.ALOAD, op(Opcodes.ACONST_NULL))).isEmpty();
        assertThat(fault("task", Opcodes.ARETURN, load(0), op(Opcodes.ARETURN))).isEmpty();
        assertThat(fault("all", Opcodes.ARETURN, load(0), op(Opcodes.ARETURN))).isEmpty();
        assertThat(fault("add", Opcodes.IADD, op(Opcodes.ACONST_NULL), op(Opcodes.ATHROW)))
                .isEmpty();
        assertThat(fault("run", Opcodes.INVOKESPECIAL, call(Opcodes.INVOKESPECIAL, "Base", "run")))
                .isEmpty();
        assertThat(fault("<init>", Opcodes.RETURN, op(Opcodes.NOP), op(Opcodes.RETURN))).isEmpty();

        assertThat(fault("task", Opcodes.ARETURN, load(1), op(Opcodes.ARETURN)))
                .contains("Incompatible return type");
        assertThat(fault("all", Opcodes.ARETURN, load(1), op(Opcodes.ARETURN)))
                .contains("Incompatible return type");
        assertThat(fault("all", Opcodes.ARETURN, load(2), op(Opcodes.ARETURN)))
                .contains("Incompatible return type");
    }

    @Test
    void namesWhatIsWrongWithTheStackOrTheLocals() {
        assertThat(fault("add", Opcodes.IADD, op(Opcodes.NOP)))
                .isEqualTo("it leaves 2 values on the stack, not 1");
        assertThat(fault("add", Opcodes.IADD, op(Opcodes.POP), op(Opcodes.I2F)))
                .isEqualTo("it leaves F on the stack, not I");
        assertThat(fault("add", Opcodes.ISTORE, op(Opcodes.POP)))
                .isEqualTo("it does not set local 2");
        assertThat(fault("add", Opcodes.IADD, op(Opcodes.I2F), new VarInsnNode(Opcodes.FSTORE, 1)))
                .isEqualTo("it changes the type of local 1");
        assertThat(fault("add", Opcodes.ILOAD, op(Opcodes.ATHROW)))
                .isEqualTo("it takes more than the stack holds");
        assertThat(fault("add", Opcodes.IADD, op(Opcodes.ATHROW)))
                .isEqualTo("it throws what is no Throwable");
    }

    @Test
    void namesWhatIsWrongWithTheFlowOrAnObjectsMaking() {
        assertThat(fault("add", Opcodes.IADD, op(Opcodes.IRETURN), op(Opcodes.NOP)))
                .isEqualTo("it has code that is never reached");
        assertThat(fault("add", Opcodes.IRETURN, op(Opcodes.POP)))
                .isEqualTo("it must end by jumping, returning or throwing");
        assertThat(fault("add", Opcodes.IADD, new VarInsnNode(Opcodes.RET, 0)))
                .isEqualTo("it uses a subroutine");
        assertThat(fault("add", Opcodes.IADD, op(Opcodes.BIPUSH)))
                .contains("Invalid combination of opcode");
        assertThat(fault("make", Opcodes.NEW, op(Opcodes.ACONST_NULL)))
                .isEqualTo("the making of an object cannot be replaced");
        assertThat(fault("<init>", Opcodes.ILOAD, op(Opcodes.RETURN)))
                .isEqualTo("it returns before the object is made");
        assertThat(
                        fault(
                                "task",
                                Opcodes.ALOAD,
                                load(1),
                                call(Opcodes.INVOKESPECIAL, "Base", "<init>")))
                .isEqualTo("it calls a constructor on what it did not allocate");
        assertThat(fault("run", Opcodes.ALOAD, load(0), call(Opcodes.INVOKESPECIAL, "Base", "run")))
                .isEqualTo("it makes a super call of its own");
    }

    /** Empty if the code can replace the method's first instruction with this opcode. */
    private String fault(String name, int opcode, AbstractInsnNode... code) {
        CompiledClass shop =
                snippet.classes().stream()
                        .filter(type -> type.name().equals("Shop"))
                        .findFirst()
                        .orElseThrow();
        MethodNode method =
                shop.node().methods.stream()
                        .filter(each -> each.name.equals(name))
                        .findFirst()
                        .orElseThrow();
        AbstractInsnNode replaced =
                Stream.of(method.instructions.toArray())
                        .filter(each -> each.getOpcode() == opcode)
                        .findFirst()
                        .orElseThrow();
        try {
            PatchCheck.check(new Patch(new Site(shop, method, replaced), List.of(code)));
            return "";
        } catch (AnalyzerException | IllegalArgumentException refused) {
            return refused.getMessage();
        }
    }

    private static AbstractInsnNode op(int opcode) {
        return new InsnNode(opcode);
    }

    private static AbstractInsnNode load(int slot) {
        return new VarInsnNode(Opcodes.ALOAD, slot);
    }

    private static AbstractInsnNode call(int opcode, String owner, String name) {
        return new MethodInsnNode(opcode, owner, name, "()V");
    }
}
