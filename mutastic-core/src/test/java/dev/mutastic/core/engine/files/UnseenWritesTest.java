package dev.mutastic.core.engine.files;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.engine.files.FileAccess.Purpose;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.worker.protocol.PermitRequest;
import dev.mutastic.worker.protocol.RecordedSpan;
import dev.mutastic.worker.protocol.StillOpen;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the part of native code and scripts, whose writes no hook hears, and of the user. */
class UnseenWritesTest {
    private static final String ROWS = "\0the user's rows";

    private final KeptNotices notices = new KeptNotices();
    private final List<String> warnings = notices.warnings;
    private Path project;
    private Path database;
    private Path notes;
    private Path source;
    private FileJournal journal;
    private WorkerFiles worker;

    private interface Writes {
        void run() throws IOException;
    }

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        project = Files.createDirectory(folder.toRealPath().resolve("project"));
        database = Files.writeString(project.resolve("app.db"), ROWS);
        notes = Files.writeString(project.resolve("notes.txt"), "mine");
        source = Files.writeString(project.resolve("App.java"), "class App {}");
        journal =
                new FileJournal(new SpecialFolders(project, project.resolve("target"), List.of()));
        worker = journal.open();
    }

    @Test
    void testsWithNoNativeCodeOrCommandCostNoCopy() throws IOException {
        assertThat(trial(() -> {})).isOne();
        assertThat(JournalFolder.allIn(project)).isEmpty();
    }

    @Test
    void aDatabaseComesBackAtOnceAndWithoutTheMutantsJournal() throws IOException {
        Path outside = Files.writeString(project.resolveSibling("other.db"), ROWS);
        firstRun(() -> tell(PermitRequest.Kind.NATIVE, database, outside));

        int runs =
                trial(
                        () -> {
                            for (Path file : List.of(database, outside)) {
                                Files.writeString(file, "\0none");
                                Files.writeString(Path.of(file + "-journal"), "\0pages");
                            }
                        });

        assertThat(runs).isOne();
        for (Path file : List.of(database, outside)) {
            assertThat(file).hasContent(ROWS);
            assertThat(Path.of(file + "-journal")).doesNotExist();
        }
        assertThat(endRun()).isEmpty();
    }

    @Test
    void whatTheFirstRunWritesStaysAndIsSharedByTheTestsThatCouldHave() throws IOException {
        Path made = project.resolve("made.db");
        firstRun(
                () -> {
                    tell(PermitRequest.Kind.NATIVE, database, made);
                    Files.writeString(database, "\0once");
                    Files.writeString(made, "\0new");
                    Files.writeString(source, "class Edited {}");
                });
        RecordedSpan before = new RecordedSpan();
        RecordedSpan after = new RecordedSpan();
        after.mayWriteUnseen = true;
        worker.addUnseenTo(List.of(before, after));

        assertThat(before.writtenFiles).isEmpty();
        assertThat(after.writtenFiles)
                .containsExactlyInAnyOrder(database.toString(), made.toString());
        assertThat(after.createdFiles).containsExactly(made.toString());
        assertThat(worker.owesOrderlyEnd()).isTrue();

        trial(() -> Files.writeString(database, "\0twice"));
        assertThat(database).hasContent("\0once");
        assertThat(source).hasContent("class Edited {}");
    }

    @Test
    void aSharedFileIsLeftToTheWorkerThatHasItsLock() throws IOException {
        firstRun(
                () -> {
                    tell(PermitRequest.Kind.NATIVE, database);
                    Files.writeString(database, "\0once");
                });
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        Files.writeString(database, "\0twice");
        WorkerFiles other = journal.open();
        other.beginTask(new FileAccess(Purpose.MUTATED, false, Set.of(), name -> false));
        other.answer(request(PermitRequest.Kind.NATIVE));
        other.endTask();

        assertThat(database).hasContent("\0twice");
        worker.endTask();
        assertThat(database).hasContent("\0once");
    }

    @Test
    void aTrialThatMayHaveSeenAnotherMutantsWriteIsRepeated() throws IOException {
        firstRun(() -> tell(PermitRequest.Kind.NATIVE, database));
        WorkerFiles other = journal.open();
        other.beginTask(FileAccess.of(Purpose.MUTATED));
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        Files.writeString(database, "\0none");
        worker.endTask();
        other.endTask();

        assertThat(other.blockedOn()).containsExactly(database.toString());
    }

    @Test
    void whatAUsualScriptDoesEachTimeIsUndone() throws IOException {
        Path junk = project.resolve("junk");
        firstRun(() -> tell(PermitRequest.Kind.COMMAND));

        int runs =
                trial(
                        () -> {
                            tell(PermitRequest.Kind.COMMAND);
                            Files.writeString(notes, "the script's", APPEND);
                            Files.writeString(source, "the script's");
                            Files.delete(database);
                            Files.writeString(Files.createDirectories(junk).resolve("x"), "x");
                        });

        assertThat(runs).as("the last is from whole files").isEqualTo(3);
        assertThat(notes).hasContent("mine");
        assertThat(source).hasContent("class App {}");
        assertThat(database).hasContent(ROWS);
        assertThat(junk).doesNotExist();
        assertThat(endRun()).isEmpty();
    }

    @Test
    void aDatabaseThatNobodyAskedAboutIsPutBackOnlyIfTheRepeatChangesItAgain() throws IOException {
        firstRun(() -> tell(PermitRequest.Kind.NATIVE));
        trial(
                () -> {
                    if (Files.readString(database).equals(ROWS)) {
                        Files.writeString(database, "\0none");
                    }
                });
        assertThat(database).hasContent(ROWS);

        int[] runs = {0};
        trial(
                () -> {
                    if (runs[0]++ == 0) {
                        Files.writeString(database, "\0the user's new rows");
                    }
                });
        assertThat(database).hasContent("\0the user's new rows");
        assertThat(endRun()).containsExactly(ROWS);
    }

    @Test
    void whatJavaCodeHasSetAsideWhenTheWatchBeginsIsNotTakenForNew() throws IOException {
        trial(
                () -> {
                    PermitRequest change = new PermitRequest();
                    change.subject = database.toString();
                    assertThat(worker.answer(change)).isEmpty();
                    Files.delete(database);
                    tell(PermitRequest.Kind.NATIVE, database);
                });
        assertThat(endRun()).isEmpty();
        assertThat(database).hasContent(ROWS);
    }

    @Test
    void whatTheUserDoesDuringATrialStays() throws IOException {
        Path added = project.resolve("Added.java");
        firstRun(() -> tell(PermitRequest.Kind.NATIVE, source));
        int[] runs = {0};

        trial(
                () -> {
                    // The source is saved again during the repeat.
                    Files.writeString(source, "class Edit" + runs[0] + " {}");
                    if (runs[0]++ == 0) {
                        Files.writeString(notes, "my edit");
                        Files.writeString(added, "class Added {}");
                        Files.delete(database);
                    } else {
                        assertThat(notes).hasContent("my edit");
                    }
                });

        assertThat(endRun()).containsExactlyInAnyOrder("mine", "class App {}", ROWS);
        assertThat(source).hasContent("class Edit1 {}");
        assertThat(notes).hasContent("my edit");
        assertThat(added).exists();
        assertThat(database).doesNotExist();
        assertThat(warnings).singleElement().asString().contains("notes.txt: see");
    }

    @Test
    void anEditIsNotLostEvenIfEarlierSavesLookedLikeTheTestsWork() throws IOException {
        firstRun(
                () -> {
                    tell(PermitRequest.Kind.NATIVE);
                    Files.writeString(notes, "saved twice");
                });
        worker.beginTask(FileAccess.of(Purpose.UNMUTATED));
        Files.writeString(notes, "saved twice");
        Files.setLastModifiedTime(notes, FileTime.fromMillis(7000));
        worker.endTask();

        trial(() -> Files.writeString(notes, "saved again"));

        assertThat(endRun()).contains("saved again");
    }

    @Test
    void aLaterMutantsWriteIsUndoneToTheUsersEdit() throws IOException {
        firstRun(() -> tell(PermitRequest.Kind.COMMAND));
        Files.writeString(notes, "my edit");

        trial(
                () -> {
                    tell(PermitRequest.Kind.COMMAND);
                    Files.writeString(notes, "the script's");
                });

        assertThat(notes).hasContent("my edit");
        assertThat(endRun()).isEmpty();
    }

    @Test
    void theRunAfterAKillPutsTheDatabaseBackAndLeavesAnEdit() throws IOException {
        firstRun(() -> tell(PermitRequest.Kind.NATIVE, database));
        worker.beginTask(FileAccess.of(Purpose.MUTATED));
        Files.writeString(database, "\0none");
        Path pages = Files.writeString(project.resolve("app.db-journal"), "\0pages");
        Files.writeString(source, "class Edited {}");
        Files.delete(notes);
        worker.hear(new StillOpen());

        journal.unlock();

        assertThat(recover()).containsExactly("class App {}");
        assertThat(database).hasContent(ROWS);
        assertThat(notes).hasContent("mine");
        assertThat(pages).doesNotExist();
        assertThat(source).hasContent("class Edited {}");
        assertThat(JournalFolder.allIn(project)).isEmpty();
    }

    @Test
    void noMutantRunsIfTheTestsChangeAFileTooLargeToCopy() throws IOException {
        grow(2 * SpecialFolders.MOST_BYTES + 1);
        firstRun(
                () -> {
                    tell(PermitRequest.Kind.NATIVE, database);
                    grow(2 * SpecialFolders.MOST_BYTES + 2);
                });

        assertThatThrownBy(() -> worker.beginTask(FileAccess.of(Purpose.MUTATED)))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("app.db", "no copy", "No more mutants");
    }

    private void grow(long size) throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(database.toFile(), "rw")) {
            sparse.setLength(size);
        }
    }

    private void firstRun(Writes writes) throws IOException {
        worker.beginTask(FileAccess.of(Purpose.FIRST_RUN));
        writes.run();
        worker.endTask();
    }

    /** Repeats it as a lane does, and answers how often it ran. */
    private int trial(Writes writes) throws IOException {
        int runs = 0;
        do {
            worker.beginTask(new FileAccess(Purpose.MUTATED, runs > 0, Set.of(), name -> true));
            writes.run();
            worker.hear(new StillOpen());
            worker.endTask();
        } while (++runs < 9 && !worker.blockedOn().isEmpty());
        return runs;
    }

    private void tell(PermitRequest.Kind kind, Path... paths) {
        assertThat(worker.answer(request(kind, paths))).isEmpty();
    }

    private static PermitRequest request(PermitRequest.Kind kind, Path... paths) {
        PermitRequest request = new PermitRequest();
        request.kind = kind;
        request.subject = "sh job.sh";
        request.paths = Stream.of(paths).map(Path::toString).toList();
        return request;
    }

    private List<String> endRun() throws IOException {
        worker.close(true);
        journal.close();
        return recover();
    }

    /** Gives the versions that are kept for the user. */
    private List<String> recover() throws IOException {
        Recovery.run(project, notices);
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(JournalFolder.parentIn(project))) {
            for (Path kept : files.filter(Files::isRegularFile).toList()) {
                if (!kept.endsWith(".gitignore")) {
                    texts.add(Files.readString(kept));
                }
            }
        }
        return texts;
    }
}
