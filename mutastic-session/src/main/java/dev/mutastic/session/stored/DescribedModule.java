package dev.mutastic.session.stored;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.session.project.CompiledModule;
import dev.mutastic.session.project.ProjectModule;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One module of a {@link DescribedProject}. */
record DescribedModule(DescribedProject project, ModuleOutline outline, DescribedSettings settings)
        implements ProjectModule {
    @Override
    public String id() {
        return outline.id();
    }

    @Override
    public String name() {
        return outline.name();
    }

    @Override
    public Path root() {
        return project.description().root();
    }

    @Override
    public Path baseDirectory() {
        return outline.baseDirectory();
    }

    @Override
    public Path buildDirectory() {
        return outline.buildDirectory();
    }

    @Override
    public Path reportsDirectory() {
        return outline.reportsDirectory();
    }

    @Override
    public Charset sourceEncoding() {
        return Charset.forName(outline.sourceEncoding());
    }

    @Override
    public List<Path> sourceFolders() {
        return outline.sources();
    }

    @Override
    public boolean hasCode() {
        return outline.hasCode();
    }

    @Override
    public boolean runsInBuild() {
        return outline.runsInBuild();
    }

    @Override
    public Set<String> upstream() {
        Set<String> used = used();
        used.retainAll(project.description().selected());
        return used;
    }

    @Override
    public Set<String> downstream() {
        return project.selected()
                .filter(other -> other.used().contains(id()))
                .map(DescribedModule::id)
                .collect(Collectors.toSet());
    }

    @Override
    public Set<String> parents() {
        return outline.parents();
    }

    @Override
    public CommandLine commands() {
        return project.commands();
    }

    @Override
    public CompiledModule compile() {
        CompiledCode code = code();
        ReadyModule ready = code.ready();
        return ready == null
                ? new CompiledDescribedModule(this, code)
                : new CompiledReadyModule(code, ready, project.notices());
    }

    CompiledCode code() {
        return codeIfCompiled()
                .orElseThrow(
                        () ->
                                new BuildProblem(
                                        "The build has not compiled and described %s.\nCheck that it applies {PLUGIN}, and that the command leaves out no {GOAL} of that.",
                                        name()));
    }

    Optional<CompiledCode> codeIfCompiled() {
        return Optional.ofNullable(project.description().compiled().get(id()));
    }

    /** The ids of the project's other modules that it uses, directly or not. */
    Set<String> used() {
        Set<String> reached = new HashSet<>();
        Deque<String> next = new ArrayDeque<>(outline.uses());
        while (!next.isEmpty()) {
            String id = next.remove();
            if (reached.add(id)) {
                next.addAll(project.module(id).outline().uses());
            }
        }
        reached.remove(id());
        return reached;
    }
}
