package dev.mutastic.aggregator.console;

import dev.mutastic.events.Ghost;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.TestNames;
import java.util.List;

/** The property changes that field writes leave out. */
final class GhostNotes {
    private GhostNotes() {}

    static Section of(RunFinished run) {
        Section section =
                new Section(
                        "GHOSTS",
                        "these writes fire no property change, unlike their peers (experimental, not scored)");
        List<Ghost> ghosts = run.get(RunFinished.GHOSTS);
        for (Ghost ghost : ghosts == null ? List.<Ghost>of() : ghosts) {
            String test = ghost.caughtBy();
            section.add(
                    ghost.file() + ":" + ghost.line() + "  " + ghost.field() + "  " + ghost.id(),
                    "with "
                            + ghost.inserted()
                            + " put in, "
                            + ghost.status().inWords()
                            + (test == null ? "" : ": " + TestNames.withoutPackage(test)));
        }
        return section;
    }
}
