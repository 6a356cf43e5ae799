package dev.mutastic.core.why;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.bytecode.CompiledClasses;
import dev.mutastic.core.event.Mutation;
import dev.mutastic.core.event.Why;
import dev.mutastic.core.event.Why.Cause;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.mutant.MutantFinder;
import dev.mutastic.core.mutant.MutantSelection;
import dev.mutastic.core.operator.Operators;
import dev.mutastic.core.oracle.Oracles;
import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CausesTest {
    private static final Why LOOSE = new Why(Cause.NOT_ASSERTED_VALUE, "It differs.", "Tighten.");

    @Test
    void aDeadAssertionIsNoLooseOne() {
        Why why = Causes.withHint(LOOSE, Oracles.UNWATCHED + " at line 3.");

        assertThat(why.cause()).isEqualTo(Cause.EXECUTED_BUT_UNOBSERVED);
        assertThat(why.explanation()).endsWith("cannot fail the test.");
    }

    @Test
    void aReadOnlyViewNeedsATestThatTriesToChangeIt(@TempDir Path folder) throws IOException {
        SnippetProject shop =
                SnippetProject.in(
                        folder,
                        "Cart",
                        """
                        package shop;
                        import java.util.*;
                        class Cart { List<String> view(List<String> all) { return Collections.unmodifiableList(all); } }
                        """,
                        "package shop; class CartTest {}");
        List<CompiledClass> classes = CompiledClasses.read(shop.layout().classes());
        Mutant mutant =
                MutantFinder.find(
                                classes,
                                MutantSelection.of(
                                        Operators.select(List.of("collection/remove-wrapper"))))
                        .get(0);
        Mutation mutation = new Mutation(null, null, "unwrapped", Mutation.Applied.toBytecode("x"));

        Why why = new Causes(shop.layout(), classes).of(mutant, mutation, List.of(), 1);

        assertThat(why.cause()).isEqualTo(Cause.NEVER_DIFFERED);
        assertThat(why.fix()).contains("UnsupportedOperationException");
    }

    @Test
    void anotherHintLeavesTheCause() {
        assertThat(Causes.withHint(LOOSE, "It may vary."))
                .isEqualTo(LOOSE.withOracle("It may vary."));
        assertThat(Causes.withHint(LOOSE, null)).isEqualTo(LOOSE);
    }
}
