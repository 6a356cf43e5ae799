package dev.mutastic.session.job;

import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.events.Asked;
import dev.mutastic.session.settings.GoalContext;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds to the failure of a run with {@code only} why its ids name no mutant. */
public final class OnlyHelp {
    private OnlyHelp() {}

    /**
     * @param jobs the modules that ran
     */
    public static String addTo(String failure, GoalContext context, List<ModuleJob> jobs) {
        List<String> unknown =
                jobs.stream()
                        .flatMap(job -> Stream.ofNullable(job.request().narrowing().only()))
                        .flatMap(only -> only.ids().stream())
                        .distinct()
                        .filter(id -> failure.contains(Asked.noneHas(id)))
                        .toList();
        if (unknown.isEmpty()) {
            return failure;
        }
        List<String> causes = new MutantLookup(context, jobs, new MutantIds(unknown)).causes();
        return Stream.concat(Stream.of(failure), causes.stream()).collect(Collectors.joining("\n"));
    }
}
