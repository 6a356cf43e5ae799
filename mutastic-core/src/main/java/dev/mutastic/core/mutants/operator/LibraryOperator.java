package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.library.CallChange;
import dev.mutastic.core.mutants.operator.library.CallOperator;
import dev.mutastic.core.mutants.operator.library.LibraryOperators;
import dev.mutastic.core.mutants.operator.library.Rewrite;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.tree.MethodInsnNode;

/** Makes an operator of one that knows only calls. */
record LibraryOperator(CallOperator calls) implements Operator {
    /** These operators, and then every library operator. */
    static List<Operator> after(Operator... others) {
        return Stream.concat(
                        Stream.of(others), LibraryOperators.ALL.stream().map(LibraryOperator::new))
                .toList();
    }

    /** Whether a library operator removes the call whole, whether or not that one is selected. */
    static boolean removesStatement(Site site, MethodInsnNode call) {
        for (CallOperator operator : LibraryOperators.ALL) {
            for (Rewrite rewrite : operator.rewritesAt(site, call)) {
                if (rewrite.edit() instanceof CallChange.RemoveStatement
                        || (rewrite.edit() instanceof CallChange.RemoveLink link
                                && link.discarded())) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public String id() {
        return calls.id();
    }

    @Override
    public String description() {
        return calls.description();
    }

    @Override
    public List<Change> changesAt(Site site) {
        List<Rewrite> rewrites =
                site.instruction() instanceof MethodInsnNode call
                        ? calls.rewritesAt(site, call)
                        : List.of();
        return rewrites.isEmpty()
                ? List.of()
                : rewrites.stream().map(LibraryOperator::change).toList();
    }

    private static Change change(Rewrite rewrite) {
        SourceChange edit =
                rewrite.edit() instanceof CallChange.RemoveStatement removed
                        ? new SourceChange.RemoveCall(removed.method())
                        : new SourceChange.EditCall(rewrite.edit());
        return new Change(
                rewrite.key(),
                List.of(rewrite.patch()),
                Infection.ALWAYS,
                rewrite.applied(),
                new Wording(rewrite.description(), edit));
    }
}
