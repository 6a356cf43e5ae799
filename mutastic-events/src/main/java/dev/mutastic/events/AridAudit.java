package dev.mutastic.events;

import java.util.List;
import java.util.stream.Stream;

/**
 * What became of the arid mutants when they were run anyway.
 *
 * @param ran the caught, the missed and the not covered together
 * @param checkedIn the methods of those that an assertion caught: {@code Board.toString()}
 */
public record AridAudit(
        int ran,
        int caught,
        int caughtByAssertion,
        int missed,
        int notCovered,
        List<String> checkedIn) {
    public static final AridAudit NONE = new AridAudit(0, 0, 0, 0, 0, List.of());

    public AridAudit {
        checkedIn = checkedIn.stream().distinct().toList();
    }

    public AridAudit plus(AridAudit other) {
        return new AridAudit(
                ran + other.ran,
                caught + other.caught,
                caughtByAssertion + other.caughtByAssertion,
                missed + other.missed,
                notCovered + other.notCovered,
                Stream.concat(checkedIn.stream(), other.checkedIn.stream()).toList());
    }
}
