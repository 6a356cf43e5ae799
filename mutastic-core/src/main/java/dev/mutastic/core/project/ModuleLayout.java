package dev.mutastic.core.project;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a module keeps things.
 *
 * @param id {@code groupId:artifactId}
 * @param name the name that people know it by
 * @param projectDirectory the topmost folder of the project, which holds {@code .mutastic}
 * @param classes the folders of its main classes, in the order of the class path. There may be one
 *     for each language, and some may not exist. Resources may be in them, or in other {@linkplain
 *     TestSetup#projectRoots roots}.
 * @param testClasses the same for its tests and their fixtures
 * @param sourceRoots with those of generated sources
 * @param dependencies the compile class path, without the module's own classes
 */
public record ModuleLayout(
        String id,
        String name,
        Path projectDirectory,
        Path baseDirectory,
        Path buildDirectory,
        List<Path> classes,
        List<Path> testClasses,
        List<Path> sourceRoots,
        List<Path> testSourceRoots,
        Charset sourceEncoding,
        List<Path> dependencies) {}
