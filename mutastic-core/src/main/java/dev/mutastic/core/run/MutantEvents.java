package dev.mutastic.core.run;

import dev.mutastic.core.advice.oracle.Oracles;
import dev.mutastic.core.advice.why.FirstLook;
import dev.mutastic.core.advice.why.SkippedLines;
import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.AnnotationUse;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.mutants.source.SourceDiffs;
import dev.mutastic.core.mutants.source.SourceView;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.Hang;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.Skip;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** Joins a mutant, its view in the source and its verdict into an event. */
final class MutantEvents {
    private final String module;
    private final CommandLine commands;
    private final boolean replay;
    private final Map<String, SourceView> views;
    private final SourceDiffs diffs;
    private final Oracles oracles;
    private final Map<String, Long> mutantsPerShortId;

    /**
     * @param all the module's mutants, whose short ids a command must tell apart
     * @param views of those in the run, by fingerprint
     */
    MutantEvents(
            RunRequest request, List<Mutant> all, Map<String, SourceView> views, Oracles oracles) {
        this.oracles = oracles;
        this.module = request.layout().id();
        this.commands = request.commands();
        this.replay = request.narrowing().replay();
        this.views = views;
        this.diffs = new SourceDiffs(request.layout());
        this.mutantsPerShortId =
                all.stream().collect(Collectors.groupingBy(Mutant::id, Collectors.counting()));
    }

    MutantResult of(Mutant mutant, Verdict verdict) {
        SourceView view =
                Objects.requireNonNull(views.get(mutant.fingerprint()), mutant.fingerprint());
        Site site = mutant.site();
        String className = site.owner().name();
        Verdict.Rechecked rechecked = verdict.rechecked();
        MutantResult result =
                MutantResult.blank()
                        .with(MutantResult.ID, mutant.id())
                        .with(MutantResult.FINGERPRINT, mutant.fingerprint())
                        .with(MutantResult.STATUS, verdict.status())
                        .with(MutantResult.MODULE, module)
                        .with(MutantResult.OPERATOR, mutant.operator())
                        .with(MutantResult.DOCS, docsOf(mutant.operator()))
                        .with(MutantResult.LOCATION, locationOf(mutant, view))
                        .with(MutantResult.MUTATION, mutationOf(mutant, view))
                        .with(
                                MutantResult.DIFF,
                                verdict.status().uncaught() ? diffs.of(view) : null)
                        .with(
                                MutantResult.COVERED_BY,
                                TestNames.ownFirst(className, verdict.coveredBy()))
                        .with(MutantResult.TESTS_RUN, verdict.testsRun())
                        .with(MutantResult.DURATION_MS, verdict.durationMs())
                        .with(
                                MutantResult.REASONS,
                                replay && !verdict.reasons().isEmpty() ? verdict.reasons() : null)
                        .with(MutantResult.CACHED, verdict.cached() ? true : null)
                        .with(
                                MutantResult.CAUGHT_BY_ALL,
                                rechecked.caughtByAll().isEmpty() ? null : rechecked.caughtByAll())
                        .with(MutantResult.UNCONFIRMED_CATCH_BY, rechecked.unconfirmedCatchBy())
                        .with(MutantResult.FALSE_CATCH_BY, rechecked.falseCatchBy())
                        .with(
                                MutantResult.LEFT_OUT_TESTS,
                                rechecked.leftOutTests().isEmpty()
                                        ? null
                                        : rechecked.leftOutTests())
                        .with(MutantResult.FLAKY, rechecked.caughtInTail() ? true : null);
        return switch (verdict.status()) {
            case KILLED -> caught(result, verdict.caught());
            case TIMEOUT -> timedOut(result, verdict.hang());
            case SURVIVED -> missed(withCause(result, mutant, verdict));
            case IGNORED -> skipped(result, Objects.requireNonNull(verdict.skip(), "skip"));
            case NO_COVERAGE -> missed(result);
        };
    }

    static Location locationOf(Mutant mutant, SourceView view) {
        CompiledClass owner = mutant.site().owner();
        return new Location(
                view.file(),
                Math.max(1, view.line()),
                owner.name(),
                methodOf(mutant),
                view.span(),
                owner.nameInSource());
    }

    static Mutation mutationOf(Mutant mutant, SourceView view) {
        return new Mutation(
                view.original(),
                view.replacement(),
                view.description(),
                Mutation.Applied.toBytecode(mutant.applied()));
    }

    private static String methodOf(Mutant mutant) {
        AnnotationUse annotation = mutant.annotation();
        MethodNode method = Weaving.declared(mutant.site().owner(), mutant.site().method());
        return method.name + (annotation == null ? method.desc : annotation.descriptor());
    }

    private static MutantResult caught(MutantResult result, Verdict.@Nullable Catch caught) {
        if (caught == null) {
            return result;
        }
        return result.with(MutantResult.CAUGHT_BY, caught.test())
                .with(MutantResult.CAUGHT_WITH, caught.exception())
                .with(MutantResult.FAILURE_ORIGIN, caught.origin());
    }

    private static MutantResult timedOut(MutantResult result, Verdict.@Nullable Hang hang) {
        if (hang == null) {
            return result;
        }
        return result.with(
                MutantResult.HANG,
                new Hang(
                        hang.test(),
                        hang.where().isEmpty() ? null : hang.where(),
                        hang.bySteps() ? Hang.Limit.STEPS : Hang.Limit.CLOCK));
    }

    private MutantResult withCause(MutantResult result, Mutant mutant, Verdict verdict) {
        List<Integer> skipped = verdict.differed() ? SkippedLines.by(mutant) : List.of();
        return result.with(
                        MutantResult.WHY,
                        FirstLook.at(mutant, result.mutation(), verdict, oracles, commands.tool()))
                .with(
                        MutantResult.DIFFERED_IN,
                        verdict.differedIn().isEmpty() ? null : verdict.differedIn())
                .with(MutantResult.SKIPS_LINES, skipped.isEmpty() ? null : skipped);
    }

    private MutantResult missed(MutantResult result) {
        boolean ambiguous = mutantsPerShortId.getOrDefault(result.id(), 1L) > 1;
        String id = ambiguous ? result.get(MutantResult.FINGERPRINT) : result.id();
        MutantResult missed =
                result.with(MutantResult.DONE_WHEN, commands.verify(id))
                        .with(MutantResult.REPRODUCE, commands.explain(id))
                        .with(MutantResult.IGNORE, commands.ignore(id))
                        .with(MutantResult.PROPOSE, commands.propose(id));
        return missed.with(MutantResult.RENDERED, AgentText.entry(missed));
    }

    private static MutantResult skipped(MutantResult result, Skip skip) {
        return result.with(
                        MutantResult.STATUS_REASON,
                        EventJson.nameOf(skip.kind()) + ": " + skip.reason())
                .with(MutantResult.SKIP_KIND, skip.kind());
    }

    static @Nullable String docsOf(String operator) {
        return Operators.isBuiltIn(operator)
                ? "docs/operators.md#" + operator.substring(operator.indexOf('/') + 1)
                : null;
    }
}
