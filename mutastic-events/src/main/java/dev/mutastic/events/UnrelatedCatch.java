package dev.mutastic.events;

import java.util.List;

/**
 * A test that throws one and the same exception at mutants in several methods.
 *
 * @param failure the exception's class
 * @param mutants the ids of the mutants that it caught
 */
public record UnrelatedCatch(String test, String failure, List<String> mutants) {}
