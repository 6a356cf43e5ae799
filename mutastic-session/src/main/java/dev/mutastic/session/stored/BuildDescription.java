package dev.mutastic.session.stored;

import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.session.frontend.PitNotice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that a session needs to know of a build. Only the same version of Mutastic reads it.
 *
 * @param root the folder that holds {@code .mutastic}
 * @param top the id of the module that the build was started on
 * @param modules every module of the project
 * @param selected the ids of those that the command is for
 * @param compiled by id, the modules that the build has compiled
 * @param typed the properties on the command line; of two with one name, the later counts
 * @param parameters the names of ours that the front end knows
 * @param startedMillis what a budget counts from
 * @param buildFiles those that this was made from. After one changes, the goal {@code describe}
 *     writes it anew.
 * @param repository the folder that downloaded libraries are kept in
 * @param pitAlternatives see {@link PitNotice}
 */
public record BuildDescription(
        EngineJvm engine,
        Path root,
        String top,
        List<ModuleOutline> modules,
        Set<String> selected,
        Map<String, CompiledCode> compiled,
        List<TypedProperty> typed,
        List<String> parameters,
        long startedMillis,
        ToolSpelling spelling,
        ProjectMap.BuildFiles fileNames,
        List<Path> buildFiles,
        Path repository,
        Map<String, String> pitAlternatives) {

    /** How to start a JVM that reads this description. */
    public record EngineJvm(
            String version, Path java, List<String> options, List<Path> classPath) {}

    /**
     * @param flag what stands before the name, such as {@code -P}
     */
    public record TypedProperty(String flag, String name, String value) {}

    public static BuildDescription parse(String json) throws IOException {
        return JsonBinding.mapper().readValue(json, BuildDescription.class);
    }
}
