package dev.mutastic.aggregator.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.aggregator.SampleTool;
import dev.mutastic.events.ModuleTotals;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.Untried;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModuleTableTest {
    private static final Untried ALL_TRIED = new Untried(List.of());

    @Test
    void aModuleWithNoMutantGetsNoRow() {
        assertThat(
                        table(
                                List.of(
                                        module("g:core", 3, 1).judgedBy(80, 0, ALL_TRIED),
                                        module("g:web", 1, 0).judgedBy(80, 0, ALL_TRIED),
                                        module("g:bom", 0, 0))))
                .containsExactly(
                        "",
                        "Module  Mutants  Caught  Missed  Not covered  Skipped   Score",
                        "core          4       3       1            0        0   75.0%  below its own 80%",
                        "web           1       1       0            0        0  100.0%  meets its own 80%",
                        "... and 1 module with nothing to mutate");
    }

    @Test
    void groupsAreShownWhereArtifactsShareAName() {
        assertThat(names(table(List.of(module("a:core", 1, 0), module("b:core", 1, 0)))))
                .containsExactly("a:core", "b:core");
    }

    @Test
    void pastFortyOnlyTheWorstAndThoseBelowTheirOwnThresholdAreShown() {
        List<ModuleTotals> modules = new ArrayList<>();
        for (int caught = 40; caught > 0; caught--) {
            modules.add(module("g:m" + caught, caught, 10));
        }
        assertThat(names(table(modules))).hasSize(40);

        modules.add(module("g:best", 99, 1).judgedBy(100, 0, ALL_TRIED));
        modules.set(39, modules.get(39).judgedBy(100, 0, ALL_TRIED));
        List<String> lines = table(modules);

        assertThat(names(lines)).hasSize(22).startsWith("m1", "m2").endsWith("m20", "best", "...");
        assertThat(lines)
                .last()
                .isEqualTo("... and 20 more modules with scores no lower, in events.jsonl");
    }

    private static ModuleTotals module(String name, int caught, int missed) {
        return ModuleTotals.of(name, new Tally(caught, missed, 0, 0, 0), 1, 1);
    }

    private static List<String> table(List<ModuleTotals> modules) {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        return new ModuleTable(
                        new Console(SampleTool.TOOL, nowhere, nowhere, Path.of("."), false, false))
                .of(RunFinished.of(Tally.NONE, 0).with(RunFinished.MODULES, modules));
    }

    private static List<String> names(List<String> table) {
        return table.stream().skip(2).map(line -> line.split(" ")[0]).toList();
    }
}
