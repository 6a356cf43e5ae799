package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.suggest.lab.Lab;
import dev.mutastic.core.advice.suggest.script.ChangedValue;
import dev.mutastic.core.advice.suggest.script.InputChange;
import dev.mutastic.core.advice.suggest.search.InputChanges;
import dev.mutastic.core.advice.suggest.search.ModuleCode;
import dev.mutastic.core.advice.suggest.search.SearchEffort;
import dev.mutastic.core.advice.suggest.write.TestWriter;
import dev.mutastic.core.project.Tuning;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Drafts copies of the tests that reach a mutant: with one more assertion, or another input too.
 */
record TestCopies(Lab lab, TestWriter writer, ModuleCode code) {
    void draft(SuggestionJob job, SearchEffort effort) {
        List<String> tests = job.coveredBy().stream().filter(writer::canCopy).toList();
        if (tests.isEmpty() || (job.hasGoodScript() && job.neverDiffered())) {
            return;
        }
        job.assertions().ended("nothing found");
        if (job.hasGoodScript()) {
            write(
                    job,
                    lab.inspect(
                            job.mutant(), tests.stream().limit(Tuning.TESTS_FOR_A_FIX).toList()));
        } else if ((job.neverDiffered() && !isAtCommand(job)) || !inspect(job, tests, effort)) {
            // No script has a mock, so another answer is worth trying also where scripts ran.
            vary(
                    job,
                    job.isBeyondScripts() ? tests : tests.stream().filter(lab::usesMocks).toList(),
                    effort);
        }
    }

    /** The first are the class's own tests; the rest are taken evenly, for more kinds of call. */
    static List<String> spread(List<String> tests, int most) {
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

    /** A call that gives nothing leaves no mark on a mock, other than its count. */
    private static boolean isAtCommand(SuggestionJob job) {
        return job.isBeyondScripts()
                && job.mutant().site().instruction() instanceof MethodInsnNode call
                && call.desc.endsWith(")V");
    }

    /** Looks in the tests, a few at a time, for a value that an assertion could pin. */
    private boolean inspect(SuggestionJob job, List<String> tests, SearchEffort effort) {
        List<String> left = new ArrayList<>(tests);
        // Scripts have replayed most of what these tests do, if they came to the mutant at all.
        int rounds = effort.scaled(job.isBeyondScripts() ? Tuning.MOST_INSPECTIONS : 1);
        for (int round = 0;
                round < Math.max(1, rounds) && !left.isEmpty() && !effort.isOverdue();
                round++) {
            List<String> some =
                    List.copyOf(
                            spread(
                                    left,
                                    job.isBeyondScripts()
                                            ? Tuning.RECORDED_TESTS
                                            : 2 * Tuning.TESTS_FOR_A_FIX));
            left.removeAll(some);
            if (write(job, lab.inspect(job.mutant(), some))) {
                return true;
            }
        }
        return false;
    }

    private void vary(SuggestionJob job, List<String> tests, SearchEffort effort) {
        InputChanges choices = new InputChanges(job.mutant(), code);
        // Where the mutant already computes something else, other inputs seldom help.
        int most = effort.scaled(job.neverDiffered() ? Tuning.VARIED_TESTS : 1);
        List<String> open =
                tests.stream().filter(test -> choices.areAllowed() || lab.usesMocks(test)).toList();
        int varied = 0;
        for (String test : spread(open, 2 * most)) {
            if (varied == most || effort.isOverdue()) {
                return;
            }
            List<InputChange> changes =
                    choices.of(lab.survey(job.mutant(), test)).stream()
                            .limit(effort.scaled(Tuning.VARIATIONS))
                            .toList();
            varied += changes.isEmpty() ? 0 : 1;
            job.assertions().ended("nothing found with other inputs in " + varied + " tests");
            if (write(job, lab.vary(job.mutant(), test, changes))) {
                return;
            }
        }
    }

    private boolean write(SuggestionJob job, List<ChangedValue> changes) {
        if (changes.isEmpty()) {
            return false;
        }
        if (!job.assertions()
                .write(
                        () ->
                                writer.write(job.mutant(), changes).stream()
                                        .limit(SuggestionJob.MOST_DRAFTS)
                                        .toList())) {
            job.assertions().ended("not writable: " + changes.get(0));
        }
        return job.assertions().draft().isPresent();
    }
}
