package dev.mutastic.core.incremental.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.testing.Repository;
import dev.mutastic.events.model.SetupException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangedLinesTest {
    @TempDir Path temp;
    private Repository repository;

    @BeforeEach
    void branchFromMain() throws Exception {
        repository = Repository.create(temp.resolve("my repo"));
        for (String name : List.of("A", "B", "C", "D")) {
            repository.write("app/" + name + ".java", text(name));
        }
        repository.write(".gitignore", "target/\n").commit().git("checkout", "-qb", "work");
    }

    @Test
    void takesEveryKindOfWorkButNothingThatMainGained() throws Exception {
        repository.git("checkout", "-q", "main");
        repository.write("app/D.java", text("D", 1)).commit().git("checkout", "-q", "work");
        repository.write("app/A.java", text("A", 2)).commit();
        repository.write("app/B.java", text("B", 3, 4)).git("add", "app");
        repository.write("app/C.java", text("C", 9)).write("app/new one/E.kt", "a\nb");
        repository.write("app/target/F.java", "a\n").write("app/notes.txt", "a\n");
        String status = repository.git("status", "--porcelain") + repository.git("count-objects");

        assertThat(since("main", repository.folder().resolve("app")))
                .isEqualTo("app/A.java{2} app/B.java{3, 4} app/C.java{9} app/new one/E.kt{1, 2}");
        assertThat(repository.git("status", "--porcelain") + repository.git("count-objects"))
                .isEqualTo(status);
    }

    @Test
    void movingAndDeletingChangeNoLine() throws Exception {
        Path app = repository.folder().resolve("app");
        repository.git("mv", "app/A.java", "Moved.java");
        Files.delete(app.resolve("B.java"));
        repository.write("lib/moved by hand.java", text("B", 5));
        repository.write("app/C.java", text("C").replace("C4\n", ""));
        Files.delete(app.resolve("D.java"));

        assertThat(since("main", repository.folder())).isEqualTo("lib/moved by hand.java{5}");
    }

    @Test
    void theUsersConfigurationPlaysNoPart() throws Exception {
        Files.writeString(
                repository.folder().resolve(".git/config"),
                """
                [diff]
                noprefix = true
                mnemonicPrefix = true
                external = false
                renames = false
                renameLimit = 1
                relative = true
                context = 9
                interHunkContext = 9
                [color]
                ui = always
                [core]
                autocrlf = true
                safecrlf = true
                quotepath = false
                splitIndex = true
                """,
                StandardOpenOption.APPEND);
        repository.git("mv", "app/A.java", "app/Moved.java");
        repository.write(".gitattributes", "B.java -diff\nD.java -text\n");
        repository.write("app/B.java", text("B", 1, 3)).write("app/New.java", "a\n");
        repository.write("app/C.java", text("C", 2).replace("\n", "\r\n"));
        repository.write("app/D.java", text("D").replace("\n", "\r\n"));

        assertThat(since("main", repository.folder().resolve("app")))
                .isEqualTo("app/B.java{1, 3} app/C.java{2} app/New.java{1}");
    }

    @Test
    void readsAccentsInAnyLocale() throws Exception {
        // Through git, since a JVM in the C locale cannot name such a file.
        repository.write(
                "add.patch",
                "--- /dev/null\n+++ b/app/caf\u00e9 cr\u00e8me.kt\t\n@@ -0,0 +1 @@\n+a\n");
        repository.git("apply", "add.patch");
        try {
            assertThat(since("main", repository.folder()))
                    .isEqualTo("app/caf\u00e9 cr\u00e8me.kt{1}");
        } finally {
            repository.git("clean", "-qf");
        }
    }

    @Test
    void aWorktreeHasItsOwnChanges() throws Exception {
        Repository other = new Repository(temp.resolve("other"));
        repository.git("worktree", "add", "-q", other.folder().toString());
        repository.write("app/A.java", text("A", 1));
        other.write("app/B.java", text("B", 2)).write("app/New.java", "a\n");

        assertThat(since("main", other.folder().resolve("app")))
                .isEqualTo("app/B.java{2} app/New.java{1}");
    }

    @Test
    void theCommandsThatAShallowCloneIsGivenWork() throws Exception {
        repository.write("app/A.java", text("A", 2)).commit();
        Repository clone = new Repository(temp.resolve("clone"));
        repository.git(
                "clone",
                "-q",
                "--depth=1",
                repository.folder().toUri().toString(),
                clone.folder().toString());

        assertRefused(
                "main",
                clone.folder(),
                "shallow",
                "git fetch --unshallow origin main:refs/remotes/origin/main",
                "since to origin/main");
        clone.git("fetch", "-q", "--depth=1", "origin", "main:refs/remotes/origin/main");
        assertRefused("main", clone.folder(), "only as a remote branch", "origin/main");
        assertRefused("origin/main", clone.folder(), "shallow", "git fetch --unshallow\n");
        clone.git("fetch", "-q", "--unshallow");
        assertThat(since("origin/main", clone.folder())).isEqualTo("app/A.java{2}");
    }

    @Test
    void saysWhyItCannotTell() throws Exception {
        Path folder = repository.folder();
        assertRefused("mian", folder, "knows no commit \"mian\"", "Did you mean \"main\"?");
        assertRefused("--all", folder, "knows no commit");
        assertRefused("main...HEAD", folder, "not a range");
        assertRefused(
                "main", Files.createDirectory(folder.resolve("target")), "git ignores that folder");
        assertRefused("main", temp, "needs a git checkout");
        repository.git("checkout", "-q", "--orphan", "apart");
        assertRefused("HEAD", folder, "no commit yet");
        repository.write("app/A.java", "other\n").commit();
        assertRefused("main", folder, "no commit in common");
    }

    private static void assertRefused(String ref, Path folder, String... words) {
        assertThatThrownBy(() -> since(ref, folder))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(words);
    }

    private static String since(String ref, Path folder) {
        ChangedLines changes =
                ChangedLines.since(ref, folder, folder, List.of(), List.of("*.java", "*.kt"));
        Path top = folder.endsWith("app") ? folder.getParent() : folder;
        return changes.filesIn(top).stream()
                .map(file -> file + changes.linesOf(file))
                .collect(Collectors.joining(" "));
    }

    /** Nine lines that no other file has. */
    private static String text(String name, Integer... edited) {
        return IntStream.rangeClosed(1, 9)
                .mapToObj(line -> name + line + (List.of(edited).contains(line) ? "!\n" : "\n"))
                .collect(Collectors.joining());
    }
}
