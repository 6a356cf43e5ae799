package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Empties a whole method. If no test notices, the method is run but not tested. */
final class EmptyMethodOperator extends BuiltInOperator {
    EmptyMethodOperator() {
        super(Operators.EMPTY_METHOD, "Empties a whole method.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        MethodNode method = site.method();
        if (Instructions.previous(site.instruction()) != null
                || site.opcode() == Opcodes.RETURN
                || method.name.startsWith("<")
                || Methods.isLambda(method)) {
            return List.of();
        }
        Type type = Type.getReturnType(method.desc);
        if (type.getSort() == Type.VOID) {
            return List.of(returning(site, "void", List.of(), ""));
        }
        List<Change> changes = new ArrayList<>();
        for (FixedValue value : FixedValue.of(type, site.owner().node().version & 0xFFFF)) {
            boolean forbidden =
                    value.source().equals("null") && ReturnValueOperator.promisesNotNull(method);
            if (!forbidden && !onlyReturns(value, site)) {
                changes.add(returning(site, value.key(), value.code(), value.source()));
            }
        }
        return changes;
    }

    private static boolean onlyReturns(FixedValue value, Site first) {
        AbstractInsnNode at = first.instruction();
        for (int i = 0; at != null && i < value.code().size(); i++) {
            at = Instructions.next(at);
            if (at != null && Instructions.returnsValue(at.getOpcode())) {
                return value.isAlwaysTakenBy(first.at(at));
            }
        }
        return false;
    }

    private static Change returning(
            Site site, String key, List<AbstractInsnNode> value, String source) {
        List<AbstractInsnNode> code = new ArrayList<>(value);
        code.add(new InsnNode(Type.getReturnType(site.method().desc).getOpcode(Opcodes.IRETURN)));
        String brief = source.replace("java.util.stream.", "").replace("java.util.", "");
        String does = source.isEmpty() ? "does nothing" : "only returns `" + brief + "`";
        return new Change(
                key,
                List.of(new Patch(site, List.copyOf(code))),
                Infection.ALWAYS,
                ("body -> return " + brief).strip(),
                new Wording(
                        "`" + Weaving.declared(site.owner(), site.method()).name + "` " + does,
                        new SourceChange.EmptyMethod(source)));
    }
}
