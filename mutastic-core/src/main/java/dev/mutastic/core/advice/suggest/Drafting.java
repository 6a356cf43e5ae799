package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.suggest.lab.Lab;
import dev.mutastic.core.advice.suggest.lab.Recording;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.search.Search;
import dev.mutastic.core.advice.suggest.write.Draft;
import dev.mutastic.core.advice.suggest.write.Target;
import dev.mutastic.core.advice.suggest.write.TestWriter;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Tuning;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Records, searches and writes in one lab, for the misses of one source file at a time. */
final class Drafting {

    private final Lab lab;
    private final TestWriter writer;
    private final List<CompiledClass> classes;
    private final ModuleLayout layout;
    private final Duration budget;

    Drafting(
            Lab lab,
            TestWriter writer,
            List<CompiledClass> classes,
            ModuleLayout layout,
            Duration budget) {
        this.lab = lab;
        this.writer = writer;
        this.classes = classes;
        this.layout = layout;
        this.budget = budget;
    }

    /** Takes each job as far as a draft, or says where it ended. */
    void draft(List<SuggestionJob> ofOneFile) {
        Recording recording = lab.record(testsToRecord(ofOneFile));
        Search search = new Search(lab, classes, layout, recording.scripts());
        List<SuggestionJob> drafted = new ArrayList<>();
        for (SuggestionJob job : ofOneFile) {
            job.recorded(recording.inputs(job.mutant()));
            try {
                if (!borrow(job, drafted)) {
                    search(job, search, recording.reaching(job.mutant()));
                }
            } catch (RuntimeException | StackOverflowError e) {
                job.calls().broke(e);
            }
            if (job.calls().draft().isPresent()) {
                drafted.add(job);
            }
        }
        for (SuggestionJob job : ofOneFile) {
            if (job.calls().draft().isEmpty()) {
                borrow(job, drafted);
            }
            try {
                if (job.calls().draft().isEmpty() || !job.neverDiffered()) {
                    inspect(job);
                }
            } catch (RuntimeException e) {
                job.assertions().broke(e);
            }
        }
    }

    /** Looks in the covering tests, a few at a time, for a value that an assertion could pin. */
    private void inspect(SuggestionJob job) {
        long deadline = System.nanoTime() + budget.toNanos();
        List<String> left =
                new ArrayList<>(job.coveredBy().stream().filter(writer::canCopy).toList());
        job.assertions().ended("nothing found");
        for (int round = 0; round < Tuning.MOST_INSPECTIONS && !left.isEmpty(); round++) {
            List<String> tests = List.copyOf(spread(left, Tuning.RECORDED_TESTS));
            left.removeAll(tests);
            List<Draft> drafts = writer.write(lab.inspect(job.mutant(), tests));
            job.assertions().written(drafts.stream().limit(SuggestionJob.MOST_DRAFTS).toList());
            if (!drafts.isEmpty() || System.nanoTime() - deadline > 0) {
                return;
            }
        }
    }

    private void search(SuggestionJob job, Search search, List<Script> recorded) {
        List<Target> targets = job.targets();
        Optional<FoundScript> finding =
                search.find(
                        job.mutant(),
                        recorded,
                        script ->
                                targets.stream()
                                        .anyMatch(target -> writer.canWrite(target, script)),
                        budget);
        if (finding.isEmpty()) {
            job.calls().ended("nothing found");
        } else if (!write(job, finding.get())) {
            job.calls().ended("not writable: " + finding.get().difference());
        }
    }

    /** The calls found for another mutant of the line often do, and then one test serves both. */
    private boolean borrow(SuggestionJob job, List<SuggestionJob> drafted) {
        Mutant mutant = job.mutant();
        List<FoundScript> ofLine =
                drafted.stream()
                        .filter(other -> other.line() == job.line())
                        .flatMap(other -> other.finding().stream())
                        .toList();
        for (FoundScript other : ofLine) {
            Script script = other.difference().script();
            Optional<FoundScript> own =
                    lab.compare(mutant, List.of(script))
                            .get(0)
                            .difference()
                            .filter(difference -> difference.script().equals(script))
                            .map(difference -> new FoundScript(mutant, difference, other.edge()));
            if (own.isPresent() && write(job, own.get())) {
                return true;
            }
        }
        return false;
    }

    private boolean write(SuggestionJob job, FoundScript finding) {
        List<Draft> drafts =
                job.targets().stream()
                        .flatMap(target -> writer.write(target, finding).stream())
                        .limit(SuggestionJob.MOST_DRAFTS)
                        .toList();
        job.written(finding, drafts);
        return !drafts.isEmpty();
    }

    /** An uncovered mutant has no tests, but those of its class show how the class is used. */
    private static List<String> testsToRecord(List<SuggestionJob> jobs) {
        Set<String> tests = new LinkedHashSet<>();
        for (SuggestionJob job : jobs) {
            List<String> covering = job.coveredBy();
            tests.addAll(spread(covering, Tuning.RECORDED_TESTS));
            if (covering.isEmpty()) {
                job.targets().stream()
                        .filter(target -> !target.isNew())
                        .limit(1)
                        .forEach(target -> tests.add(target.className()));
            }
        }
        return List.copyOf(tests);
    }

    /** The first are the class's own tests; the rest are taken evenly, for more kinds of call. */
    private static List<String> spread(List<String> tests, int most) {
        if (tests.size() <= most) {
            return tests;
        }
        int first = most / 2;
        List<String> chosen = new ArrayList<>(tests.subList(0, first));
        for (int i = 0; i < most - first; i++) {
            chosen.add(tests.get(first + i * (tests.size() - first) / (most - first)));
        }
        return chosen;
    }
}
