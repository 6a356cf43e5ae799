package dev.mutastic.core.engine.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.files.FileAccess.Purpose;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.worker.protocol.PermitRequest;
import dev.mutastic.worker.protocol.StillOpen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the part of workers, of the user, and of a process that is killed. */
class FileJournalTest {
    private final KeptNotices notices = new KeptNotices();
    private final List<String> warnings = notices.warnings;
    private Path project;
    private Path file;
    private Path jar;
    private FileJournal journal;
    private WorkerFiles worker;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        project = Files.createDirectory(folder.toRealPath().resolve("project"));
        file = Files.writeString(project.resolve("data.txt"), "mine");
        jar = Files.writeString(folder.toRealPath().resolve("library.jar"), "code");
        journal = newJournal();
        worker = journal.open();
    }

    @Test
    void theRunAfterAKillPutsFilesBackAndSaysSo() throws IOException {
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        write(worker, file, "the mutant's");
        write(worker, project.resolve("junk"), "the mutant's");
        recover(project);
        assertThat(file).as("while the run lives").hasContent("the mutant's");

        journal.unlock();
        recover(project);

        assertThat(file).hasContent("mine");
        assertThat(project.resolve("junk")).doesNotExist();
        assertThat(warnings).singleElement().asString().contains("put back", "data.txt");
        assertThat(JournalFolder.allIn(project)).isEmpty();
    }

    @Test
    void whatTheUserWroteAfterAKillStays() throws IOException {
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        write(worker, file, "the mutant's");
        journal.unlock();
        Files.writeString(file, "mine, written later");

        recover(project);

        assertThat(file).hasContent("mine, written later");
        assertThat(secondVersions()).containsExactly("mine");
        assertThat(warnings).singleElement().asString().contains("data.txt: see .mutastic");
    }

    @Test
    void whatTheUserWritesDuringATrialStays() throws IOException {
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        write(worker, file, "the mutant's");
        Files.writeString(file, "mine, written later");
        worker.endTask();
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        write(worker, file, "the next mutant's");
        journal.unlock();

        recover(project);

        assertThat(file).hasContent("mine, written later");
        assertThat(secondVersions()).containsExactly("mine");
    }

    @Test
    void aCopyOfTheProjectLeavesTheFirstAlone() throws IOException {
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        write(worker, file, "the mutant's");
        Path copy = project.resolveSibling("copy");
        FileUtils.copyDirectoryStructure(project.toFile(), copy.toFile());

        recover(copy);

        assertThat(file).hasContent("the mutant's");
    }

    @Test
    void theFirstRunsChangesStayOnlyIfItsJvmEndsInOrder() throws IOException {
        for (boolean inOrder : List.of(false, true)) {
            WorkerFiles first = journal.open();
            first.beginTask(FileAccess.of(Purpose.FIRST_RUN));
            write(first, file, "once");
            first.endTask();
            first.beginTask(FileAccess.of(Purpose.UNMUTATED));
            write(first, file, "twice");
            first.endTask();
            assertThat(first.owesOrderlyEnd()).isTrue();

            first.close(inOrder);

            assertThat(file).hasContent(inOrder ? "once" : "mine");
        }
    }

    @Test
    void aFileThatIsSetAsideForATrialComesBack() {
        worker.beginTask(
                new FileAccess(Purpose.MUTATED, false, Set.of(file.toString()), name -> true));
        assertThat(file).doesNotExist();
        worker.endTask();
        assertThat(file).hasContent("mine");
    }

    @Test
    void aMutantChangesAnUnusualFileOnlyWhileNoOtherWorkerCanSeeIt() {
        WorkerFiles other = journal.open();
        other.beginTask(FileAccess.of(Purpose.MUTATED));
        worker.beginTask(FileAccess.of(Purpose.MUTATED));

        assertThat(worker.answer(change(file))).contains("another worker");
        assertThat(worker.blockedOn()).containsExactly(file.toString());

        other.endTask();
        assertThat(worker.answer(change(file))).isEmpty();
        assertThat(worker.answer(change(jar))).contains("library.jar", "depends on");
    }

    @Test
    void twoRunsThatChangeOneFileBothKnowItsOriginal() throws IOException {
        WorkerFiles other = newJournal().open();
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        other.beginTask(FileAccess.of(Purpose.MUTATED));
        write(worker, file, "one mutant's");
        assertThat(other.answer(change(file))).isEmpty();
        worker.endTask();
        Files.writeString(file, "another mutant's");
        other.hear(new StillOpen());
        other.endTask();

        assertThat(file).hasContent("mine");
    }

    @Test
    void whatAnUnusualCommandChangesComesBackAndNoVersionIsLost() throws IOException {
        Path deleted = Files.writeString(project.resolve("deleted.txt"), "mine too");
        PermitRequest command = new PermitRequest();
        command.kind = PermitRequest.Kind.COMMAND;
        command.subject = "make clean";
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        assertThat(worker.answer(command)).isEmpty();
        Files.writeString(file, "the child's, or mine");
        Files.delete(deleted);
        worker.hear(new StillOpen());
        worker.endTask();
        journal.close();
        recover(project);

        assertThat(file).hasContent("mine");
        assertThat(deleted).hasContent("mine too");
        assertThat(secondVersions()).containsExactly("the child's, or mine");
    }

    private FileJournal newJournal() {
        return new FileJournal(
                new SpecialFolders(project, project.resolve("target"), List.of(jar)));
    }

    private static void write(WorkerFiles worker, Path path, String text) throws IOException {
        assertThat(worker.answer(change(path))).isEmpty();
        Files.writeString(path, text);
        worker.hear(new StillOpen());
    }

    private static PermitRequest change(Path path) {
        PermitRequest request = new PermitRequest();
        request.subject = path.toString();
        return request;
    }

    private List<String> secondVersions() throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(JournalFolder.parentIn(project))) {
            for (Path kept : files.filter(path -> path.endsWith("data.txt")).toList()) {
                texts.add(Files.readString(kept));
            }
        }
        return texts;
    }

    private void recover(Path folder) {
        Recovery.run(folder, notices);
    }
}
