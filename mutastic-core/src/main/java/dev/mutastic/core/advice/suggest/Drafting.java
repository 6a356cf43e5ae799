package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.suggest.lab.Lab;
import dev.mutastic.core.advice.suggest.lab.Recording;
import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.search.ModuleCode;
import dev.mutastic.core.advice.suggest.search.Search;
import dev.mutastic.core.advice.suggest.search.SearchEffort;
import dev.mutastic.core.advice.suggest.search.SearchOutcome;
import dev.mutastic.core.advice.suggest.write.Draft;
import dev.mutastic.core.advice.suggest.write.Target;
import dev.mutastic.core.advice.suggest.write.TestWriter;
import dev.mutastic.core.project.Tuning;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.tree.MethodNode;

/** Records, searches and writes in one lab, for the misses of one source file at a time. */
final class Drafting {
    /** Of the tests that are found for a file, the latest so many are tried on its other misses. */
    private static final int MOST_SHARED = 100;

    private record Placed(String testClass, List<ScriptStep> steps) {}

    /** The searches in one file start from the same scripts. */
    private final Map<Placed, Boolean> writable = new HashMap<>();

    private final Lab lab;
    private final TestWriter writer;
    private final ModuleCode code;
    private final TestCopies copies;
    private final Duration budget;

    Drafting(Lab lab, TestWriter writer, ModuleCode code, Duration budget) {
        this.lab = lab;
        this.writer = writer;
        this.code = code;
        this.copies = new TestCopies(lab, writer, code);
        this.budget = budget;
    }

    /** Takes each job as far as a draft, or says where it ended. */
    void draft(List<SuggestionJob> ofOneFile) {
        writable.clear();
        Recording recording = lab.record(testsToRecord(ofOneFile));
        Search search = new Search(lab::compare, code, recording.scripts());
        List<SuggestionJob> lenders = new ArrayList<>();
        Map<MethodNode, Leads> leads = new HashMap<>();
        for (SuggestionJob job : ofOneFile) {
            job.recorded(recording);
            try {
                if (!borrow(job, lenders)) {
                    Leads shared =
                            leads.computeIfAbsent(job.mutant().site().method(), key -> new Leads());
                    search(job, search, recording.reaching(job.mutant()), shared);
                    if (job.hasGoodScript() && job.finding().orElseThrow().noted() == null) {
                        lenders.add(0, job);
                    }
                }
            } catch (RuntimeException | StackOverflowError e) {
                job.calls().broke(e);
            }
        }
        for (SuggestionJob job : ofOneFile) {
            try {
                if (!job.hasGoodScript()) {
                    borrow(job, lenders);
                }
                copies.draft(job, SearchEffort.of(budget));
            } catch (RuntimeException | StackOverflowError e) {
                job.assertions().broke(e);
            }
        }
    }

    private void search(SuggestionJob job, Search search, List<Script> recorded, Leads leads) {
        List<Target> targets = job.targets();
        SearchOutcome outcome =
                search.find(
                        job.mutant(),
                        leads.among(recorded),
                        script ->
                                targets.stream()
                                        .anyMatch(
                                                target ->
                                                        writable.computeIfAbsent(
                                                                new Placed(
                                                                        target.className(),
                                                                        shapeOf(script)),
                                                                key ->
                                                                        writer.canWrite(
                                                                                target,
                                                                                new Script(
                                                                                        key.steps(),
                                                                                        null)))),
                        leads.share(SearchEffort.of(budget), job));
        job.searched(outcome);
        leads.add(outcome);
        FoundScript finding = outcome.found().orElse(null);
        if (finding == null) {
            job.calls()
                    .ended(
                            outcome.tried() > 0
                                    ? "nothing found in %d scripts (%s)"
                                            .formatted(
                                                    outcome.tried(),
                                                    outcome.depth()
                                                            .name()
                                                            .toLowerCase(Locale.ROOT)
                                                            .replace('_', ' '))
                                    : "not searched: its code can reach outside the JVM");
            return;
        }

        if (!job.write(finding, () -> drafts(targets, finding))) {
            job.calls().ended("not writable: " + finding.difference());
        }
    }

    /** Whether a class can make the calls does not turn on what their texts and bytes are. */
    private static List<ScriptStep> shapeOf(Script script) {
        return script.steps().stream().map(step -> step.withValues(Drafting::shapeOf)).toList();
    }

    private static Value shapeOf(Value value) {
        if (value instanceof Value.ArrayOf array
                && array.elements().size() > 1
                && array.type().getDescriptor().length() == 2) {
            return new Value.ArrayOf(array.type(), array.elements().subList(0, 1));
        }
        return value instanceof Value.Literal literal && literal.value() instanceof String
                ? new Value.Literal("")
                : value;
    }

    /** The test that was found for another miss often does, and is then given for both. */
    private boolean borrow(SuggestionJob job, List<SuggestionJob> lenders) {
        List<SuggestionJob> fitting =
                lenders.stream()
                        .filter(
                                lender ->
                                        suits(
                                                lender.calls().draft().orElseThrow(),
                                                job,
                                                lender.finding().orElseThrow()))
                        .limit(MOST_SHARED)
                        .toList();
        if (fitting.isEmpty() || !job.mutant().site().isInCode()) {
            return false;
        }
        List<ScriptResult> results =
                lab.compare(
                        job.mutant(),
                        fitting.stream()
                                .map(lender -> lender.finding().orElseThrow().difference().script())
                                .toList());
        for (int i = 0; i < fitting.size(); i++) {
            FoundScript lent = fitting.get(i).finding().orElseThrow();
            StepOutcome withMutant =
                    results.get(i)
                            .difference()
                            .filter(own -> failsOn(lent.difference(), own))
                            .map(Difference::withMutant)
                            .orElse(null);
            if (withMutant != null && share(job, fitting.get(i), lent, withMutant)) {
                return true;
            }
        }
        return false;
    }

    private boolean share(
            SuggestionJob job, SuggestionJob lender, FoundScript lent, StepOutcome withMutant) {
        Difference difference = lent.difference();
        FoundScript own =
                new FoundScript(
                        lent.mutant(),
                        new Difference(difference.script(), difference.today(), withMutant),
                        lent.edge());
        Optional<Draft> mine = writer.write(lender.calls().draft().orElseThrow().target(), own);
        mine.ifPresent(
                said ->
                        job.borrowed(
                                own,
                                () ->
                                        drafts(lender.targets(), lent).stream()
                                                .filter(draft -> suits(draft, job, lent))
                                                .map(
                                                        draft ->
                                                                new Draft(
                                                                        draft.target(),
                                                                        draft.test()
                                                                                .withOutcome(
                                                                                        said.test()
                                                                                                .withMutant()),
                                                                        said.suggestion()))
                                                .toList()));
        return mine.isPresent();
    }

    private boolean suits(Draft draft, SuggestionJob job, FoundScript finding) {
        return writer.targets(job.targets(), finding).contains(draft.target());
    }

    private List<Draft> drafts(List<Target> targets, FoundScript finding) {
        return writer.write(writer.targets(targets, finding), finding, SuggestionJob.MOST_DRAFTS);
    }

    /** Whether the test that is written for the first fails on the mutant that gave the second. */
    private static boolean failsOn(Difference lent, Difference own) {
        int steps = own.script().steps().size();
        boolean stops = own.withMutant() instanceof StepOutcome.Threw;
        if (steps != lent.script().steps().size()) {
            return steps < lent.script().steps().size()
                    && stops
                    && !(lent.today() instanceof StepOutcome.Threw)
                    && lent.script().steps().subList(0, steps).equals(own.script().steps());
        } else if (!own.script().steps().equals(lent.script().steps())
                || own.withMutant() instanceof StepOutcome.Hung) {
            return false;
        }
        // Otherwise the assertion may be only as exact as the first mutant needed.
        return own.withMutant().equals(lent.withMutant())
                || lent.today() instanceof StepOutcome.Returned
                || stops != (lent.today() instanceof StepOutcome.Threw);
    }

    /** The tests of the class itself show how it is used, also where none reaches a mutant. */
    private static List<String> testsToRecord(List<SuggestionJob> jobs) {
        Set<String> tests = new LinkedHashSet<>();
        for (SuggestionJob job : jobs) {
            tests.addAll(TestCopies.spread(job.coveredBy(), Tuning.RECORDED_TESTS));
            job.targets().stream()
                    .filter(target -> !target.isNew())
                    .limit(1)
                    .forEach(target -> tests.add(target.className()));
        }
        return List.copyOf(tests);
    }
}
