package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import java.util.List;
import java.util.Optional;

/**
 * How a search ended.
 *
 * @param poor whether what it found pins an accident or a hang, so that another test is better
 * @param depth the furthest that any script got the mutant
 * @param completed whether any that reached the mutant ended normally, as none does that lacks a
 *     mock
 * @param tried how many scripts it made
 * @param deepest some of those that got furthest, from which a neighbour's search can start
 */
public record SearchOutcome(
        Optional<FoundScript> found,
        boolean poor,
        ScriptResult.Depth depth,
        boolean completed,
        int tried,
        List<Script> deepest) {}
