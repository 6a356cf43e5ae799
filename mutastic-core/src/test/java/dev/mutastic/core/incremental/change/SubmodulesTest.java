package dev.mutastic.core.incremental.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.testing.Repository;
import dev.mutastic.events.model.SetupException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A product has the submodule {@code lib}, which has the submodule {@code deep}. */
class SubmodulesTest {
    private Path temp;
    private Repository product;
    private Repository lib;
    private Repository deep;

    @BeforeEach
    void branchFromMain(@TempDir Path folder) throws Exception {
        temp = folder.toRealPath();
        Repository.create(temp.resolve("deep")).write("D.java", "d1\nd2\n").commit();
        Repository origin = Repository.create(temp.resolve("lib")).write("L.java", "l1\nl2\n");
        submodule(origin, "add", temp.resolve("deep").toString(), "deep");
        origin.commit();
        product = Repository.create(temp.resolve("product"));
        submodule(product, "add", temp.resolve("lib").toString(), "lib");
        submodule(product, "update", "--init", "--recursive");
        product.commit().git("checkout", "-qb", "work");
        lib = new Repository(product.folder().resolve("lib"));
        deep = new Repository(lib.folder().resolve("deep"));
    }

    @Test
    void everyKindOfWorkCountsAtAnyDepthWhateverGitIsToldToIgnore() throws Exception {
        assertThat(lines(product, product) + paths()).isEmpty();
        lib.write("L.java", "l1\nl2\nl3\n").commit();
        product.commit();
        lib.write("data.txt", "new\n");
        deep.write("D.java", "edited\nd2\n").write("New.java", "n1\n");
        for (Repository outer : List.of(product, lib)) {
            outer.git("config", "diff.ignoreSubmodules", "all");
            outer.git("config", "submodule.lib.ignore", "all");
            outer.git("config", "submodule.deep.ignore", "all");
        }

        assertThat(lines(product, product))
                .isEqualTo("lib/L.java{3} lib/deep/D.java{1} lib/deep/New.java{1}");
        assertThat(lines(product, deep)).isEqualTo("lib/deep/D.java{1} lib/deep/New.java{1}");
        assertThat(paths())
                .isEqualTo(
                        "lib/L.java=MODIFIED lib/data.txt=ADDED lib/deep/D.java=MODIFIED lib/deep/New.java=ADDED");
    }

    @Test
    void aBuildThatStartsInTheSubmoduleTakesTheRefFromThere() throws Exception {
        lib.write("L.java", "l1\nl2\nl3\n").commit().git("checkout", "-qb", "work");
        lib.write("L.java", "l1\nl2\nl3\nl4\n");

        assertThat(lines(lib, lib)).isEqualTo("L.java{4}");
        assertThat(lines(product, lib)).isEqualTo("lib/L.java{3, 4}");
    }

    @Test
    void allOfANewRepositoryIsNewWhetherOrNotItWasAdded() throws Exception {
        submodule(product, "add", temp.resolve("deep").toString(), "added");
        Repository.create(product.folder().resolve("loose")).write("X.java", "x1\n");

        assertThat(lines(product, product)).isEqualTo("added/D.java{1, 2} loose/X.java{1}");
        assertThat(paths()).isEqualTo(".gitmodules=MODIFIED added/D.java=ADDED loose/X.java=ADDED");
    }

    @Test
    void aSubmoduleInAnotherFolderIsLikeAMovedFile() throws Exception {
        lib.git("mv", "deep", "moved");
        lib.write("moved/D.java", "d1\nedited\n").write("moved/E.java", "e1\n");

        assertThat(lines(product, product)).isEqualTo("lib/moved/D.java{2} lib/moved/E.java{1}");
        assertThat(paths()).contains("lib/deep=DELETED", "lib/moved/D.java=ADDED");
    }

    @Test
    void withoutTheOldCommitEverythingCounts() throws Exception {
        submodule(lib, "deinit", "deep");
        Repository.create(deep.folder()).write("D.java", "d1\nd2\nd3\n").commit();

        assertThat(lines(product, product)).isEqualTo("lib/deep/D.java{1, 2, 3}");
        assertThat(paths()).isEqualTo("lib/deep/D.java=ADDED");
    }

    @Test
    void aSubmoduleThatIsNotCheckedOutIsRefusedOnceItChanges() throws Exception {
        submodule(lib, "deinit", "deep");
        assertThat(lines(product, product) + paths()).isEmpty();

        String other = lib.git("rev-parse", "HEAD").strip();
        lib.git("update-index", "--cacheinfo", "160000," + other + ",deep");

        assertThatThrownBy(() -> lines(product, product))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(deep.folder().toString(), "git submodule update --init");
        assertThatThrownBy(this::paths).hasMessageContaining("git submodule update --init");
        Path top = product.folder();
        assertThat(
                        ChangedLines.since(
                                        "main", top, top, List.of(top.resolve("src")), List.of("*"))
                                .filesIn(top))
                .as("no source of the module is in it")
                .isEmpty();
    }

    private static String lines(Repository start, Repository module) {
        Path folder = module.folder();
        ChangedLines changes =
                ChangedLines.since(
                        "main", start.folder(), folder, List.of(folder), List.of("*.java"));
        return changes.filesIn(folder).stream()
                .map(file -> file + changes.linesOf(file))
                .collect(Collectors.joining(" "));
    }

    private String paths() {
        Path top = product.folder();
        return ChangedPaths.since("main", top, any -> true)
                .orElseThrow()
                .files()
                .entrySet()
                .stream()
                .map(file -> top.relativize(file.getKey()) + "=" + file.getValue())
                .collect(Collectors.joining(" "))
                .replace('\\', '/');
    }

    private static void submodule(Repository outer, String... arguments) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("-c", "protocol.file.allow=always", "submodule"));
        command.addAll(List.of(arguments));
        outer.git(command.toArray(String[]::new));
    }
}
