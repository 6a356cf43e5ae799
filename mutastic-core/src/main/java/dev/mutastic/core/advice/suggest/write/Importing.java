package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.source.Lexed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Puts imports in the place of a method's qualified names. It imports only names that the file does
 * not use, so that no old code changes its meaning. Threads may share it.
 */
final class Importing {
    private static final Pattern QUALIFIED =
            Pattern.compile("(?<![\\w.$])((?:[a-z_]\\w*\\.)+)([A-Za-z][\\w$]*)");
    private static final Pattern ASSERTION =
            Pattern.compile(
                    "(?<![\\w.$])((?:[a-z]\\w*\\.)*(?:Assert|Assertions|Truth|MatcherAssert"
                            + "|Matchers|CoreMatchers|Mockito|ArgumentMatchers))\\.([a-z]\\w*)");

    /** A method, and the lines that it needs at the top of its file. */
    record Tidy(String code, List<String> imports) {}

    private final NamesInScope scope;
    private final String file;
    private final boolean kotlin;
    private final boolean staticAssertions;

    /** What each simple name stands for in the tests so far, which may all be pasted together. */
    private final Map<String, String> imported = new ConcurrentHashMap<>();

    /** Takes the file without its comments and literals. */
    Importing(NamesInScope scope, String file, boolean kotlin) {
        this.scope = scope;
        this.file = file;
        this.kotlin = kotlin;
        this.staticAssertions =
                count("(?<![\\w.])assert\\w+\\s*\\(", file)
                        >= count("\\w\\.assert\\w+\\s*\\(", file);
    }

    Tidy of(String method) {
        Set<String> members = new TreeSet<>();
        Set<String> classes = new TreeSet<>();
        String code = method;
        if (staticAssertions) {
            code = shortened(code, ASSERTION, this::assertion, members);
        }
        code = shortened(code, QUALIFIED, this::type, classes);
        List<String> lines = new ArrayList<>();
        members.forEach(
                name -> lines.add(kotlin ? "import " + name : "import static " + name + ";"));
        classes.forEach(name -> lines.add("import " + name + (kotlin ? "" : ";")));
        return new Tidy(code, lines);
    }

    /** The pattern's second group is the simple name. */
    private String shortened(
            String method,
            Pattern pattern,
            Function<MatchResult, Optional<String>> fullName,
            Set<String> imports) {
        String code = new Lexed(method, kotlin).code();
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (Matcher found = pattern.matcher(code); found.find(); ) {
            String simple = found.group(2);
            String full = fullName.apply(found).orElse(null);
            if (full != null
                    && isUnused(simple, code)
                    && imported.computeIfAbsent(simple, key -> full).equals(full)) {
                imports.add(full);
                out.append(method, done, found.start());
                done = found.start(2);
            }
        }
        return out.append(method, done, method.length()).toString();
    }

    private Optional<String> assertion(MatchResult found) {
        String owner = found.group(1);
        Imports imports = scope.imports();
        return Stream.concat(
                        imports.single().getOrDefault(owner, List.of(owner)).stream(),
                        imports.onDemand().stream().map(folder -> folder + "." + owner))
                .filter(this::isClass)
                // A file may import its assertions, and still call Mockito through its class.
                .filter(
                        name ->
                                !name.startsWith("org.mockito")
                                        || count("Mockito\\.\\w+\\(", file) == 0)
                .findFirst()
                .map(name -> name + "." + found.group(2));
    }

    private Optional<String> type(MatchResult found) {
        return Optional.of(found.group()).filter(name -> isClass(name) || scope.isTopLevel(name));
    }

    private boolean isClass(String name) {
        return scope.types().classes().find(name.replace('.', '/')) != null;
    }

    private boolean isUnused(String simple, String method) {
        String use = "(?<![\\w.$])" + Pattern.quote(simple) + "(?![\\w$])";
        return !scope.imports().single().containsKey(simple)
                && !scope.hasMethod(simple)
                && !scope.hasNestedClass(simple)
                && count(use, file) + count(use, method) == 0;
    }

    private static long count(String regex, String code) {
        return Pattern.compile(regex).matcher(code).results().count();
    }
}
