package dev.mutastic.events;

import java.util.List;

/**
 * Where an item stands in the queue.
 *
 * @param position from 1
 * @param order the name of the order that put it there
 * @param factors in the order in which they apply
 */
public record Rank(int position, String order, List<Factor> factors) {
    /**
     * One thing that the order went by.
     *
     * @param value a string or an integer, as the signal has it
     */
    public record Factor(String signal, Object value, String why) {}
}
