package dev.mutastic.core.engine.coverage;

import dev.mutastic.core.engine.workers.Worker;
import java.util.List;

/** A JVM that has run these tests with no mutant in, and can go on to the mutants. */
public record WarmWorker(Worker worker, List<TestUnit> ran) {}
