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
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Records, searches and writes in one lab, for the misses of one source file at a time. */
final class Drafting {
    private static final int TESTS_PER_MUTANT = 12;
    private static final int MOST_INSPECTIONS = 5;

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

    /** Takes each pursuit as far as a draft, or says where it ended. */
    void draft(List<Pursuit> ofOneFile) {
        Recording recording = lab.record(testsToRecord(ofOneFile));
        Search search = new Search(lab, classes, layout, recording.scripts());
        List<Pursuit> drafted = new ArrayList<>();
        for (Pursuit pursuit : ofOneFile) {
            pursuit.recorded(recording.inputs(pursuit.mutant()));
            try {
                if (!borrow(pursuit, drafted)) {
                    search(pursuit, search, recording.reaching(pursuit.mutant()));
                }
            } catch (RuntimeException | StackOverflowError e) {
                pursuit.calls().broke(e);
            }
            if (pursuit.calls().draft().isPresent()) {
                drafted.add(pursuit);
            }
        }
        for (Pursuit pursuit : ofOneFile) {
            if (pursuit.calls().draft().isEmpty()) {
                borrow(pursuit, drafted);
            }
            try {
                if (pursuit.calls().draft().isEmpty() || !pursuit.neverDiffered()) {
                    inspect(pursuit);
                }
            } catch (RuntimeException e) {
                pursuit.assertions().broke(e);
            }
        }
    }

    /** Looks in the covering tests, a few at a time, for a value that an assertion could pin. */
    private void inspect(Pursuit pursuit) {
        long deadline = System.nanoTime() + budget.toNanos();
        List<String> left =
                new ArrayList<>(pursuit.coveredBy().stream().filter(writer::canCopy).toList());
        pursuit.assertions().ended("nothing found");
        for (int round = 0; round < MOST_INSPECTIONS && !left.isEmpty(); round++) {
            List<String> tests = List.copyOf(spread(left, TESTS_PER_MUTANT));
            left.removeAll(tests);
            List<Draft> drafts = writer.write(lab.inspect(pursuit.mutant(), tests));
            pursuit.assertions().written(drafts.stream().limit(Pursuit.MOST_DRAFTS).toList());
            if (!drafts.isEmpty() || System.nanoTime() - deadline > 0) {
                return;
            }
        }
    }

    private void search(Pursuit pursuit, Search search, List<Script> recorded) {
        List<Target> targets = pursuit.targets();
        Optional<FoundScript> finding =
                search.find(
                        pursuit.mutant(),
                        recorded,
                        script ->
                                targets.stream()
                                        .anyMatch(target -> writer.canWrite(target, script)),
                        budget);
        if (finding.isEmpty()) {
            pursuit.calls().ended("nothing found");
        } else if (!write(pursuit, finding.get())) {
            pursuit.calls().ended("not writable: " + finding.get().difference());
        }
    }

    /** The calls found for another mutant of the line often do, and then one test serves both. */
    private boolean borrow(Pursuit pursuit, List<Pursuit> drafted) {
        Mutant mutant = pursuit.mutant();
        List<FoundScript> ofLine =
                drafted.stream()
                        .filter(other -> other.line() == pursuit.line())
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
            if (own.isPresent() && write(pursuit, own.get())) {
                return true;
            }
        }
        return false;
    }

    private boolean write(Pursuit pursuit, FoundScript finding) {
        List<Draft> drafts =
                pursuit.targets().stream()
                        .flatMap(target -> writer.write(target, finding).stream())
                        .limit(Pursuit.MOST_DRAFTS)
                        .toList();
        pursuit.written(finding, drafts);
        return !drafts.isEmpty();
    }

    /** An uncovered mutant has no tests, but those of its class show how the class is used. */
    private static List<String> testsToRecord(List<Pursuit> pursuits) {
        Set<String> tests = new LinkedHashSet<>();
        for (Pursuit pursuit : pursuits) {
            List<String> covering = pursuit.coveredBy();
            tests.addAll(spread(covering, TESTS_PER_MUTANT));
            if (covering.isEmpty()) {
                pursuit.targets().stream()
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
