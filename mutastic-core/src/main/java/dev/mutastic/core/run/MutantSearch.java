package dev.mutastic.core.run;

import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.bytecode.CompiledClasses;
import dev.mutastic.core.model.Notices;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.mutant.MutantFinder;
import dev.mutastic.core.mutant.MutantSelection;
import dev.mutastic.core.operator.Operator;
import dev.mutastic.core.operator.Operators;
import dev.mutastic.core.request.RunRequest;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds one module's mutants, with no JVM started. */
public final class MutantSearch {
    private final RunRequest request;
    private final Notices notices;
    private @Nullable List<Mutant> selected;

    public MutantSearch(RunRequest request, Notices notices) {
        this.request = request;
        this.notices = notices;
    }

    public RunRequest request() {
        return request;
    }

    /** Those that a run with the request's settings has, skipped ones too. */
    public List<Mutant> selected() {
        if (selected == null) {
            selected = new MutationRun(request, notices).amongModules(names -> {}).mutants();
        }
        return selected;
    }

    /** Those of every class and every built-in operator, whatever the settings choose. */
    List<Mutant> possible() {
        List<CompiledClass> classes =
                Files.isDirectory(request.layout().classes())
                        ? CompiledClasses.read(request.layout().classes())
                        : List.of();
        List<Operator> operators =
                Stream.concat(
                                Operators.select(List.of("all")).stream(),
                                request.selection().operators().stream())
                        .distinct()
                        .toList();
        return MutantFinder.find(classes, MutantSelection.of(operators));
    }
}
