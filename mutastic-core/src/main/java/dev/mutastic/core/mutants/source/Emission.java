package dev.mutastic.core.mutants.source;

import java.util.List;

/**
 * An instruction that javac is expected to emit.
 *
 * @param traits the instruction has one of them
 * @param lines where the line table may put it. Compilers differ in which line of a statement they
 *     give to its parts, so these are the whole statement's.
 */
record Emission(SourceOrigin origin, List<InstructionTrait> traits, JavaFile.Lines lines) {}
