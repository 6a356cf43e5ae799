package dev.mutastic.core.review;

import dev.mutastic.core.incremental.change.ChangedPaths;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.review.Area;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.ChangedFile.Kind;
import dev.mutastic.events.model.review.Scans;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The first stage: what has changed.
 *
 * @param scans what to compare with next time outside git, if this change proves to be done
 * @param leftOut the changed files of modules that are no part of this build
 */
public record Discovery(ChangeSet change, Scans scans, List<String> leftOut) {
    private static final int SEVERAL = 3;

    /**
     * @throws SetupException if git cannot tell what has changed since the ref
     */
    public static Discovery of(ProjectMap project, String since, Scans earlier) {
        return ChangedPaths.since(since, project.root(), project::reaches)
                .map(paths -> inGit(project, since, paths, earlier))
                .orElseGet(() -> byScan(project, earlier));
    }

    private static Discovery inGit(
            ProjectMap project, String since, ChangedPaths paths, Scans scans) {
        Map<String, Kind> kinds = new TreeMap<>();
        Map<String, String> hashes = new TreeMap<>();
        paths.files()
                .forEach(
                        (file, kind) -> {
                            if (project.holds(file)) {
                                kinds.put(project.nameOf(file), kind);
                                hashes.put(project.nameOf(file), FileHashes.of(file));
                            }
                        });
        String commit = paths.commit();
        String base =
                commit == null
                        ? "an empty repository, as there is no commit yet"
                        : "%s (%s)".formatted(since, commit.substring(0, 7));
        String fingerprint = FileHashes.fingerprint(commit == null ? "" : commit, hashes);
        return describe(project, base, fingerprint, kinds, scans);
    }

    private static Discovery byScan(ProjectMap project, Scans earlier) {
        Map<String, String> today = FileHashes.scan(project, project.folders());
        Map<String, String> base = earlier.baseFor(today);
        Map<String, Kind> kinds = new TreeMap<>();
        base.keySet().forEach(name -> kinds.put(name, Kind.DELETED));
        today.forEach(
                (name, hash) -> {
                    if (hash.equals(base.get(name))) {
                        kinds.remove(name);
                    } else {
                        kinds.put(name, base.containsKey(name) ? Kind.MODIFIED : Kind.ADDED);
                    }
                });
        return describe(
                project,
                base.isEmpty()
                        ? "an empty folder, as there is no git and no earlier review"
                        : "the files of the last completed review, as there is no git",
                FileHashes.fingerprint(FileHashes.fingerprint("", base), today),
                kinds,
                new Scans(base, today));
    }

    private static Discovery describe(
            ProjectMap project,
            String base,
            String fingerprint,
            Map<String, Kind> kinds,
            Scans scans) {
        List<ChangedFile> files = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        kinds.forEach(
                (name, kind) -> {
                    Path file = project.root().resolve(name).normalize();
                    if (project.isInBuild(file)) {
                        files.add(describe(project, file, kind));
                    } else {
                        leftOut.add(name);
                    }
                });
        return new Discovery(
                withSignificance(base, fingerprint, files),
                leftOut.isEmpty() ? scans : scans.unfinished(),
                leftOut);
    }

    private static ChangedFile describe(ProjectMap project, Path file, Kind kind) {
        String name = project.nameOf(file);
        String module = project.moduleOf(file).id();
        ChangedFile plain = new ChangedFile(name, kind, project.categoryOf(file), null, module);
        if (!plain.isCode() || kind == Kind.DELETED) {
            return plain;
        }
        try {
            // The names that matter are ASCII, whatever the file's encoding.
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            Area area = Areas.of(text, name.endsWith(".kt"));
            return new ChangedFile(name, kind, plain.category(), area, module);
        } catch (IOException leftToTheCompiler) {
            return plain;
        }
    }

    /** A change is significant if a source in it is more than pure logic, or if it has several. */
    static ChangeSet withSignificance(String base, String fingerprint, List<ChangedFile> files) {
        List<ChangedFile> sources = files.stream().filter(ChangedFile::canBeMutated).toList();
        Area widest =
                sources.stream()
                        .flatMap(file -> Stream.ofNullable(file.area()))
                        .max(Comparator.naturalOrder())
                        .orElse(Area.PURE_LOGIC);
        boolean pure = widest == Area.PURE_LOGIC;
        boolean several = sources.size() >= SEVERAL;
        String reason;
        if (sources.isEmpty()) {
            reason = "no source file was added or edited";
        } else if (pure) {
            reason =
                    "%s %s source files of PURE_LOGIC changed"
                            .formatted(several ? "at least" : "fewer than", SEVERAL);
        } else {
            reason = "a changed source file is in the area " + widest;
        }
        return new ChangeSet(base, fingerprint, files, !pure || several, reason);
    }
}
