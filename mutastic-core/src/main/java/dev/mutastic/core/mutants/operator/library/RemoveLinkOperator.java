package dev.mutastic.core.mutants.operator.library;

import dev.mutastic.core.mutants.bytecode.Concatenations;
import java.util.List;
import org.objectweb.asm.tree.MethodNode;

/** Removes one call on a builder. */
final class RemoveLinkOperator extends CallOperator {

    RemoveLinkOperator() {
        super("builder/remove-link", "Removes one call on a builder.");
    }

    @Override
    List<Rewrite> changesTo(LibraryCall call) {
        if (!call.returnsOwner() || !isLink(call) || Concatenations.include(call.site())) {
            return List.of();
        }
        return Rewrites.removeAnyLink(call);
    }

    /** As {@code <U> Builder<U> as(Class<U> type)} and {@code B self()} do. */
    private static boolean mayChangeType(MethodNode callee) {
        return callee.signature != null
                && (callee.signature.startsWith("<") || callee.signature.contains(")T"));
    }

    private static boolean isLink(LibraryCall call) {
        MethodNode callee = call.callee();
        // Without such a call, a type argument or a catch clause may no longer compile.
        if (callee != null
                && (!callee.exceptions.isEmpty()
                        || (!call.isDiscarded() && mayChangeType(callee)))) {
            return false;
        }
        return call.owner().endsWith("Builder")
                || call.isOn("java/lang/StringBuffer", "java/util/StringJoiner")
                || Callees.returnsThis(call);
    }
}
