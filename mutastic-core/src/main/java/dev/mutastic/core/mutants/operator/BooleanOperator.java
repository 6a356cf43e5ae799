package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Turns a written {@code true} into {@code false}, and the other way round. */
final class BooleanOperator extends BuiltInOperator {
    BooleanOperator() {
        super("mutastic/boolean", "Swaps `true` and `false` where one is passed or assigned.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        WrittenConstant constant =
                site.opcode() == Opcodes.ICONST_0 || site.opcode() == Opcodes.ICONST_1
                        ? WrittenConstant.at(site)
                        : null;
        if (constant == null
                || constant.type().getSort() != Type.BOOLEAN
                || constant.isReturned(site)) {
            return List.of();
        }
        boolean other = constant.value().equals(0);
        return List.of(constant.becoming(site, other ? 1 : 0, Boolean.toString(other)));
    }
}
