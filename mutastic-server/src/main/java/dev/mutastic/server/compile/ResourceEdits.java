package dev.mutastic.server.compile;

import static dev.mutastic.server.compile.NeedsBuildTool.unless;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Copies a changed resource, on the evidence that the build copies it as it is. */
record ResourceEdits(CompileUnit unit, SavedEdit edit) {
    /** A line in which a filter may find a placeholder, an escape, or text to recode. */
    private static final Pattern PLACEHOLDER = Pattern.compile("[$@\\\\\\P{ASCII}]|<%");

    void copy(Path file, String name, PendingOutput draft) throws IOException {
        Path copy = unit.compilation().resourceOutput().resolve(name);
        String why = "there is no telling how it copies " + file;
        unless(
                unit.compilation().resources().stream()
                        .map(root -> root.resolve(name))
                        .noneMatch(other -> !other.equals(file) && Files.exists(other)),
                why);
        boolean existed = edit.before().has(file);
        unless(existed ? isCopiedAsItIs(file) : isLikeTheOthers(file, copy), why);
        if (!edit.now().has(file)) {
            draft.delete(copy);
            return;
        }
        byte[] bytes = Files.readAllBytes(file);
        Set<String> doubtful = linesWithPlaceholders(bytes);
        if (existed) {
            doubtful.removeAll(linesWithPlaceholders(BuiltFiles.read(copy)));
        }
        unless(doubtful.isEmpty() && edit.now().isUntouched(file), why);
        draft.write(copy, bytes);
    }

    private boolean isCopiedAsItIs(Path file) {
        return unit.resourceName(file)
                .map(unit.compilation().resourceOutput()::resolve)
                .flatMap(edit.built().hashes()::hashOf)
                .equals(edit.before().hashOf(file));
    }

    /** The build leaves no resource out, and has one of this kind in this folder. */
    private boolean isLikeTheOthers(Path file, Path copy) {
        List<Path> others =
                edit.before().files().stream()
                        .filter(other -> unit.resourceName(other).isPresent())
                        .toList();
        return !edit.built().hashes().has(copy)
                && others.stream().allMatch(this::isCopiedAsItIs)
                && others.stream().map(ResourceEdits::kindOf).anyMatch(kindOf(file)::equals);
    }

    private static Path kindOf(Path file) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("^[^.]*", "x"));
    }

    private static Set<String> linesWithPlaceholders(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1)
                .lines()
                .filter(PLACEHOLDER.asPredicate())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
