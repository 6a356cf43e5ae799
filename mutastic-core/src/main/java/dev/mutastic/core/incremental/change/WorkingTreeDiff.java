package dev.mutastic.core.incremental.change;

import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/**
 * Compares a commit with the files on disk, untracked ones too. They are added to a copy of the
 * index, so that git recognises a file that was moved without its help. The repository is only
 * read.
 */
record WorkingTreeDiff(Git git, List<String> pathspecs) {
    /** The plumbing command reads none of the user's settings for how a diff looks. */
    private static final List<String> DIFF =
            List.of(
                    "diff-index",
                    "--patch",
                    "--unified=0",
                    "--find-renames",
                    "-l0",
                    "--text",
                    "--ignore-cr-at-eol",
                    "--ignore-submodules",
                    "--no-ext-diff",
                    "--no-textconv",
                    "--no-color");

    /** The patch, as {@link Git.Reply#bytes}. */
    String from(String commit) {
        List<String> diff = new ArrayList<>(DIFF);
        diff.add(commit);
        String untracked =
                git.require(
                                "",
                                onPaths(
                                        List.of(
                                                "ls-files",
                                                "-z",
                                                "--others",
                                                "--exclude-standard")))
                        .bytes();
        if (untracked.isEmpty()) {
            return git.require("", onPaths(diff)).bytes();
        }
        try {
            Path scratch = Files.createTempDirectory("mutastic-git");
            try {
                return adding(untracked, scratch).require("", onPaths(diff)).bytes();
            } finally {
                FileUtils.deleteDirectory(scratch.toFile());
            }
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot copy git's index to a temporary folder: %s.\nCheck that java.io.tmpdir is writable and has room, then run again."
                            .formatted(e),
                    e);
        }
    }

    /** A git whose index also has the files, and which writes only to the scratch folder. */
    private Git adding(String files, Path scratch) throws IOException {
        Path index = scratch.resolve("index");
        if (Files.exists(gitPath("index"))) {
            // By the index's own time, git knows which files' times it cannot trust.
            Files.copy(gitPath("index"), index, StandardCopyOption.COPY_ATTRIBUTES);
        }
        Path objects = scratch.resolve("objects");
        Files.writeString(
                Files.createDirectories(objects.resolve("info")).resolve("alternates"),
                gitPath("objects") + "\n");
        Map<String, String> environment = new HashMap<>(git.environment());
        environment.put("GIT_INDEX_FILE", index.toString());
        environment.put("GIT_OBJECT_DIRECTORY", objects.toString());
        Git copy = new Git(git.folder(), environment);
        copy.require(
                files,
                List.of(
                        "-c",
                        "core.safecrlf=false",
                        "-c",
                        "core.splitIndex=false",
                        "-c",
                        "core.hooksPath=" + scratch,
                        "update-index",
                        "--add",
                        "--replace",
                        "-z",
                        "--stdin"));
        return copy;
    }

    private Path gitPath(String name) {
        return git.folder()
                .resolve(git.require("", List.of("rev-parse", "--git-path", name)).line());
    }

    private List<String> onPaths(List<String> command) {
        return Stream.of(command, List.of("--"), pathspecs).flatMap(List::stream).toList();
    }
}
