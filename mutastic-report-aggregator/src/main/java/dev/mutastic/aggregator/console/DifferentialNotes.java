package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.Differential;
import dev.mutastic.events.FirstDifference;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The missed mutants that changed what passing tests did. */
final class DifferentialNotes {
    private static final int TESTS = 3;

    private DifferentialNotes() {}

    static List<String> of(RecordedRun run, Console console, Sources sources) throws IOException {
        Differential totals = run.finished().get(RunFinished.DIFFERENTIAL);
        if (totals == null) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        if (totals.changed() == 0) {
            lines.add("");
            lines.add(
                    console.paint(Style.NOTE, "DIFFERENTIAL")
                            + " no missed mutant was seen to change what a test does");
        } else {
            Section section =
                    new Section(
                            "DIFFERENTIAL",
                            ConsoleWords.count(totals.changed(), "missed mutant")
                                    + " changed what the code does under "
                                    + ConsoleWords.count(totals.tests().size(), "passing test"));
            for (String file : run.files()) {
                for (MutantResult mutant : run.mutantsIn(file, Status.SURVIVED::equals)) {
                    add(section, console.placeOf(mutant.location(), sources), mutant);
                }
            }
            lines.addAll(section.lines(console));
        }
        if (!totals.unsteadyTests().isEmpty()) {
            lines.add(
                    "  Not compared, as no two runs are alike: "
                            + SafeText.of(TestNames.inBrief(totals.unsteadyTests(), TESTS)));
        }
        return lines;
    }

    private static void add(Section section, String place, MutantResult mutant) {
        List<String> tests = mutant.get(MutantResult.DIFFERENTIAL);
        if (tests == null || tests.isEmpty()) {
            return;
        }
        FirstDifference first = mutant.get(MutantResult.FIRST_DIFFERENCE);
        String entry = place + "  " + mutant.mutation().description() + "  " + mutant.id();
        String passing = "under " + TestNames.inBrief(tests, TESTS);
        if (first == null) {
            section.add(entry, passing);
        } else {
            section.add(entry, inWords(first), passing);
        }
    }

    private static String inWords(FirstDifference first) {
        return first.subject()
                + " at "
                + first.place()
                + ": "
                + inWords(first.today())
                + " today, "
                + inWords(first.withMutant())
                + " with the mutant";
    }

    private static String inWords(@Nullable String value) {
        return value == null ? "absent" : value.isEmpty() ? "made" : value;
    }
}
