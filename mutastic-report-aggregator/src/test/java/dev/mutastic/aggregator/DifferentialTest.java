package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.aggregator.merge.MergedEnd;
import dev.mutastic.events.Differential;
import dev.mutastic.events.FirstDifference;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DifferentialTest {
    private static final Differential TOTALS =
            new Differential(2, 1, List.of(SampleRun.TEST), List.of("shop.PricingTest#today"));

    @TempDir Path project;

    @Test
    void listsTheMissesThatChangedATrace() throws IOException {
        FirstDifference first =
                new FirstDifference(SampleRun.TEST, "Pricing.java:4", "Pricing.last", "10", null);
        SampleRun run =
                new SampleRun(project)
                        .with(
                                Status.SURVIVED,
                                miss ->
                                        miss.with(
                                                        MutantResult.DIFFERENTIAL,
                                                        List.of(SampleRun.TEST))
                                                .with(MutantResult.FIRST_DIFFERENCE, first))
                        .with(
                                Status.SURVIVED,
                                miss -> miss.with(MutantResult.DIFFERENTIAL, List.of()));
        for (Format format : List.of(Format.HUMAN, Format.AGENT)) {
            run.execute(
                    sink ->
                            run.events(0)
                                    .accept(
                                            event ->
                                                    sink.accept(
                                                            event instanceof RunFinished last
                                                                    ? last.with(
                                                                            RunFinished
                                                                                    .DIFFERENTIAL,
                                                                            TOTALS)
                                                                    : event)),
                    format);

            assertThat(run.output())
                    .contains(
                            """
                            DIFFERENTIAL 1 missed mutant changed what the code does under 1 passing test
                              src/main/java/shop/Pricing.java:4  `>=` becomes `>`  m00000001
                                Pricing.last at Pricing.java:4: 10 today, absent with the mutant
                                under PricingTest#bigOrders
                              Not compared, as no two runs are alike: PricingTest#today
                            """);
        }
    }

    @Test
    void partsAddTheirMutantsAndNameEachTestOnce() throws IOException {
        List<RunFinished> parts = new ArrayList<>();
        new SampleRun(project)
                .events(0)
                .accept(
                        event -> {
                            if (event instanceof RunFinished last) {
                                RunFinished compared = last.with(RunFinished.DIFFERENTIAL, TOTALS);
                                parts.addAll(List.of(compared, last, compared));
                            }
                        });

        assertThat(new MergedEnd(parts).asModules().get(RunFinished.DIFFERENTIAL))
                .isEqualTo(new Differential(4, 2, TOTALS.tests(), TOTALS.unsteadyTests()));
    }
}
