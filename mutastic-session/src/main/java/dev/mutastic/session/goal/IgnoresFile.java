package dev.mutastic.session.goal;

import dev.mutastic.aggregator.store.CommittedFile;
import dev.mutastic.core.mutants.ignore.Ignore;
import dev.mutastic.core.mutants.ignore.IgnoreEdit;
import dev.mutastic.core.mutants.ignore.Ignores;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A project's {@code .mutastic/ignores.yaml}, which several commands may change at once. */
record IgnoresFile(Path root) {
    /**
     * Makes the edit for all the mutants or, if one is refused, for none.
     *
     * @return lines that tell people what changed
     */
    List<String> apply(IgnoreEdit edit, List<Ignore> mutants) {
        CommittedFile file = new CommittedFile(root, Ignores.NAME);
        return file.locked(
                () -> {
                    Ignores before = Ignores.read(root);
                    Ignores after = before;
                    List<String> lines = new ArrayList<>();
                    for (Ignore mutant : mutants) {
                        IgnoreEdit.Result result = edit.apply(after, mutant);
                        after = result.ignores();
                        lines.addAll(result.lines());
                    }
                    // With nothing to change, a file in someone's own style stays in it.
                    if (!after.entries().equals(before.entries())) {
                        file.write(after.toYaml());
                    }
                    return lines;
                });
    }
}
