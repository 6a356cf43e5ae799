package dev.mutastic.session.project;

import dev.mutastic.core.engine.request.CommandLine;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** What is known of a module before it is compiled. */
public interface ProjectModule {
    /** {@code group:name}. */
    String id();

    String name();

    /** The topmost folder of its project, which holds {@code .mutastic}. */
    Path root();

    Path baseDirectory();

    Path buildDirectory();

    /** Its results go in the folder {@code mutastic} of this one. */
    default Path reportsDirectory() {
        return buildDirectory();
    }

    Charset sourceEncoding();

    /** The folders that its main sources can be in, generated ones too. */
    List<Path> sourceFolders();

    boolean hasCode();

    /** Whether the ordinary build runs its mutants, and not only a typed goal. */
    boolean runsInBuild();

    /** The ids of the modules in this build that it uses, directly or not. */
    Set<String> upstream();

    /** The ids of the modules in this build that use it, directly or not. */
    Set<String> downstream();

    /** The ids of the modules that it inherits build settings from. */
    Set<String> parents();

    Settings settings();

    CommandLine commands();

    /**
     * Compiles its code and its tests, unless this build has.
     *
     * @throws CompileFailure if they do not compile
     */
    CompiledModule compile();
}
