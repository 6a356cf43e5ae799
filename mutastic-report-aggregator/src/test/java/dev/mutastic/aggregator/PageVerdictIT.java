package dev.mutastic.aggregator;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.baseline.NewMissRule;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Phases;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Searched;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The top of the page, and its account of the time. */
class PageVerdictIT extends BrowserTab {
    @Test
    void aFailedGateSaysWhatIsLacking() throws IOException {
        open(
                new SampleRun(project)
                        .with(Status.KILLED)
                        .with(Status.SURVIVED)
                        .with(Status.NO_COVERAGE),
                Gate.of(80),
                last -> last);
        assertThat(at(".score")).hasText("33.3%");
        assertThat(at("#verdict")).containsText("FailedBelow the threshold of 80%: catch 2 more.");

        at("#verdict a:text('1 not covered')").click();
        assertThat(chosenTab()).hasText("Not covered 1");
    }

    @Test
    void aRunWithNoMutantSaysSo() throws IOException {
        open(new SampleRun(project));
        assertThat(at("#verdict")).containsText("There was nothing to mutate.");
        assertThat(at("#listed")).hasText("No mutant is missed.");
        assertThat(at("#time")).isVisible();
    }

    @Test
    void showsWhatChangedSinceTheLastRun() throws IOException {
        SampleReactor build = reactor(project);
        build.module("cart", Status.SURVIVED, Status.KILLED, Status.KILLED, Status.KILLED);
        build.run(Gate.of(0), Format.HUMAN);
        build.module("cart", Status.KILLED, Status.SURVIVED, Status.SURVIVED, Status.KILLED);
        build.run(Gate.of(0), Format.HUMAN);
        open(pageOf(build, "cart"));
        assertThat(at("#verdict")).containsText("Down 25.0 points from 75.0%");

        page.getByText("1 newly caught, 2 no longer caught").click();
        assertThat(chosenTab()).hasText("Changed 3");
        assertThat(at(".card .status")).hasText(new String[] {"missed", "missed", "caught"});
        assertThat(at(".card").first()).containsText("Last runcaught by PricingTest#bigOrders");
    }

    @Test
    void eachModuleHasItsScoreAndItsOwnThreshold() throws IOException {
        SampleReactor build = reactor(project);
        build.module("cart", Status.KILLED, Status.KILLED, Status.KILLED, Status.SURVIVED);
        build.module("stock", Status.KILLED, Status.NO_COVERAGE, Status.SURVIVED);
        build.module("api");
        build.run(
                new Gate(0, Map.of("shop:cart", 80, "shop:stock", 30), Optional.empty()),
                Format.HUMAN);
        open(pageOf(build, ""));
        assertThat(at("#verdict")).containsText("Mutation score of the whole build57.1%");
        assertThat(at("#verdict"))
                .containsText("Failedcart is below its threshold of 80%: catch 1 more.");
        assertThat(at(".ranking:has-text('Modules') .place"))
                .hasText(
                        new String[] {
                            "cart1 of 4 uncaught · 75.0%below its own 80%",
                            "stock2 of 3 uncaught · 33.3%meets its own 30%",
                            "apino score"
                        });

        at(".ranking:has-text('Modules') button:has-text('stock')").click();
        assertThat(at("#trail")).containsText("33.3% · 1 missed, 1 not covered, of 3 mutants");
        assertThat(at(".chip")).containsText("stock · 33.3%");
    }

    @Test
    void aShardHasNoGateAndTheMergedShardsHave() throws IOException {
        for (int number = 1; number <= 2; number++) {
            cart("shards/" + number).run(Gate.of(90), Format.HUMAN, number, 2);
        }
        open(pageOf(cart("shards/2"), ""));
        assertThat(at("#verdict"))
                .containsText("Shard 2 of 2No gate applies until the shards are merged.");
        assertThat(at("#verdict")).containsText("1 of 2 mutants");

        SampleReactor here = cart("");
        here.merged()
                .ofShards(project.resolve("shards"), Gate.of(90), Format.HUMAN, here.console());
        open(pageOf(here, ""));
        assertThat(at("#verdict")).containsText("FailedBelow the threshold of 90%: catch 2 more.");
        assertThat(chosenTab()).hasText("Missed 2");
        assertThat(at(".item .added").first()).containsText("total > 100");
    }

    private SampleReactor cart(String checkout) throws IOException {
        SampleReactor build = reactor(project.resolve(checkout));
        build.module("cart", Status.KILLED, Status.KILLED, Status.SURVIVED, Status.SURVIVED);
        return build;
    }

    @Test
    void aRunThatTheBudgetEndedSaysWhatItLeftOut() throws IOException {
        SampleReactor build = reactor(project);
        build.module("cart", Status.KILLED, Status.KILLED);
        build.module("stock", Status.KILLED);
        build.unjudged.put("stock", 3);
        build.run(Gate.of(80), Format.HUMAN);
        open(pageOf(build, ""));
        assertThat(at("#verdict"))
                .containsText("Partial results: the budget ended the run with 3 mutants unjudged.");
        assertThat(at("#verdict"))
                .containsText("catch 2 more.The gate counts 3 unjudged mutants as missed.");
        assertThat(at("#verdict")).containsText("Partial results are compared with no other run.");
        assertThat(at("#verdict")).containsText("Only the 20 lines changed since main.");
        assertThat(at(".ranking:has-text('Modules') .place:has-text('stock')"))
                .containsText("3 unjudged");
    }

    @Test
    void theBaselinesWordsAreThoseOfTheTabsAndItsOldEntriesAreListed() throws IOException {
        SampleRun run = new SampleRun(project);
        for (Status status :
                List.of(
                        Status.SURVIVED,
                        Status.KILLED,
                        Status.SURVIVED,
                        Status.NO_COVERAGE,
                        Status.NO_COVERAGE)) {
            run.with(status, mutant -> mutant.with(MutantResult.MODULE, "shop:shop"));
        }
        BaselineFile baseline = new BaselineFile(project);
        Files.createDirectories(baseline.path().getParent());
        Files.writeString(
                baseline.path(),
                """
                version: 1
                mutants:
                  - {module: "shop:shop", fingerprint: "0000000100000001"}
                  - {module: "shop:shop", fingerprint: "0000000200000002"}
                  - {module: "shop:shop", fingerprint: "00000bad00000bad", class: "shop.Old", operator: "mutastic/boundary"}
                """);
        Searched all =
                new Searched("shop:shop", List.of("mutastic/boundary"), List.of(), List.of());
        open(
                run,
                new Gate(0, Map.of(), Optional.of(new NewMissRule(baseline))),
                last -> last.with(RunFinished.SEARCHED, List.of(all)));
        assertThat(at("#verdict"))
                .containsText(
                        "Failed3 new uncaught mutants: 1 missed, 2 not covered.1 in the baseline.");
        assertThat(chosenTab()).hasText("Missed 2 · 1 new");
        assertThat(at(".card .pill")).hasText(new String[] {"new", "in baseline"});

        page.getByText("2 entries can go from the baseline").click();
        assertThat(at(".outdated p")).hasText("The goal mutastic:baseline removes such entries.");
        assertThat(at(".outdated li"))
                .hasText(
                        new String[] {
                            "m00000002 Pricing.java:4 >= becomes >: now caught",
                            "m00000bad Its code is gone, or has changed."
                        });

        at("#verdict li a:text('1 missed')").click();
        assertThat(chosenTab()).hasText("Missed 1 · 1 new");
        page.getByText("Show in source").click();
        assertThat(at("aside .pill")).hasText("new");
        page.navigate(page.url().replace("m00000003", "m00000001"));
        assertThat(at("aside .pill")).hasText("in baseline");
    }

    @Test
    void eachLargeCostOfTheRunHasAName() throws IOException {
        Phases phases = new Phases(300, 1_500, 7_000, 15_000, 0, 0, 0, 0, 2_000L, 63_000L, 100L);
        open(
                new SampleRun(project).with(Status.SURVIVED),
                Gate.of(0),
                last ->
                        last.with(RunFinished.PHASES, phases)
                                .with(RunFinished.DURATION_MS, 89_000L));
        assertThat(at("#time .panel:has-text('By phase') .timed"))
                .hasText(
                        new String[] {
                            "Start-up300 ms", "Finding mutants1.5 s",
                                    "Tests with no mutant in7.0 s", "Trying mutants15.0 s",
                            "Tracing why tests missed2.0 s", "Finding tests to suggest1 min 3 s",
                                    "Storing the results100 ms", "All else100 ms"
                        });
    }
}
