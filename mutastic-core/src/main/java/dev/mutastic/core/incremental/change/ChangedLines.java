package dev.mutastic.core.incremental.change;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.incremental.change.Checkouts.Checkout;
import dev.mutastic.events.model.SetupException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The lines that were added or changed since a checkout branched from a ref, whether they are
 * committed, staged, unstaged or untracked, in submodules too. Moving a file or deleting lines
 * changes no line.
 */
final class ChangedLines {
    private final Path top;
    private final Map<String, BitSet> lines = new TreeMap<>();

    private ChangedLines(Path top) {
        this.top = top;
    }

    /**
     * @param start the folder whose repository has the ref; if the module is no part of that
     *     checkout, the module's own repository has it
     * @param module the module's folder; submodules that have none of its files are left out
     * @param sources the module's source folders
     * @param globs the files to look at, such as {@code *.java}, where {@code *} crosses folders
     * @throws SetupException if git cannot tell
     */
    static ChangedLines since(
            String ref, Path start, Path module, List<Path> sources, List<String> globs) {
        Git git = new Git(FilePaths.real(module), Map.of());
        Git top =
                new Git(FilePaths.real(start), Map.of())
                        .atTop()
                        .filter(outer -> git.folder().startsWith(outer.folder()))
                        .filter(outer -> !outer.ignores(git.folder()))
                        .or(git::atTop)
                        .orElseThrow(() -> noCheckout(git));
        Checkouts checkouts =
                new Checkouts(
                        top,
                        new MergeBase(top).with(ref),
                        overlapping(sources).or(overlapping(List.of(module))));
        checkouts.requireReadable(overlapping(sources));
        ChangedLines changes = new ChangedLines(top.folder());
        for (Checkout checkout : checkouts.all()) {
            String folder = changes.nameOf(checkout.git().folder());
            String prefix = folder.isEmpty() ? "" : folder + "/";
            Patches.addedLines(new WorkingTreeDiff(checkout.git(), globs).from(checkout.base()))
                    .forEach((file, added) -> changes.lines.put(prefix + composed(file), added));
        }
        return changes;
    }

    private static SetupException noCheckout(Git git) {
        Git.Reply up = git.ask("rev-parse", "--show-cdup");
        return new SetupException(
                up.ok()
                        ? "Cannot tell what has changed in %s, because git ignores that folder.\nCommit the project, or leave out mutastic.since."
                                .formatted(git.folder())
                        : "mutastic.since needs a git checkout, and git finds none at %s: %s\nRun in a clone that has its .git folder, or leave out mutastic.since."
                                .formatted(git.folder(), up.error()));
    }

    /** Tells a folder that holds one of these, or lies in one. */
    private static Predicate<Path> overlapping(List<Path> folders) {
        List<Path> all = folders.stream().map(FilePaths::real).toList();
        return other ->
                all.stream().anyMatch(one -> one.startsWith(other) || other.startsWith(one));
    }

    /** The files in or below a folder that have a changed line, as {@link #nameOf} names them. */
    List<String> filesIn(Path folder) {
        String name = nameOf(folder);
        return lines.keySet().stream()
                .filter(file -> name.isEmpty() || file.startsWith(name + "/"))
                .toList();
    }

    /** The path from the top of the checkout, with {@code /} between its parts. */
    String nameOf(Path file) {
        return nameIn(top, file);
    }

    Path top() {
        return top;
    }

    /** The same for any real folder. */
    static String nameIn(Path top, Path file) {
        return composed(FilePaths.relative(top, FilePaths.real(file)));
    }

    /** The numbers of a file's changed lines, from 1. */
    BitSet linesOf(String name) {
        return (BitSet) lines.getOrDefault(name, new BitSet()).clone();
    }

    /** On macOS, git and the file system may spell one accent in two ways. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
