import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Prints the folder of a Gradle whose API the plugin compiles against, or nothing. It looks in its
 * argument, in GRADLE_HOME, on the PATH, and among the distributions that wrappers have fetched.
 */
class FindGradle {
    private static final String API = "gradle-core-api-(8\\.[1-9]\\d|9\\.\\d+)\\b.*\\.jar";

    public static void main(String[] arguments) throws IOException {
        List<File> homes = new ArrayList<>();
        for (String named : List.of(String.join("", arguments), variable("GRADLE_HOME", ""))) {
            if (!named.isEmpty()) {
                homes.add(new File(named));
            }
        }
        for (String folder : variable("PATH", "").split(File.pathSeparator)) {
            File script = new File(folder, "gradle");
            if (script.isFile()) {
                File home = script.toPath().toRealPath().resolve("../..").normalize().toFile();
                // Homebrew has a script of its own in front.
                homes.addAll(List.of(home, new File(home, "libexec")));
            }
        }
        String user = variable("GRADLE_USER_HOME", System.getProperty("user.home") + "/.gradle");
        inside(new File(user, "wrapper/dists"))
                .flatMap(FindGradle::inside)
                .flatMap(FindGradle::inside)
                .forEach(homes::add);
        homes.stream()
                .filter(home -> inside(new File(home, "lib")).anyMatch(FindGradle::isApi))
                .findFirst()
                .ifPresent(home -> System.out.print(home.getAbsolutePath()));
    }

    private static boolean isApi(File jar) {
        return jar.getName().matches(API);
    }

    private static String variable(String name, String otherwise) {
        return System.getenv().getOrDefault(name, otherwise);
    }

    private static Stream<File> inside(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted();
    }
}
