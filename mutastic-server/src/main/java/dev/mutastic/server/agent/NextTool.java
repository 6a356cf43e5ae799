package dev.mutastic.server.agent;

import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.NextFinished;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SetupException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The tool {@code next}. A later page is of the queue as it is then, without what was shown. */
final class NextTool {
    record NextAnswer(
            String next,
            List<Gap> items,
            int queued,
            int proposed,
            int notCovered,
            @Nullable String cursor) {}

    /**
     * @param ids all that one test should catch
     * @param verify the lead, and those that its suggested test is proved to catch too
     */
    record Gap(int position, AgentMutant lead, List<String> ids, List<String> verify) {}

    private NextTool() {}

    static Record call(ToolCall call) {
        return page(call, 0, Set.of());
    }

    /**
     * @param passed how many items of the queue the earlier pages took
     * @param shown the ids in those
     */
    private static Record page(ToolCall call, int passed, Set<String> shown) {
        int count = call.arguments().path("count").asInt(1);
        List<Event<?>> events = new CopyOnWriteArrayList<>();
        call.ask(
                events,
                session -> {
                    session.next(passed + count);
                    return true;
                });
        BuildTool tool = call.build().tool();
        List<Gap> unseen =
                MutantTools.all(events, MutantResult.class)
                        .filter(item -> !shown.contains(item.id()))
                        .map(
                                item ->
                                        new Gap(
                                                Objects.requireNonNull(item.get(MutantResult.RANK))
                                                        .position(),
                                                AgentMutant.of(item, tool),
                                                Objects.requireNonNull(item.get(MutantResult.IDS)),
                                                AgentMutant.idsToVerify(item, tool)))
                        .toList();
        List<Gap> items = unseen.stream().limit(count).toList();
        NextFinished queue =
                MutantTools.all(events, NextFinished.class)
                        .findFirst()
                        .orElseThrow(
                                () ->
                                        new SetupException(
                                                "There is no queue: every module is skipped or has no code."));
        Set<String> seen = new HashSet<>(shown);
        items.forEach(item -> seen.addAll(item.ids()));
        boolean more = queue.get(NextFinished.QUEUED) > passed + count || unseen.size() > count;
        return new NextAnswer(
                next(items, queue, more),
                items,
                queue.get(NextFinished.QUEUED),
                queue.get(NextFinished.WAITING),
                queue.get(NextFinished.NO_COVERAGE),
                more ? call.cursor(later -> page(later, passed + count, seen)) : null);
    }

    private static String next(List<Gap> items, NextFinished queue, boolean more) {
        if (!items.isEmpty()) {
            return "Write one test for each item, and call verify with the ids in its `verify`. "
                    + MutantTools.HOW_TO_WRITE;
        }
        if (queue.get(NextFinished.QUEUED) > 0) {
            return more
                    ? "The items of this page joined earlier ones. Pass the cursor for more."
                    : "You have seen every item of the queue.";
        }
        return queue.get(NextFinished.NO_COVERAGE) == 0
                ? "The queue is empty. Stop and report."
                : "The queue is empty, but no test reaches some mutants. To write first tests for those, call run for their ids, and then explain.";
    }
}
