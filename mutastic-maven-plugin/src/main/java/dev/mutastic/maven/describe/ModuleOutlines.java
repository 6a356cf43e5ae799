package dev.mutastic.maven.describe;

import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.reactor.PomThresholds;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.stored.CompiledCode;
import dev.mutastic.session.stored.ModuleOutline;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Describes what is known of Maven's modules before they are compiled. */
record ModuleOutlines(Build build) {
    /**
     * @param folders the module's entry in the map of the project
     * @param code null unless it is compiled
     */
    ModuleOutline of(MavenProject project, ProjectMap.Module folders, @Nullable CompiledCode code) {
        MavenModule module = MavenModule.other(build, project);
        MavenProject top = Modules.top(build.session());
        Set<String> parents = new HashSet<>(module.parents());
        if (!folders.built() && !project.equals(top)) {
            // It counts as left out of the top's build, even if it has another parent.
            parents.add(Modules.id(top));
        }
        Stream<Path> added =
                Stream.ofNullable(code)
                        .map(CompiledCode::main)
                        .flatMap(
                                main ->
                                        Stream.concat(
                                                main.sources().stream(),
                                                Stream.of(main.generatedSources())));
        return new ModuleOutline(
                module.id(),
                module.name(),
                List.of(),
                module.baseDirectory(),
                module.buildDirectory(),
                module.reportsDirectory(),
                module.sourceEncoding().name(),
                Stream.concat(folders.sources().stream(), added).distinct().toList(),
                folders.tests(),
                folders.resources(),
                folders.testResources(),
                module.hasCode(),
                module.runsInBuild(),
                folders.built() ? List.copyOf(new TreeSet<>(module.upstream())) : List.of(),
                parents,
                folders.built() || project.equals(top)
                        ? settings(project, project.equals(top))
                        : new ModuleOutline.Declared(Map.of(), Map.of(), Set.of(), null, null));
    }

    /** Each value as Maven's goals would read it. A review takes its own from the top module. */
    private ModuleOutline.Declared settings(MavenProject project, boolean top) {
        Map<String, String> texts = new TreeMap<>();
        Map<String, List<String>> lists = new TreeMap<>();
        Set<String> own = new TreeSet<>();
        Set<String> fromPit = new TreeSet<>();
        Set<String> seen = new HashSet<>();
        for (String goal : top ? List.of("run", "review") : List.of("run")) {
            Build there = Modules.goalIn(build, project, goal);
            Parameters values = Parameters.quietly(there);
            for (Parameter parameter :
                    Parameters.declaredBy(there.execution().getMojoDescriptor())) {
                String name = parameter.getName();
                if (!seen.add(name)) {
                    continue;
                }
                if (name.equals("jvmArgs")) {
                    lists.put(name, values.jvmArguments());
                } else if (name.equals("skip")) {
                    texts.put(name, Boolean.toString(values.skipped()));
                } else if (parameter.getType().equals(List.class.getName())) {
                    lists.put(name, values.list(name));
                } else {
                    values.text(name).ifPresent(text -> texts.put(name, text));
                }
                if (PomThresholds.declares(project, build.execution().getPlugin().getKey(), name)) {
                    own.add(name);
                }
                if (values.isFromPit(name)) {
                    fromPit.add(name);
                }
            }
        }
        return new ModuleOutline.Declared(texts, lists, own, null, fromPit);
    }
}
