package dev.mutastic.server.rpc;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.run.ListedMutant;
import dev.mutastic.events.model.SourceFiles;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.ModuleOutline;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Names files as a client does: from the project's folder, like the events of a session. */
public final class ClientPaths {
    private final List<ModuleOutline> modules;
    private final Path base;

    ClientPaths(BuildDescription build) {
        this.modules = build.modules();
        this.base =
                build.selected().equals(Set.of(build.top()))
                        ? module(build.top()).baseDirectory()
                        : build.root();
    }

    /**
     * The real path of a file or a folder, which need not exist.
     *
     * @throws RpcError if it leads out of the project, also by a link
     */
    public Path resolve(String name) {
        Path named;
        try {
            named = base.resolve(name);
        } catch (InvalidPathException e) {
            throw RpcError.invalidParams("\"%s\" is no path: %s.", name, e.getReason());
        }
        // On Windows, even to look a path up could call another host.
        if (Objects.equals(named.getRoot(), base.getRoot())) {
            Path real = FilePaths.real(named);
            if (folders().map(FilePaths::real).anyMatch(real::startsWith)) {
                return real;
            }
        }
        throw RpcError.invalidParams(
                "\"%s\" is outside the project.\nGive a path from %s, or an absolute one inside it.",
                name, base);
    }

    /** Tells the files that are at or below any of these real paths. */
    public static Predicate<Path> within(List<Path> places) {
        return file -> places.stream().anyMatch(FilePaths.real(file)::startsWith);
    }

    /** Whether a real path is that of a file that can have mutants. */
    public boolean isSource(Path real) {
        return Files.isRegularFile(real)
                && real.toString().matches("(?s).*\\.(java|kt)")
                && modules.stream()
                        .flatMap(module -> module.sources().stream())
                        .map(FilePaths::real)
                        .anyMatch(real::startsWith);
    }

    public Path fileOf(ListedMutant mutant) {
        return module(mutant.module())
                .baseDirectory()
                .resolve(mutant.location().file())
                .normalize();
    }

    /** The lines of the mutant's source file; none if it is missing. */
    public List<String> sourceOf(ListedMutant mutant) {
        Charset encoding =
                mutant.location().file().endsWith(".kt")
                        ? StandardCharsets.UTF_8
                        : Charset.forName(module(mutant.module()).sourceEncoding());
        return SourceFiles.read(fileOf(mutant), encoding).lines().toList();
    }

    /** From a path as the build has it, or from a real one. */
    public String nameOf(Path file) {
        Path real = FilePaths.real(base);
        return FilePaths.relative(file.startsWith(real) ? real : base, file);
    }

    /** The build may have modules and sources outside its own folder. */
    private Stream<Path> folders() {
        return Stream.concat(
                Stream.of(base),
                modules.stream()
                        .flatMap(
                                module ->
                                        Stream.concat(
                                                Stream.of(module.baseDirectory()),
                                                module.sources().stream())));
    }

    private ModuleOutline module(String id) {
        return modules.stream().filter(module -> module.id().equals(id)).findFirst().orElseThrow();
    }
}
