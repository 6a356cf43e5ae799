package cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

class Spool {
    static int consume(Path file) throws IOException {
        int size = (int) Files.size(file);
        Files.delete(file); // expect: call caught [Files.delete(file); -> ]
        return size + 1; // expect: arithmetic missed [+ -> -]
    }

    static int locked(Path lock, int value) throws IOException {
        Files.createDirectory(lock);
        int result = value + 1; // expect: arithmetic missed [+ -> -]
        Files.delete(lock); // expect: call caught [Files.delete(lock); -> ]
        return result;
    }

    static int twice(int value) {
        return value * 2; // expect: arithmetic caught [* -> /]
    }
}
