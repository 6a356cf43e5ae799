package dev.mutastic.core.incremental.change;

import dev.mutastic.events.model.SetupException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A checkout and the repositories inside it, at any depth, each with what to compare it to. Git's
 * diff shows a submodule as one entry, and settings can hide even that, so each is asked itself.
 */
final class Checkouts {
    /** The mode of an entry that records a submodule's commit. */
    private static final String SUBMODULE = "160000 ";

    /**
     * One repository's files.
     *
     * @param git at its top
     * @param base a commit; or the empty tree, so that every file is new
     * @param moved whether the base had this repository in another folder
     */
    record Checkout(Git git, String base, boolean moved) {}

    private final Predicate<Path> wanted;
    private final List<Checkout> all = new ArrayList<>();
    private final List<Path> unreadable = new ArrayList<>();

    /**
     * @param commit the base of the outermost checkout; null if it has none
     * @param wanted tells the folders of the inner repositories to look into
     */
    Checkouts(Git top, @Nullable String commit, Predicate<Path> wanted) {
        this.wanted = wanted;
        add(new Checkout(top, commit == null ? top.emptyTree() : commit, false));
    }

    /** Each comes before those inside it. */
    List<Checkout> all() {
        return List.copyOf(all);
    }

    /**
     * @throws SetupException if such a submodule may have changed, but git has no checkout of it
     */
    void requireReadable(Predicate<Path> needed) {
        Optional<Path> missing = unreadable.stream().filter(needed).findFirst();
        if (missing.isPresent()) {
            throw new SetupException(
                    "Cannot tell what has changed in the submodule %s, because git has no checkout of it.\nCheck it out with: git submodule update --init --recursive"
                            .formatted(missing.get()));
        }
    }

    private void add(Checkout outer) {
        all.add(outer);
        Git git = outer.git();
        Map<String, String> now = submodules(git.entries("ls-files", "-z", "--stage"), 1);
        Set<String> names = new TreeSet<>(now.keySet());
        // Of a repository that nobody has added yet, git lists only the folder.
        git.entries("ls-files", "-z", "--others", "--exclude-standard").stream()
                .filter(name -> name.endsWith("/"))
                .forEach(name -> names.add(name.substring(0, name.length() - 1)));
        if (names.isEmpty()) {
            return;
        }
        Map<String, String> before =
                submodules(git.entries("ls-tree", "-z", "-r", outer.base()), 2);
        Map<String, String> gone = new TreeMap<>(before);
        gone.keySet().removeAll(names);
        for (String name : names) {
            Git inner = new Git(git.folder().resolve(name), git.environment());
            String recorded = before.get(name);
            if (!wanted.test(inner.folder())) {
                continue;
            }
            if (isCheckedOut(inner)) {
                Collection<String> bases = recorded == null ? gone.values() : List.of(recorded);
                add(
                        new Checkout(
                                inner,
                                firstKnown(bases, inner).orElseGet(inner::emptyTree),
                                outer.moved() || recorded == null));
            } else if (recorded == null || !recorded.equals(now.get(name)) || hasFiles(inner)) {
                unreadable.add(inner.folder());
            }
        }
    }

    /** The commit of each submodule by its path, from entries of {@code MODE FIELDS<tab>PATH}. */
    private static Map<String, String> submodules(List<String> entries, int commitField) {
        Map<String, String> commits = new TreeMap<>();
        for (String entry : entries) {
            if (entry.startsWith(SUBMODULE)) {
                String[] parts = entry.split("\t", 2);
                commits.put(parts[1], parts[0].split(" ", -1)[commitField]);
            }
        }
        return commits;
    }

    /** A shallow clone may lack the commit. */
    private static Optional<String> firstKnown(Collection<String> commits, Git git) {
        return commits.stream()
                .filter(commit -> git.ask("cat-file", "-e", commit + "^{commit}").ok())
                .findFirst();
    }

    /** In a folder with no repository of its own, git would answer for the one around it. */
    private static boolean isCheckedOut(Git git) {
        return Files.isDirectory(git.folder())
                && git.require("", List.of("rev-parse", "--show-cdup")).line().isEmpty();
    }

    private static boolean hasFiles(Git git) {
        String[] names = git.folder().toFile().list();
        return names != null && names.length > 0;
    }
}
