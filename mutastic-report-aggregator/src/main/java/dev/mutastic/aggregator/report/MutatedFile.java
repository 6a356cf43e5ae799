package dev.mutastic.aggregator.report;

import dev.mutastic.events.MutantResult;
import java.util.List;

/**
 * A source file with its results.
 *
 * @param name as the events give it
 * @param source empty if the file cannot be read
 * @param mutants in the order of the source
 */
public record MutatedFile(String name, String source, List<MutantResult> mutants) {}
