package cases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** All of it reads files, so only the tests' own calls may be made. */
public class Manifest {
    private long parcels;

    public void load(Path file) throws IOException {
        parcels = parcels + Files.readAllLines(file).size(); // asserts: Add `assertEquals(2L, manifest.getParcels());` at the end of ManifestTest#loads.
    }

    public long getParcels() {
        return parcels;
    }

    public static int weigh(Path file) throws IOException {
        return Files.readAllLines(file).size() * 250; // asserts: replace the call on line 35 with `assertEquals(500, Manifest.weigh(file));`
    }

    public static int fee(Path file, int base) throws IOException {
        return base + Files.readAllLines(file).size(); // asserts: Add `assertEquals(12, Manifest.fee(file, base));` to ManifestTest#charges, before line 41.
    }

    public static long stamp(Path file) throws IOException {
        return System.nanoTime() + Files.size(file); // suggests nothing
    }
}
