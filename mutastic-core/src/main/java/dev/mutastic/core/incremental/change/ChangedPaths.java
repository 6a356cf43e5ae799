package dev.mutastic.core.incremental.change;

import dev.mutastic.core.incremental.change.Checkouts.Checkout;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.review.ChangedFile.Kind;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The files of a checkout that differ from a commit, whether committed, staged, unstaged or
 * untracked, in submodules too. A file that was moved counts as one deleted and one added.
 *
 * @param commit null if the repository has none yet, so that every file is new
 * @param files by their real, absolute paths
 */
public record ChangedPaths(@Nullable String commit, Map<Path, Kind> files) {
    public static final String HEAD = "HEAD";

    /**
     * @param folder any folder of the checkout, by its real path
     * @param needed tells the folders of the submodules to look into
     * @return empty if git does not look after the folder
     * @throws SetupException if git cannot tell what has changed since a ref other than HEAD
     */
    public static Optional<ChangedPaths> since(String ref, Path folder, Predicate<Path> needed) {
        Optional<Git> git = atTop(folder);
        if (git.isEmpty() && !ref.equals(HEAD)) {
            throw new SetupException(
                    "mutastic.since needs git, and a checkout that does not ignore %s.\nRun in a clone that has its .git folder, or leave out mutastic.since."
                            .formatted(folder));
        }
        return git.map(top -> read(ref, top, needed));
    }

    private static Optional<Git> atTop(Path folder) {
        try {
            return new Git(folder, Map.of()).atTop();
        } catch (SetupException notInstalled) {
            return Optional.empty();
        }
    }

    private static ChangedPaths read(String ref, Git top, Predicate<Path> needed) {
        boolean unborn =
                ref.equals(HEAD) && !top.ask("rev-parse", "--verify", "--quiet", HEAD).ok();
        String commit = unborn ? null : new MergeBase(top).with(ref);
        Checkouts checkouts = new Checkouts(top, commit, needed);
        checkouts.requireReadable(needed);
        Map<Path, Kind> files = new TreeMap<>();
        for (Checkout checkout : checkouts.all()) {
            Git git = checkout.git();
            // Its own files take the place of the one entry that the outer repository has for it.
            files.remove(git.folder());
            files.putAll(tracked(checkout.moved() ? git.emptyTree() : checkout.base(), git));
            for (String name : git.entries("ls-files", "-z", "--others", "--exclude-standard")) {
                // One that the commit has, but the index has lost, is in both lists.
                files.merge(
                        git.folder().resolve(name), Kind.ADDED, (deleted, added) -> Kind.MODIFIED);
            }
        }
        return new ChangedPaths(commit, files);
    }

    /** Unlike {@code diff-index}, {@code diff} passes over a file of which only the time is new. */
    private static Map<Path, Kind> tracked(String base, Git git) {
        String diff =
                "-c diff.autoRefreshIndex=true diff --name-status -z --no-renames --no-ext-diff --ignore-submodules=dirty %s --"
                        .formatted(base);
        Map<Path, Kind> files = new TreeMap<>();
        Iterator<String> words = git.entries(diff.split(" ")).iterator();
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
}
