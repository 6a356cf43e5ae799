package dev.mutastic.core.operator.library;

import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.operator.Change;
import dev.mutastic.core.operator.Operator;
import java.util.List;
import org.objectweb.asm.tree.MethodInsnNode;

/** An operator that looks only at calls. */
abstract class CallOperator implements Operator {
    private final String id;
    private final String description;

    CallOperator(String id, String description) {
        this.id = id;
        this.description = description;
    }

    abstract List<Change> changesTo(Call call);

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final List<Change> changesAt(Site site) {
        return site.instruction() instanceof MethodInsnNode node
                ? changesTo(new Call(site, node))
                : List.of();
    }
}
