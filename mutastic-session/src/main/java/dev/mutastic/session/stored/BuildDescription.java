package dev.mutastic.session.stored;

import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.session.frontend.PitNotice;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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
 * @param buildFiles those that this was made from. A folder stands for all that is in it, and they
 *     need not exist.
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
    public record EngineJvm(String version, Path java, List<String> options, List<Path> classPath) {
        /** A list to which the program's arguments can be added. */
        public List<String> command(String mainClass) {
            List<String> command = new ArrayList<>(List.of(java.toString()));
            command.addAll(options);
            command.addAll(
                    List.of(
                            "-cp",
                            classPath.stream()
                                    .map(Path::toString)
                                    .collect(Collectors.joining(File.pathSeparator)),
                            mainClass));
            return command;
        }
    }

    /**
     * @param flag what stands before the name, such as {@code -P}
     * @param kind null for one that the user typed, and whose value may be anything
     */
    public record TypedProperty(String flag, String name, String value, @Nullable Kind kind) {
        /** Decides whether and how a command repeats a property. */
        public enum Kind {
            /** Its value has names from the project, which are no secret: {@code PasswordTest}. */
            NAMES_CODE,
            /** The build tool sets it, or needs it for itself alone. No command repeats it. */
            OF_THE_TOOL
        }

        public TypedProperty(String flag, String name, String value) {
            this(flag, name, value, null);
        }

        /** All of its argument but the value. */
        public String start() {
            return flag + name + "=";
        }
    }

    /** By name, the properties that a command repeats. */
    public Map<String, TypedProperty> repeated() {
        Map<String, TypedProperty> byName = new TreeMap<>();
        typed.stream()
                .filter(property -> property.kind() != TypedProperty.Kind.OF_THE_TOOL)
                .forEach(property -> byName.put(property.name(), property));
        return byName;
    }

    public static BuildDescription parse(String json) throws IOException {
        return JsonBinding.mapper().readValue(json, BuildDescription.class);
    }
}
