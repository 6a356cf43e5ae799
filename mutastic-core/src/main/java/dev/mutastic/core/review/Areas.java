package dev.mutastic.core.review;

import dev.mutastic.core.mutants.source.Lexed;
import dev.mutastic.events.model.review.Area;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells what code deals with from the names that it uses, so that it need not compile. */
final class Areas {
    private static final Pattern IMPORT =
            Pattern.compile(
                    "\\b(import|package)\\s+(?:static\\s+)?([\\w.]*\\w)(\\.\\*)?(?:[ \\t]+as[ \\t]+(\\w+))?");
    private static final Pattern NAME = Pattern.compile("\\w++(?:\\s*+(?:\\.|::)\\s*+\\w++)*+");
    private static final Pattern FAILURE = Pattern.compile(".*(Exception|Error)");

    private static final Pattern BOUNDARIES =
            anyOf(
                    "java\\.io\\.(File(InputStream|OutputStream|Reader|Writer)?|RandomAccessFile)",
                    "java\\.nio\\.(file\\.(Files|FileSystems|WatchService)|channels)",
                    "java\\.net\\.(http|\\w*Socket|URL|\\w*URLConnection|InetAddress)",
                    "java\\.(rmi|util\\.(prefs|zip\\.ZipFile|jar\\.JarFile))",
                    "java\\.sql\\.(Connection|DriverManager|\\w*Statement|ResultSet)",
                    "(javax|jakarta)\\.(sql|net|naming|persistence|servlet|ws|jms|mail)",
                    "org\\.springframework\\.(jdbc|web|data|jms|kafka)",
                    "org\\.(hibernate|jooq|apache\\.(http|hc|kafka|commons\\.io\\.FileUtils))",
                    "okhttp3|retrofit2|io\\.(grpc|netty|ktor)|com\\.mongodb|kotlin\\.io\\.path",
                    "(java\\.lang\\.)?(ProcessBuilder|System\\.load(Library)?)",
                    "(.*\\.)?getResource(AsStream)?");
    private static final Pattern EFFECTS =
            anyOf(
                    "(java\\.lang\\.)?System\\.(out|err|in|exit|console|getenv|nanoTime|currentTimeMillis|(get|set|clear)Propert(y|ies))",
                    "(java\\.lang\\.)?(Thread|Runtime|Math\\.random)",
                    "java\\.time\\.(\\w+\\.now|Clock\\.system\\w*)",
                    "java\\.util\\.(Random|SplittableRandom|random|Timer|UUID\\.randomUUID|logging)",
                    "java\\.util\\.concurrent\\.(\\w*Executor\\w*|CompletableFuture|ForkJoinPool|ThreadLocalRandom)",
                    "java\\.security\\.SecureRandom|org\\.slf4j|org\\.apache\\.(logging|log4j)",
                    "kotlin\\.(random|concurrent|system)|kotlinx\\.coroutines",
                    "println|readln|readLine");

    private Areas() {}

    static Area of(String source, boolean kotlin) {
        List<String> used = namesUsed(new Lexed(source, kotlin).code());
        if (used.stream().anyMatch(BOUNDARIES.asMatchPredicate())) {
            return Area.BOUNDARIES;
        }
        return used.stream().anyMatch(EFFECTS.asMatchPredicate()) ? Area.EFFECTS : Area.PURE_LOGIC;
    }

    /** Each dotted name in the code, in every way that the imports could complete it. */
    private static List<String> namesUsed(String code) {
        Map<String, String> single = new HashMap<>();
        List<String> wholePackages = new ArrayList<>();
        for (MatchResult line : IMPORT.matcher(code).results().toList()) {
            String name = line.group(2);
            if (line.group(3) != null) {
                wholePackages.add(name);
            } else if (line.group(1).equals("import")) {
                String simple = name.substring(name.lastIndexOf('.') + 1);
                single.put(Objects.requireNonNullElse(line.group(4), simple), name);
            }
        }
        List<String> used = new ArrayList<>();
        NAME.matcher(IMPORT.matcher(code).replaceAll(";"))
                .results()
                .map(name -> name.group().replaceAll("\\s", "").replace("::", "."))
                .distinct()
                .filter(FAILURE.asMatchPredicate().negate())
                .forEach(
                        name -> {
                            String first = name.split("\\.", 2)[0];
                            String imported = single.getOrDefault(first, first);
                            used.add(imported + name.substring(first.length()));
                            wholePackages.forEach(prefix -> used.add(prefix + "." + name));
                        });
        return used;
    }

    /** Matches these names, and whatever lies within them. */
    private static Pattern anyOf(String... names) {
        return Pattern.compile("(" + String.join("|", names) + ")(\\..*)?");
    }
}
