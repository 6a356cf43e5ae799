package dev.mutastic.core.engine.flaky;

import dev.mutastic.core.engine.coverage.VaryingMarks;
import dev.mutastic.events.FlakyEvidence;
import dev.mutastic.worker.protocol.Failure;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts together what may explain a test's failure with no mutant in. */
public final class FlakyCauses {
    private static final Pattern OUTSIDE =
            Pattern.compile(
                    "javax?\\.(net|sql|rmi|nio\\.channels|nio\\.file)\\.(?!URISyntax|MalformedURL).*"
                            + "|java\\.io\\.(Unchecked|Interrupted)?(IO|EOF|FileNotFound)Exception"
                            + "|.*(SQL|Sql|Jdbc|JDBC|Socket)\\w*Exception");

    private FlakyCauses() {}

    /** Whether these classes of exception point to a network, a database, a channel or a file. */
    public static boolean isOutside(List<String> exceptions) {
        return exceptions.stream().anyMatch(OUTSIDE.asMatchPredicate());
    }

    static FlakyEvidence of(Failure failure, List<VaryingMarks.Mark> marks, boolean failsAlone) {
        String testClass = outermost(failure.test);
        return new FlakyEvidence(
                failure.test,
                List.copyOf(failure.exceptions),
                calls(marks.stream().filter(mark -> !outermost(mark.caller()).equals(testClass))),
                calls(marks.stream().filter(mark -> outermost(mark.caller()).equals(testClass))),
                isOutside(failure.exceptions),
                failsAlone ? true : null);
    }

    /** Once {@code new Random()} is named, its draws add nothing. */
    private static List<String> calls(Stream<VaryingMarks.Mark> marks) {
        List<String> calls = marks.map(VaryingMarks.Mark::call).distinct().toList();
        return calls.stream()
                .filter(call -> !calls.contains("new " + call.split("\\.", 2)[0] + "()"))
                .toList();
    }

    private static String outermost(String name) {
        return name.split("[$#]", 2)[0];
    }
}
