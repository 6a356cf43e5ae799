package dev.mutastic.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.ChangedFile.Kind;
import dev.mutastic.events.model.review.Scans;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscoveryTest {
    private static final String A = "code/A.java";

    private Path root;
    private ProjectMap project;

    @BeforeEach
    void layOut(@TempDir Path folder) throws IOException {
        root = folder.toRealPath();
        project =
                new ProjectMap(
                        root,
                        List.of(module("top", "", true), module("out", "out", false)),
                        new ProjectMap.BuildFiles(
                                "pom.xml", "target", ".mvn", Pattern.compile("mvnw")));
    }

    @ParameterizedTest
    @CsvSource({
        "code/A.java, SOURCE",
        "code/A.kt, SOURCE",
        "code/checks/ATest.java, TEST",
        "src/main/java/NotARoot.java, OTHER",
        "assets/notes.md, CONFIG",
        "src/test/resources/input.txt, TEST",
        "testdata/input.txt, OTHER",
        "testdata/README.md, DOCS",
        "docs/data/tables.md, DOCS",
        "src/test/resources/Fixture.java, CONFIG",
        ".mutastic/ignores.yaml, CONFIG",
        "README.md, DOCS",
        "docs/picture.png, DOCS",
        "out/pom.xml, BUILD",
        ".mvn/jvm.config, BUILD",
        "mvnw, BUILD",
        ".github/workflows/ci.yml, BUILD",
        "run.sh, OTHER"
    })
    void aCategoryFollowsTheRealRoots(String path, Category category) {
        assertThat(project.categoryOf(root.resolve(path))).isEqualTo(category);
    }

    @Test
    void gitTellsOfEveryKindOfChange() throws Exception {
        git("init");
        for (String name : List.of(A, "code/Moved.java", "gone.sh", "same.sh")) {
            write(name, name);
        }
        git("add code");
        assertThat(discover(Scans.NONE).change().files())
                .as("with no commit yet")
                .hasSize(4)
                .allMatch(file -> file.kind() == Kind.ADDED);
        git("add .");
        git("commit -m First");
        write(A, "class A {}");
        git("mv code/Moved.java code/There.java");
        Files.delete(root.resolve("gone.sh"));
        write("a new.md", "");
        write("out/code/B.java", "");
        touch("same.sh");

        Discovery found = discover(Scans.NONE);

        assertThat(found.change().files())
                .extracting(ChangedFile::path, ChangedFile::kind)
                .containsExactly(
                        tuple("a new.md", Kind.ADDED),
                        tuple(A, Kind.MODIFIED),
                        tuple("code/Moved.java", Kind.DELETED),
                        tuple("code/There.java", Kind.ADDED),
                        tuple("gone.sh", Kind.DELETED));
        assertThat(found.leftOut()).containsExactly("out/code/B.java");
        onlyContentsChangeTheFingerprint();
    }

    @Test
    void outsideGitTheBaseIsTheLastCompletedReview() throws IOException {
        write(A, "class A {}");
        write("README.md", "");
        Discovery first = discover(Scans.NONE);
        assertThat(discover(first.scans()).change()).isEqualTo(first.change());

        Files.delete(root.resolve("README.md"));

        assertThat(discover(first.scans()).change().files())
                .extracting(ChangedFile::path, ChangedFile::kind)
                .containsExactly(tuple("README.md", Kind.DELETED));
        assertThat(discover(first.scans().unfinished()).change().files())
                .extracting(ChangedFile::path)
                .containsExactly(A);
        onlyContentsChangeTheFingerprint();
    }

    @Test
    void aRefNeedsGit() {
        assertThatThrownBy(() -> Discovery.of(project, "main", Scans.NONE))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("leave out mutastic.since");
    }

    private void onlyContentsChangeTheFingerprint() throws IOException {
        String before = discover(Scans.NONE).change().fingerprint();
        touch(A);
        write("built/mutastic/review.json", "{}");
        write(".mutastic/state/review.jsonl", "{}");
        write("build.log", "");
        assertThat(discover(Scans.NONE).change().fingerprint()).hasSize(64).isEqualTo(before);
        write(A, "class B {}");
        touch(A);
        assertThat(discover(Scans.NONE).change().fingerprint()).isNotEqualTo(before);
    }

    private Discovery discover(Scans earlier) {
        return Discovery.of(project, "HEAD", earlier);
    }

    private ProjectMap.Module module(String id, String folder, boolean built) {
        Path base = root.resolve(folder);
        return new ProjectMap.Module(
                id,
                built,
                base,
                base.resolve("built"),
                List.of(base.resolve("code")),
                List.of(base.resolve("code/checks")),
                List.of(base.resolve("assets"), base),
                List.of());
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
    }

    private void touch(String name) throws IOException {
        Files.setLastModifiedTime(root.resolve(name), FileTime.fromMillis(1_000_000));
    }

    private void git(String arguments) throws Exception {
        String command = "git -c user.name=Test -c user.email=test@example.com " + arguments;
        ProcessBuilder git = new ProcessBuilder(command.split(" ")).directory(root.toFile());
        git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        git.environment().put("GIT_CONFIG_GLOBAL", root.resolve("absent").toString());
        assertThat(git.start().waitFor()).as(command).isZero();
    }
}
