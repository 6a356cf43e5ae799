package dev.mutastic.core.mutants.ignore;

import static dev.mutastic.core.mutants.ignore.IgnoreEdit.Action.ACCEPT;
import static dev.mutastic.core.mutants.ignore.IgnoreEdit.Action.IGNORE;
import static dev.mutastic.core.mutants.ignore.IgnoreEdit.Action.PROPOSE;
import static dev.mutastic.core.mutants.ignore.IgnoreEdit.PLACEHOLDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.mutants.ignore.IgnoreEdit.Action;
import dev.mutastic.events.model.BuildTool;
import java.util.List;
import org.junit.jupiter.api.Test;

class IgnoreEditTest {
    private Ignores ignores = Ignores.NONE;
    private Ignore mutant = IgnoresYamlTest.mutant("a", "a > b");

    @Test
    void onlyAcceptingNeedsNoReason() {
        for (Action action : List.of(IGNORE, PROPOSE)) {
            assertThatThrownBy(() -> edit(action, " ")).hasMessageContaining("needs a reason");
        }
        assertThatThrownBy(() -> edit(ACCEPT, "why"))
                .hasMessageContaining("has no proposal for maaaaaaaa");
    }

    @Test
    void acceptingKeepsTheReasonUnlessGivenAnother() {
        edit(PROPOSE, "first");
        assertHolds("first", true);
        edit(ACCEPT, "");
        assertHolds("first", false);
        edit(ACCEPT, "second");
        assertHolds("second", false);
    }

    @Test
    void repeatingChangesNothingThoughTheLineIsRespaced() {
        for (Action action : List.of(PROPOSE, ACCEPT, IGNORE)) {
            edit(action, "why");
            Ignores once = ignores;
            mutant = IgnoresYamlTest.mutant("a", mutant.code().replace(" ", "  "));
            assertThat(edit(action, "why")).contains("is already");
            assertThat(ignores).isSameAs(once);
        }
    }

    @Test
    void aProposalDoesNotDemoteAnIgnoreThatHolds() {
        edit(IGNORE, "mine");
        assertThat(edit(PROPOSE, "the agent's")).contains("already ignored");
        assertHolds("mine", false);

        mutant = IgnoresYamlTest.mutant("a", "a > b || c");
        edit(PROPOSE, "the agent's");
        assertHolds("the agent's", true);
    }

    @Test
    void aStaleProposalIsAcceptedOnlyWithAReason() {
        edit(PROPOSE, "then");
        mutant = IgnoresYamlTest.mutant("a", "a > b || c");

        assertThatThrownBy(() -> edit(ACCEPT, "")).hasMessageContaining("has changed since");
        edit(ACCEPT, "now");
        assertHolds("now", false);
    }

    @Test
    void thePlaceholderWorksButNeverReplacesARealReason() {
        assertThat(edit(PROPOSE, PLACEHOLDER)).contains("only the placeholder");
        assertHolds(PLACEHOLDER, true);
        edit(PROPOSE, "real");
        assertThat(edit(IGNORE, PLACEHOLDER)).doesNotContain("placeholder");
        assertHolds("real", false);
    }

    private String edit(Action action, String reason) {
        IgnoreEdit.Result result =
                new IgnoreEdit(action, reason, BuildTool.ANY).apply(ignores, mutant);
        ignores = result.ignores();
        return String.join("\n", result.lines());
    }

    private void assertHolds(String reason, boolean proposed) {
        assertThat(ignores.entries()).containsExactly(mutant.with(reason, proposed));
    }
}
