package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Something that code does, as far as it bears on what other code can run. */
sealed interface CodeUse {
    /** A call; a virtual one runs whatever overrides the method. */
    record Call(String owner, String name, String descriptor, boolean virtual) implements CodeUse {}

    /** An object of the class comes to exist. */
    record New(String type) implements CodeUse {}

    /** A lambda comes to exist. */
    record Closure(Lambda lambda) implements CodeUse {}

    /** The class may be initialised. */
    record Initialise(String type) implements CodeUse {}

    /** A static field is read. */
    record Read(String owner, String name) implements CodeUse {}

    /** A static field is written, other than by an initialiser. */
    record Write(String owner, String name) implements CodeUse {}

    /** Something that is not known to be safe. */
    record Unsafe() implements CodeUse {}

    /** The uses that calling a method handle makes. */
    static List<CodeUse> of(Handle handle) {
        int tag = handle.getTag();
        boolean virtual = tag == Opcodes.H_INVOKEVIRTUAL || tag == Opcodes.H_INVOKEINTERFACE;
        CodeUse call = new Call(handle.getOwner(), handle.getName(), handle.getDesc(), virtual);
        return tag == Opcodes.H_NEWINVOKESPECIAL
                ? List.of(new New(handle.getOwner()), call)
                : List.of(call);
    }

    /** The uses that a method's own code makes. */
    static Set<CodeUse> of(MethodNode method) {
        Set<CodeUse> uses = new LinkedHashSet<>();
        if ((method.access & Opcodes.ACC_NATIVE) != 0) {
            uses.add(new Unsafe());
        }
        for (AbstractInsnNode instruction : method.instructions) {
            Stream.ofNullable(madeBy(instruction)).forEach(uses::add);
            if (instruction instanceof FieldInsnNode field
                    && field.getOpcode() == Opcodes.PUTSTATIC
                    && !method.name.equals("<clinit>")) {
                uses.add(new Write(field.owner, field.name));
            }
        }
        return uses;
    }

    /** The uses that a script's own steps make. */
    static Set<CodeUse> of(Script script) {
        Set<CodeUse> uses = new HashSet<>();
        for (ScriptStep step : script.steps()) {
            String owner = step.owner().getInternalName();
            uses.add(new Call(owner, step.name(), step.descriptor(), step.receiver() != null));
            if (step.constructs()) {
                uses.add(new New(owner));
            }
            for (Value value : Scripts.leaves(step)) {
                if (value instanceof Value.Constant field) {
                    uses.add(new Read(field.owner().getInternalName(), field.name()));
                } else if (value instanceof Value.ClassLiteral literal
                        && Hierarchy.isReference(literal.type())) {
                    uses.add(new Initialise(literal.type().getInternalName()));
                }
            }
        }
        return uses;
    }

    /** The use that one instruction makes, if any. */
    static @Nullable CodeUse madeBy(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            boolean virtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
            return new Call(call.owner, call.name, call.desc, virtual);
        }
        if (instruction instanceof FieldInsnNode field && opcode <= Opcodes.PUTSTATIC) {
            return opcode == Opcodes.GETSTATIC
                    ? new Read(field.owner, field.name)
                    : new Initialise(field.owner);
        }
        if (instruction instanceof TypeInsnNode type && opcode == Opcodes.NEW) {
            return new New(type.desc);
        }
        if (instruction instanceof InvokeDynamicInsnNode call) {
            Lambda lambda = Lambda.madeBy(call);
            if (lambda != null) {
                return new Closure(lambda);
            }
            String factory = call.bsm.getOwner();
            return factory.matches("java/lang/(invoke/StringConcatFactory|runtime/\\w+)")
                    ? null
                    : new Unsafe();
        }
        if (instruction instanceof LdcInsnNode load) {
            if (load.cst instanceof Handle || load.cst instanceof ConstantDynamic) {
                return new Unsafe();
            }
            // EnumSet and the like initialise the class that they are given.
            return load.cst instanceof Type type ? new Initialise(type.getInternalName()) : null;
        }
        return null;
    }
}
