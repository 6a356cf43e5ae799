package dev.mutastic.events;

import java.util.List;
import java.util.stream.Stream;

/**
 * What became of the mutants that were proven equivalent, when they were run anyway.
 *
 * @param ran those that no test reaches too
 * @param caught each is a wrong proof: {@code m855c8e3c in Board.size(), line 12}
 */
public record EquivalentAudit(int ran, int notCovered, List<String> caught) {
    public static final EquivalentAudit NONE = new EquivalentAudit(0, 0, List.of());

    public EquivalentAudit {
        caught = caught.stream().sorted().toList();
    }

    public EquivalentAudit plus(EquivalentAudit other) {
        return new EquivalentAudit(
                ran + other.ran,
                notCovered + other.notCovered,
                Stream.concat(caught.stream(), other.caught.stream()).toList());
    }
}
