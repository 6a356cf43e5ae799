package dev.mutastic.core.engine.schedule;

import dev.mutastic.core.project.Tuning;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Cuts a budgeted run into batches. A verdict only stands once every suite has had its say and its
 * catcher has been checked for flakiness, so each batch should be through before the deadline.
 */
public final class Batches {
    private Batches() {}

    /** The first of each list, then the second of each, and so on. */
    public static <T> List<T> inTurns(Collection<List<T>> lists) {
        List<T> all = new ArrayList<>();
        int longest = lists.stream().mapToInt(List::size).max().orElse(0);
        for (int turn = 0; turn < longest; turn++) {
            for (List<T> list : lists) {
                if (turn < list.size()) {
                    all.add(list.get(turn));
                }
            }
        }
        return all;
    }

    /** No batch mixes two groups, and none but a group's last is smaller than {@code least}. */
    static <T> void forEach(
            List<List<T>> groups, int least, LongSupplier nanosLeft, Consumer<List<T>> judge) {
        int size = least;
        for (List<T> group : groups) {
            int from = 0;
            while (from < group.size()) {
                List<T> batch = group.subList(from, Math.min(group.size(), from + size));
                long before = nanosLeft.getAsLong();
                judge.accept(batch);
                from += batch.size();
                long left = nanosLeft.getAsLong();
                long fits = left / Tuning.BATCH_SHARE / Math.max(1, (before - left) / batch.size());
                size =
                        (int)
                                Math.max(
                                        least,
                                        Math.min(fits, (long) batch.size() * Tuning.BATCH_GROWTH));
            }
        }
    }
}
