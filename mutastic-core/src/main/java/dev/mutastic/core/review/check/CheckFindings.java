package dev.mutastic.core.review.check;

import dev.mutastic.core.incremental.ProjectPaths;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.CheckResult;
import dev.mutastic.events.model.review.CheckResult.CheckedFile;
import dev.mutastic.events.model.review.CheckResult.Finding;
import dev.mutastic.events.model.review.CheckResult.Kind;
import dev.mutastic.events.model.review.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers what Check finds, by file. Errors count anywhere, the rest only in changed files. */
public final class CheckFindings {
    private final ProjectPaths paths;
    private final Map<String, List<Finding>> files = new TreeMap<>();
    private final List<Blocker> blockers = new ArrayList<>();

    public CheckFindings(ChangeSet change, ProjectPaths paths) {
        this.paths = paths;
        change.files().stream()
                .filter(file -> file.isCode() && file.kind() != ChangedFile.Kind.DELETED)
                .forEach(file -> files.put(file.path(), new ArrayList<>()));
    }

    public void add(Kind kind, Remark remark) {
        String path = remark.file() == null ? null : paths.name(remark.file());
        if (kind == Kind.ERROR) {
            blockers.add(new Blocker(Stage.CHECK, path, remark.line(), remark.message()));
        }
        if (path != null && (kind == Kind.ERROR || files.containsKey(path))) {
            files.computeIfAbsent(path, key -> new ArrayList<>())
                    .add(new Finding(kind, remark.line(), remark.message()));
        }
    }

    public CheckResult result() {
        List<CheckedFile> checked = new ArrayList<>();
        files.forEach(
                (path, findings) ->
                        checked.add(
                                new CheckedFile(
                                        path,
                                        findings.stream()
                                                .distinct()
                                                .sorted(Comparator.comparingInt(Finding::line))
                                                .toList())));
        return new CheckResult(checked, List.copyOf(blockers));
    }
}
