package dev.mutastic.core.change;

import dev.mutastic.core.model.SetupException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The lines that were added or changed since a checkout branched from a ref, whether they are
 * committed, staged, unstaged or untracked. Moving a file or deleting lines changes no line.
 */
public final class Changes {
    private final Path top;
    private final Map<String, BitSet> lines = new TreeMap<>();

    private Changes(Path top, Map<String, BitSet> added) {
        this.top = top;
        added.forEach((file, numbers) -> lines.put(composed(file), numbers));
    }

    /**
     * @param folder any folder of the checkout; the changes are those of all of it
     * @param globs the files to look at, such as {@code *.java}, where {@code *} crosses folders
     * @throws SetupException if git cannot tell
     */
    public static Changes since(String ref, Path folder, List<String> globs) {
        Git git = new Git(real(folder), Map.of());
        Git.Reply up = git.ask("rev-parse", "--show-cdup");
        if (!up.ok()) {
            throw new SetupException(
                    "mutastic.since needs a git checkout, and git finds none at %s: %s\nRun in a clone that has its .git folder, or leave out mutastic.since."
                            .formatted(folder, up.error()));
        }
        if (git.ask("check-ignore", "--quiet", ".").ok()) {
            throw new SetupException(
                    "Cannot tell what has changed in %s, because git ignores that folder.\nCommit the project, or leave out mutastic.since."
                            .formatted(folder));
        }
        String base = new MergeBase(git).with(ref);
        Git atTop = new Git(git.folder().resolve(up.line()).normalize(), Map.of());
        return new Changes(
                atTop.folder(), Patches.addedLines(new WorkingTreeDiff(atTop, globs).from(base)));
    }

    /** The files in or below a folder that have a changed line, as {@link #nameOf} names them. */
    public List<String> filesIn(Path folder) {
        String name = nameOf(folder);
        return lines.keySet().stream()
                .filter(file -> name.isEmpty() || file.startsWith(name + "/"))
                .toList();
    }

    /** The path from the top of the checkout, with {@code /} between its parts. */
    public String nameOf(Path file) {
        Path real = real(file);
        Path name = Objects.equals(top.getRoot(), real.getRoot()) ? top.relativize(real) : real;
        return composed(name.toString().replace(File.separatorChar, '/'));
    }

    /** The numbers of a file's changed lines, from 1. */
    public BitSet linesOf(String name) {
        return (BitSet) lines.getOrDefault(name, new BitSet()).clone();
    }

    /** The path without links, as far as it exists. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path whole = path.toAbsolutePath().normalize();
            Path parent = whole.getParent();
            return parent == null ? whole : real(parent).resolve(whole.getFileName());
        }
    }

    /** On macOS, git and the file system may spell one accent in two ways. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
