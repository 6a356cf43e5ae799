package dev.mutastic.core.change;

import dev.mutastic.core.model.SetupException;
import dev.mutastic.core.model.review.ChangedFile.Kind;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of a checkout that differ from a commit, whether committed, staged, unstaged or
 * untracked. A file that was moved counts as one deleted and one added.
 *
 * @param commit null if the repository has none yet, so that every file is new
 * @param files by their real, absolute paths
 */
public record ChangedPaths(@Nullable String commit, Map<Path, Kind> files) {
    public static final String HEAD = "HEAD";

    /**
     * @param folder any folder of the checkout, by its real path
     * @return empty if git does not look after the folder
     * @throws SetupException if git cannot tell what has changed since a ref other than HEAD
     */
    public static Optional<ChangedPaths> since(String ref, Path folder) {
        Optional<Git> git = atTop(folder);
        if (git.isEmpty() && !ref.equals(HEAD)) {
            throw new SetupException(
                    "mutastic.since needs git, and a checkout that does not ignore %s.\nRun in a clone that has its .git folder, or leave out mutastic.since."
                            .formatted(folder));
        }
        return git.map(top -> read(ref, top));
    }

    private static Optional<Git> atTop(Path folder) {
        Git git = new Git(folder, Map.of());
        Git.Reply up;
        try {
            up = git.ask("rev-parse", "--show-cdup");
        } catch (SetupException notInstalled) {
            return Optional.empty();
        }
        return up.ok() && !git.ask("check-ignore", "--quiet", ".").ok()
                ? Optional.of(new Git(folder.resolve(up.line()).normalize(), Map.of()))
                : Optional.empty();
    }

    private static ChangedPaths read(String ref, Git git) {
        boolean unborn =
                ref.equals(HEAD) && !git.ask("rev-parse", "--verify", "--quiet", HEAD).ok();
        String commit = unborn ? null : new MergeBase(git).with(ref);
        Map<Path, Kind> files = commit == null ? new TreeMap<>() : tracked(commit, git);
        String others = "ls-files -z --others --exclude-standard" + (unborn ? " --cached" : "");
        for (String name : words(git, others)) {
            Path file = git.folder().resolve(name);
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                // One that the commit has, but the index has lost, is in both lists.
                files.merge(file, Kind.ADDED, (deleted, added) -> Kind.MODIFIED);
            }
        }
        return new ChangedPaths(commit, files);
    }

    /** Unlike {@code diff-index}, {@code diff} passes over a file of which only the time is new. */
    private static Map<Path, Kind> tracked(String commit, Git git) {
        String diff =
                "-c diff.autoRefreshIndex=true diff --name-status -z --no-renames --no-ext-diff --ignore-submodules=untracked %s --"
                        .formatted(commit);
        Map<Path, Kind> files = new TreeMap<>();
        Iterator<String> words = words(git, diff).iterator();
        while (words.hasNext()) {
            Kind kind =
                    switch (words.next()) {
                        case "A" -> Kind.ADDED;
                        case "D" -> Kind.DELETED;
                        default -> Kind.MODIFIED;
                    };
            files.put(git.folder().resolve(words.next()), kind);
        }
        return files;
    }

    private static List<String> words(Git git, String command) {
        String output = git.require("", List.of(command.split(" "))).bytes();
        return Stream.of(Git.utf8(output).split("\0")).filter(word -> !word.isEmpty()).toList();
    }
}
