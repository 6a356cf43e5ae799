package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.testing.LoadedSnippet;
import dev.mutastic.core.testing.OtherCompilers;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.Skip;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.OfflineInstrumentationAccessGenerator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Classes that another compiler made, or that a tool added to, have the mutants of their source.
 */
class ForeignCodeTest {
    private static final String STATEMENTS =
            """
            import java.io.*;
            import java.util.*;
            import java.util.function.*;
            public class Sample {
                enum Size { S, M, L }
                record Stay(int days) {
                    Stay {
                        if (days < 3) throw new IllegalArgumentException();
                    }
                }
                int count = 4;
                Sample() {}
                Sample(int n) {
                    count = n * 2;
                }
                void work() { count++; }
                int each(List<int[]> sacks, int sum) {
                    for (int[] sack : sacks) {
                        for (int item : sack) {
                            sum = sum + item;
                        }
                    }
                    for (int first : sacks.get(2)) {
                        return first * 3;
                    }
                    return sum;
                }
                int loops(List<String> names, int sum, int n) {
                    for (Iterator<String> at = names.iterator(); at.hasNext(); ) {
                        while (sum >= 90 || n == 4) {
                            sum = sum / at.next().length();
                        }
                    }
                    do {
                        n--;
                    } while (n > 5);
                    return sum;
                }
                int resources(Reader given, Supplier<Reader> source) throws IOException {
                    try (given) {
                        given.reset();
                    }
                    try (Reader one = source.get();
                            Reader two = source.get()) {
                        if (one.ready()) {
                            return two.read() + 2;
                        }
                        work();
                    } finally {
                        given.close();
                    }
                    return 5;
                }
                int guarded(int n) {
                    try {
                        if (n > 3) return n - 1;
                        work();
                    } catch (RuntimeException e) {
                        n = n * 2;
                    } finally {
                        count = count + 5;
                    }
                    synchronized (this) {
                        work();
                    }
                    assert n > 2 : "small";
                    return n;
                }
                static int town(String town, int n) {
                    switch (town) {
                        case "Ash" -> n = n * 10;
                        case "Aa", "Oak" -> n = n * 20;
                        case "BB" -> n = n * 30;
                        default -> n = 8;
                    }
                    return n;
                }
                int size(Size size, int n) {
                    switch (size) {
                        case S:
                            work();
                        case M:
                            n = n / 3;
                    }
                    return n + switch (size) {
                        case S -> 11;
                        case M, L -> 12;
                    };
                }
                IntFunction<int[]> lambdas(List<String> names, int n) {
                    names.forEach(name -> {
                        if (name.length() > n) work();
                    });
                    return int[]::new;
                }
                boolean flags(boolean[] all, int n) {
                    all[n] = !all[n];
                    boolean flipped = !all[n];
                    boolean spelt = flipped ? false : true;
                    return spelt && n > 2;
                }
            }
            """;

    private static final String SHOP =
            """
            public class Shop {
                int stock = 5;
                public int take(int n, int[] extras) {
                    for (int extra : extras) {
                        n = n + extra;
                    }
                    return n > stock ? stock * 2 : n;
                }
                public boolean fits(int n) {
                    return n < stock && n != 7;
                }
                public void give(int n) {
                    if (n < 3) {
                        stock = stock * n;
                    }
                }
            }
            """;

    private static final String ASPECT =
            """
            import org.aspectj.lang.*;
            import org.aspectj.lang.annotation.*;
            @Aspect
            public class Cap {
                int calls;
                @Around("execution(* Shop.take(..))")
                public Object limit(ProceedingJoinPoint call) throws Throwable {
                    int taken = (Integer) call.proceed();
                    return taken > 8 ? 8 : taken;
                }
                @After("execution(* Shop.give(..)) && cflow(execution(* Shop.*(..)))")
                public void count(JoinPoint call) {
                    calls = calls * 3;
                }
            }
            """;

    @TempDir Path folder;
    private Path sources;
    private Path classes;

    @BeforeEach
    void makeFolders() throws IOException {
        sources = Files.createDirectories(folder.resolve("src/main/java"));
        classes = Files.createDirectories(folder.resolve("target/classes"));
    }

    @Test
    void theEclipseCompilerGivesTheMutantsThatJavacDoes() throws IOException {
        OtherCompilers.eclipse(write("Sample.java", STATEMENTS), classes);

        assertThat(scored(classes, "all"))
                .contains(
                        "Sample.java:30 `>=` becomes `>`",
                        "Sample.java:72 `case \"Aa\", \"Oak\"` is removed")
                .containsExactlyInAnyOrderElementsOf(
                        scored(Snippet.compile(STATEMENTS).folder(), "all"));
    }

    @Test
    void removingACaseKeepsTheOneThatSharesItsHash() throws IOException {
        OtherCompilers.eclipse(write("Sample.java", STATEMENTS), classes);
        List<CompiledClass> compiled = CompiledClasses.read(List.of(classes));
        List<Mutant> removal =
                find(compiled, "mutastic/remove-case").stream()
                        .filter(each -> each.applied().contains("Oak"))
                        .toList();

        LoadedSnippet mutated = new LoadedSnippet(compiled, removal);

        assertThat(List.of("Ash", "Aa", "Oak", "BB"))
                .map(town -> mutated.call("Sample", "town", town, 1))
                .containsExactly(10, 8, 8, 30);
    }

    @Test
    void aCoverageToolsProbesChangeNoMutant() throws IOException {
        write("Sample.java", STATEMENTS);
        Snippet plain = Snippet.compile(STATEMENTS);
        Instrumenter jacoco = new Instrumenter(new OfflineInstrumentationAccessGenerator());
        for (CompiledClass type : plain.classes()) {
            Files.write(
                    classes.resolve(type.name() + ".class"),
                    jacoco.instrument(type.bytes(), type.name()));
        }

        assertThat(
                        scored(
                                classes,
                                "pit",
                                "mutastic/remove-array-write",
                                "mutastic/remove-field-write"))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(
                        scored(
                                plain.folder(),
                                "pit",
                                "mutastic/remove-array-write",
                                "mutastic/remove-field-write"));
    }

    @Test
    void aspectjLeavesTheMutantsOfTheBodiesThatItMoves() throws IOException {
        write("Shop.java", SHOP);
        write("Cap.java", ASPECT);
        OtherCompilers.aspectj(sources, classes);

        assertThat(scored(classes, "pit"))
                .filteredOn(mutant -> mutant.startsWith("Shop"))
                .contains("Shop.java:7 `*` becomes `/`")
                .containsExactlyInAnyOrderElementsOf(scored(Snippet.compile(SHOP).folder(), "pit"));
    }

    @Test
    void aChangeToAnAdviceIsMadeWhereItIsInlined() throws IOException {
        write("Shop.java", SHOP);
        write("Cap.java", ASPECT);
        OtherCompilers.aspectj(sources, classes);

        assertThat(scored(classes, "mutastic/negate-condition"))
                .filteredOn(mutant -> mutant.startsWith("Cap"))
                .containsExactly("Cap.java:9 `>` becomes `<=`");
        assertThat(find(CompiledClasses.read(List.of(classes)), "mutastic/negate-condition"))
                .filteredOn(mutant -> mutant.site().method().name.equals("limit"))
                .flatMap(Mutant::copies)
                .map(copy -> copy.site().owner().name())
                .containsExactly("Cap", "Shop");
    }

    @Test
    void soIsOneToAnAdviceThatNeverProceedsOrIsInAspectjsOwnLanguage() throws IOException {
        write("Shop.java", SHOP);
        write(
                "Cap.aj",
                """
    public aspect Cap {
        int around(): execution(int Shop.take(..)) {
            int taken = proceed();
            return taken > 8 ? 8 : taken;
        }
    }
    """);
        write("Till.java", "class Till { int open() { return 0; } }");
        write(
                "Shut.java",
                """
    import org.aspectj.lang.annotation.*;
    @Aspect
    public class Shut {
        @Around("execution(int Till.open())")
        public int instead() {
            return System.nanoTime() > 8 ? 1 : 2;
        }
    }
    """);
        OtherCompilers.aspectj(sources, classes);

        assertThat(find(CompiledClasses.read(List.of(classes)), "mutastic/boundary"))
                .filteredOn(mutant -> List.of("Cap", "Shut").contains(mutant.site().owner().name()))
                .flatMap(Mutant::copies)
                .map(copy -> copy.site().owner().name())
                .containsExactly("Cap", "Shop", "Shut", "Till");
    }

    @Test
    void anAdviceThatIsInlinedOutsideTheModuleIsChangedThereUnlessThatIsAJar() throws IOException {
        write("Shop.java", SHOP);
        write("Cap.java", ASPECT);
        OtherCompilers.aspectj(sources, classes);
        Path tests = Files.createDirectory(folder.resolve("test-classes"));
        Path jar = folder.resolve("tests.jar");
        Files.move(classes.resolve("Shop.class"), tests.resolve("Shop.class"));
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.copy(tests.resolve("Shop.class"), zip.getPath("Shop.class"));
        }

        assertThat(adviceMutant(tests).copies())
                .map(copy -> copy.site().owner().name())
                .containsExactly("Cap", "Shop");
        assertThat(adviceMutant(jar).skip()).matches(Skip::untried);
    }

    private Mutant adviceMutant(Path outside) {
        List<CompiledClass> module = CompiledClasses.read(List.of(classes));
        return MutantFinder.find(
                        module,
                        () -> Callers.read(List.of(outside), module),
                        MutantSelection.of(Operators.select(List.of("mutastic/negate-condition"))))
                .stream()
                .filter(mutant -> mutant.site().method().name.equals("limit"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void anEnhancersAccessorsAndTheCallsToThemAreSkipped() throws IOException {
        write(
                "Account.java",
                """
                public class Account {
                    int cents;
                    void pay(int n) { cents = cents + n; check(); }
                    int cents() { return cents; }
                    void check() {}
                }
                """);
        Snippet enhanced =
                Snippet.compile(
                        """
                        public class Account {
                            int cents; boolean dirty; void _set_cents(int n) { dirty |= n != cents; cents = n; }
                            void pay(int n) { _set_cents(_get_cents() + n); check(); }
                            int cents() { return _get_cents(); }
                            void check() {} int _get_cents() { check(); return cents; }
                        }
                        """);

        assertThat(scored(enhanced.folder(), "pit"))
                .containsExactlyInAnyOrder(
                        "Account.java:3 `+` becomes `-`",
                        "Account.java:3 the call to `check()` is removed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anotherLanguageKeepsOnlyWhatItsLinesShow(boolean indy) throws IOException {
        sources = Files.createDirectories(folder.resolve("src/main/groovy"));
        Path source =
                write(
                        "Fee.groovy",
                        """
                        @groovy.transform.Canonical
                        class Fee {
                            int rate
                            @groovy.transform.CompileStatic
                            int fixed(int total) {
                                if (total > 50) return total - 1 // not * or <
                                return rate
                            }
                            def any(a, b) { a < b ? a + b : [a].collect { it * 2 } }
                        }
                        """);
        OtherCompilers.groovy(source, classes, indy);

        assertThat(scored(classes, "pit"))
                .hasSize(3)
                .allMatch(mutant -> mutant.startsWith("Fee.groovy:6 "));
    }

    private Path write(String name, String source) throws IOException {
        return Files.writeString(sources.resolve(name), source);
    }

    private static List<Mutant> find(List<CompiledClass> compiled, String... operators) {
        return MutantFinder.find(compiled, Snippet.skippingArid(operators));
    }

    /** Each as {@code file:line description}. */
    private List<String> scored(Path compiled, String... operators) {
        ModuleLayout layout =
                new ModuleLayout(
                        "shop:shop",
                        "shop",
                        folder,
                        folder,
                        folder.resolve("target"),
                        List.of(compiled),
                        List.of(compiled),
                        List.of(folder.resolve("src/main/java")),
                        List.of(),
                        StandardCharsets.UTF_8,
                        List.of());
        List<Mutant> mutants =
                SourceSkips.apply(find(CompiledClasses.read(List.of(compiled)), operators), layout);
        Map<String, SourceView> views = new SourceMapper(layout).map(mutants);
        return mutants.stream()
                .filter(Project::isWritten)
                .map(mutant -> Objects.requireNonNull(views.get(mutant.fingerprint())))
                .map(
                        view ->
                                Path.of(view.file()).getFileName()
                                        + ":"
                                        + view.line()
                                        + " "
                                        + view.description())
                .toList();
    }
}
