package dev.mutastic.aggregator.page;

import dev.mutastic.events.MutantResult;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** For each suggested test, the command that proves all the mutants that got it, in any file. */
final class ProofCommands {
    private record Proof(int number, Optional<DoneWhen> first, List<String> ids) {}

    private final BuildTool tool;
    private final Map<List<String>, Proof> byTest = new LinkedHashMap<>();

    ProofCommands(BuildTool tool) {
        this.tool = tool;
    }

    /** Gives the test's number, which is the same for each mutant that got it. */
    int add(MutantResult mutant, SuggestedTest test) {
        Optional<DoneWhen> command = mutant.doneWhen(tool);
        Proof proof =
                byTest.computeIfAbsent(
                        List.of(mutant.key().module(), test.testClass(), test.code()),
                        unused -> new Proof(byTest.size(), command, new ArrayList<>()));
        command.ifPresent(own -> proof.ids().add(own.id()));
        return proof.number();
    }

    /** By the tests' numbers. Null where the events' command is another tool's. */
    List<@Nullable String> commands() {
        List<@Nullable String> commands = new ArrayList<>();
        for (Proof proof : byTest.values()) {
            commands.add(proof.first().map(first -> first.verify(proof.ids())).orElse(null));
        }
        return commands;
    }
}
