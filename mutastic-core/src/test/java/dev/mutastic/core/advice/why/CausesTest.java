package dev.mutastic.core.advice.why;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.oracle.Oracles;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.Why;
import dev.mutastic.events.Why.Cause;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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

        Verdict missed =
                new Verdict(
                        Status.SURVIVED,
                        List.of("shop.CartTest#views"),
                        null,
                        null,
                        null,
                        true,
                        1,
                        1);
        Why why =
                FirstLook.at(
                        mutant, mutation, missed, (any, tests) -> Optional.empty(), BuildTool.ANY);

        assertThat(why.cause()).isEqualTo(Cause.NEVER_DIFFERED);
        assertThat(why.fix()).contains("UnsupportedOperationException");
    }

    @Test
    void anUntracedChangeToACallIsNotSaidToHaveChangedAnything() {
        Mutant mutant =
                Snippet.compile("class A { String f(String s) { return s.trim(); } }")
                        .mutantsWithProofs("string/remove-edit")
                        .get(0);
        Verdict missed =
                new Verdict(Status.SURVIVED, List.of("ATest#plain"), null, null, null, true, 1, 1);

        Why why = LikelyCause.of(mutant, missed, null, BuildTool.ANY);

        assertThat(why.cause()).isEqualTo(Cause.NEVER_DIFFERED);
        assertThat(why.basis()).isEqualTo(Why.Basis.INFERRED);
        assertThat(why.explanation())
                .startsWith("Most likely")
                .contains("ATest#plain", "an assertion may be missing instead");
        assertThat(LikelyCause.of(mutant, missed, Oracles.UNWATCHED, BuildTool.ANY).cause())
                .isEqualTo(Cause.EXECUTED_BUT_UNOBSERVED);
    }

    @Test
    void anotherHintLeavesTheCause() {
        assertThat(Causes.withHint(LOOSE, "It may vary."))
                .isEqualTo(LOOSE.withOracle("It may vary."));
        assertThat(Causes.withHint(LOOSE, null)).isEqualTo(LOOSE);
    }
}
