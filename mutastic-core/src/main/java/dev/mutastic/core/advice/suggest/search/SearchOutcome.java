package dev.mutastic.core.advice.suggest.search;
import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import java.util.Optional;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import java.util.List;

/**
 * How a search ended.
 *
 * @param poor whether what it found pins an accident or a hang, so that another test is better
 * @param depth the furthest that any script got the mutant
 * @param tried how many scripts it made
 * @param deepest some of those that got furthest, from which a neighbour's search can start
 */
public record SearchOutcome(Optional<FoundScript> found, boolean poor, ScriptResult.Depth depth, int tried, List<Script> deepest) {}
