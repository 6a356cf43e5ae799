package dev.mutastic.core.verdict;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Takes every mutant to its first result, then to its last. One suite's JVMs are up at a time. */
final class Proceedings {
    private final List<Court> courts;
    private final List<Docket> dockets;
    private int sitting;

    /** The first court may have a JVM up already. */
    Proceedings(List<Court> courts, List<Docket> dockets) {
        this.courts = courts;
        this.dockets = dockets;
    }

    /** Tells of each first result as it comes. Later ones are in the dockets on return. */
    void run(boolean tail, Consumer<Docket> decided) {
        Consumer<Docket> ifDecided =
                docket -> {
                    if (courts.stream().noneMatch(court -> court.isDue(docket))) {
                        decided.accept(docket);
                    }
                };
        dockets.forEach(ifDecided);
        round(ifDecided);
        while (reopen(Docket::withdrawFalseCatch) || (tail && reopen(Docket::enterTail))) {
            round(docket -> {});
        }
        courts.forEach(Court::adjourn);
    }

    private boolean reopen(Predicate<Docket> attempt) {
        boolean any = false;
        for (Docket docket : dockets) {
            any |= attempt.test(docket);
        }
        return any;
    }

    private void round(Consumer<Docket> heard) {
        for (Court court : courts) {
            List<Docket> due = dockets.stream().filter(court::isDue).toList();
            if (!due.isEmpty()) {
                if (court != courts.get(sitting)) {
                    courts.get(sitting).adjourn();
                    sitting = courts.indexOf(court);
                }
                court.hear(due, heard);
            }
        }
    }
}
