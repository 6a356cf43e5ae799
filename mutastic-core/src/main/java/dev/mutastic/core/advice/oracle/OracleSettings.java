package dev.mutastic.core.advice.oracle;

import java.util.List;

/**
 * What the user says about the tests' assertions.
 *
 * @param assertionMethods globs of more methods that count as assertions
 * @param allowNoOracleTests whether to leave the tests with no assertion unnamed
 */
public record OracleSettings(List<String> assertionMethods, boolean allowNoOracleTests) {}
