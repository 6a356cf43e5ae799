package dev.mutastic.aggregator.queue;

import dev.mutastic.events.Rank;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The misses of one item, by whatever their reader knows them.
 *
 * @param misses the lead first; they may lie in several files of a module
 * @param legacy whether the baseline has them all
 * @param link null if they only share a line
 */
public record MissGroup<T>(List<T> misses, boolean legacy, @Nullable Link link, Rank rank) {}
