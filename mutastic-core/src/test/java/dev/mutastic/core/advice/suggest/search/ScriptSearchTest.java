package dev.mutastic.core.advice.suggest.search;

import static dev.mutastic.core.advice.suggest.search.Workshop.script;
import static dev.mutastic.core.advice.suggest.search.Workshop.spell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

/** How a hunt spends its candidates, against a lab that answers as it is told. */
class ScriptSearchTest {
    private static final Duration USUAL = Duration.ofSeconds(2);

    private final Workshop shop = new Workshop();
    private final Script recorded =
            script(shop.call("<init>", 55), shop.call("setNote", "x"), shop.call("fits", 20));
    private final List<List<Script>> batches = new ArrayList<>();

    @Test
    void triesTheRecordedScriptThenItsEdgesAndNothingTwice() {
        assertThat(hunt(USUAL, script -> answer(script, null, false))).isEmpty();

        assertThat(batches.get(0)).startsWith(recorded);
        assertThat(batches.stream().limit(4).flatMap(List::stream))
                .map(Workshop::spell)
                .contains("<init>(55) #0.setNote('x') #0.fits(7)");
        List<List<ScriptStep>> tried =
                batches.stream().flatMap(List::stream).map(Script::steps).toList();
        assertThat(Set.copyOf(tried)).hasSameSizeAs(tried).hasSizeBetween(100, 400);
    }

    @Test
    void triesTheSameScriptsEachTimeAndMoreWithALargerBudget() {
        hunt(USUAL, script -> answer(script, null, false));
        List<List<Script>> first = List.copyOf(batches);
        batches.clear();
        hunt(USUAL.multipliedBy(2), script -> answer(script, null, false));
        assertThat(batches).hasSizeGreaterThan(first.size());
        assertThat(batches.subList(0, first.size())).isEqualTo(first);
    }

    @Test
    void movesAValueByWhatTheComparedOperandsWereApart() {
        hunt(
                USUAL,
                script ->
                        new ScriptResult(
                                script,
                                new ScriptResult.Effect(
                                        ScriptResult.Depth.REACHED,
                                        -317,
                                        List.of(),
                                        List.of(),
                                        List.of()),
                                Optional.empty(),
                                -1,
                                false,
                                false));
        assertThat(batches.get(1))
                .map(Workshop::spell)
                .contains("<init>(55) #0.setNote('x') #0.fits(337)");
    }

    @Test
    void goesOnWithACallThatReadsTheFieldInWhichTheMutantLeftItsMark() {
        hunt(
                USUAL,
                script ->
                        new ScriptResult(
                                script,
                                new ScriptResult.Effect(
                                        ScriptResult.Depth.STORED,
                                        0,
                                        List.of(),
                                        List.of("Order#note"),
                                        List.of()),
                                Optional.empty(),
                                -1,
                                false,
                                false));
        assertThat(spell(batches.get(1).get(0))).isEqualTo(spell(recorded) + " #0.note()");
    }

    @Test
    void stopsAtAGoodFindingAndPolishesIt() {
        Difference found =
                hunt(
                                USUAL,
                                script ->
                                        answer(
                                                script,
                                                isFits(script) ? new StepOutcome.Completed() : null,
                                                false))
                        .orElseThrow();

        assertThat(spell(found.script())).endsWith(".fits(7)").doesNotContain("setNote");
        assertThat(batches).hasSizeLessThan(6);
    }

    @Test
    void looksFurtherAfterAnAccidentButKeepsIt() {
        StepOutcome accident = new StepOutcome.Threw(Type.getType(NullPointerException.class));

        assertThat(hunt(USUAL, script -> answer(script, accident, false))).isPresent();
        assertThat(batches.stream().mapToInt(List::size).sum()).isBetween(60, 400);
    }

    @Test
    void takesNoErrorAndNothingThatLeavesState() {
        StepOutcome error = new StepOutcome.Threw(Type.getType(OutOfMemoryError.class));

        assertThat(hunt(USUAL, script -> answer(script, error, false))).isEmpty();
        assertThat(hunt(USUAL, script -> answer(script, new StepOutcome.Completed(), true)))
                .isEmpty();
    }

    private static boolean isFits(Script script) {
        return script.last().name().equals("fits");
    }

    private static ScriptResult answer(Script script, StepOutcome today, boolean leavesState) {
        Optional<Difference> difference =
                Optional.ofNullable(today)
                        .map(
                                seen ->
                                        new Difference(
                                                script,
                                                seen,
                                                new StepOutcome.Returned(Value.NULL)));
        return new ScriptResult(
                script,
                ScriptResult.Effect.of(
                        isFits(script)
                                ? ScriptResult.Depth.REACHED
                                : ScriptResult.Depth.NOT_REACHED),
                difference,
                -1,
                false,
                leavesState);
    }

    private Optional<Difference> hunt(Duration budget, Function<Script, ScriptResult> lab) {
        return new ScriptSearch(
                        shop.material("field", recorded),
                        shop.member("Order", "fits").method(),
                        batch -> {
                            batches.add(batch);
                            return batch.stream().map(lab).toList();
                        },
                        script -> true,
                        script -> true)
                .run(List.of(recorded), SearchEffort.of(budget));
    }
}
