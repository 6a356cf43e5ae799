package dev.mutastic.core.model;

/**
 * Why a mutant is left out of the score, in words that follow the kind: "trivial getter of name".
 */
public record Skip(SkipKind kind, String reason) {}
