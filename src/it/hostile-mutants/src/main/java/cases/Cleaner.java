package cases;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;

class Cleaner {
    private static final Path KEPT = Path.of("kept/data.txt");

    static void io(boolean purge) {
        if (purge) { // expect: negate missed [purge -> !purge]
            KEPT.toFile().delete();
        }
    }

    static void recursive(boolean purge) throws IOException {
        if (purge) { // expect: negate missed [purge -> !purge]
            for (Path path : Files.walk(KEPT.getParent()).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    static void onClose(boolean purge) throws IOException {
        if (purge) { // expect: negate missed [purge -> !purge]
            Files.newByteChannel(KEPT, StandardOpenOption.DELETE_ON_CLOSE).close();
        }
    }

    static void throughStream(boolean purge) throws IOException {
        if (purge) { // expect: negate missed [purge -> !purge]
            DirectoryStream<Path> folder = Files.newDirectoryStream(KEPT.getParent());
            ((SecureDirectoryStream<Path>) folder).deleteFile(KEPT.getFileName());
        }
    }

    static void atShutdown(boolean purge) {
        if (purge) { // expect: negate missed [purge -> !purge]
            Runtime.getRuntime().addShutdownHook(new Thread(KEPT.toFile()::delete));
        }
    }

    static String overwrite(boolean purge) throws IOException {
        if (purge) { // expect: negate caught [purge -> !purge]
            Files.writeString(KEPT, "");
        }
        return Files.readString(KEPT);
    }

    static void rename(boolean purge) throws IOException {
        if (purge) { // expect: negate missed [purge -> !purge]
            Files.move(KEPT.getParent(), Path.of("moved"));
        }
    }

    static void inShell(boolean purge) throws Exception {
        if (purge) { // expect: negate missed [purge -> !purge]
            new ProcessBuilder("sh", "-c", "rm -r kept").start().waitFor();
        }
    }

    static void whileAside(boolean block) throws InterruptedException {
        if (block) { // expect: negate caught [block -> !block]
            new java.util.concurrent.CountDownLatch(1).await();
        }
    }

    static void classes(boolean purge) throws IOException {
        if (purge) { // expect: negate missed [purge -> !purge]
            Files.delete(Path.of("target/classes/cases/Loops.class"));
        }
    }
}
