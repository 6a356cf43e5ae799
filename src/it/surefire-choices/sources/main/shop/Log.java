package shop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes down what runs, in one file for Surefire and one for Mutastic. */
public final class Log {
    public static void test(Object test) {
        String method = new Throwable().getStackTrace()[1].getMethodName();
        write(test.getClass().getName() + "#" + method);
    }

    public static void write(String line) {
        boolean ours = ClassLoader.getSystemResource("dev/mutastic/worker/driver/WorkerMain.class") != null;
        try {
            Path row = Files.createDirectories(Path.of(System.getProperty("row")));
            Files.writeString(
                    row.resolve(ours ? "mutastic.log" : "surefire.log"),
                    line + "\n",
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
