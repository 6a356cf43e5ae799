package dev.mutastic.maven.surefire;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The tests that one of Surefire's providers is given, and how a worker runs the same ones.
 *
 * @param classes by binary name, in the order of the scan
 * @param methodPatterns what the provider applies to methods
 * @param properties for the provider in the worker
 * @param engines what the JUnit Platform needs to run them
 * @param ownProvider the jars of the project's own provider, if no engine can stand in for it
 * @param classAtATime whether the provider looks into a class only when its turn comes
 */
record ChosenTests(
        List<String> classes,
        List<String> methodPatterns,
        Map<String, String> properties,
        Engines engines,
        List<Path> ownProvider,
        boolean classAtATime) {}
