package dev.mutastic.core.mutants.operator.library;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.tree.MethodInsnNode;

/** An operator that looks only at calls. */
public abstract class CallOperator {
    private final String id;
    private final String description;

    CallOperator(String id, String description) {
        this.id = id;
        this.description = description;
    }

    abstract List<Rewrite> changesTo(LibraryCall call);

    public final String id() {
        return id;
    }

    public final String description() {
        return description;
    }

    public final List<Rewrite> rewritesAt(Site site, MethodInsnNode call) {
        return changesTo(new LibraryCall(site, call));
    }
}
