package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A module on disk, whose test classes are compiled for Java 8 and can be run. */
final class Shop {
    private static final String MAIN =
            """
            package shop;
            import java.util.*;
            public class Cart {
                public static final int BIG_ORDER = 100;
                private static final int SECRET = 7;
                private final int freeFrom;
                private final java.util.List<String> items = new ArrayList<>();
                public Cart() { this(0); }
                public Cart(int freeFrom) { this.freeFrom = freeFrom; }
                public int discount(int total) { return total >= BIG_ORDER ? 10 : 0; }
                public int fee(int total) { return total >= freeFrom ? 0 : 5; }
                public String kind(String text) { return "string"; }
                public String kind(Integer number) { return "box"; }
                public String kind(long number) { return "long"; }
                public String kind(Object any) { return "object"; }
                public int getFreeFrom() { return freeFrom; }
                public Integer boxed() { return 3; }
                public double rate(double rate) { return rate; }
                public Cart add(String... more) { Collections.addAll(items, more); return this; }
                public Collection<String> items() { return Collections.unmodifiableCollection(items); }
                public int[] sizes(Map<String, Integer> map) { return new int[] {map.size()}; }
                public void load(char c) throws java.io.IOException {
                    if (c == '\\n') throw new java.io.IOException();
                }
                public Object hidden() { return new Hidden(); }
                int packaged() { return 1; }
                private static class Hidden { public int size() { return 0; } }
                public class Line { public int number() { return 1; } }
                public static class Box<T extends Comparable<T>> {
                    private T value;
                    public static <T extends Comparable<T>> Box<T> of(T value) {
                        return new Box<T>().put(value);
                    }
                    public Box<T> put(T other) { value = other; return this; }
                    public T get() { return value; }
                }
            }
            """;

    private final Path base;
    private final List<String> testClasses = new ArrayList<>();
    private final List<CompiledClass> main;

    Shop(Path base) throws IOException {
        this(base, MAIN);
    }

    /** With another source for {@code shop.Cart}. */
    Shop(Path base, String cart) throws IOException {
        this.base = base;
        javac("classes", List.of(write("src/main/java/shop/Cart.java", cart)));
        main = CompiledClasses.read(List.of(base.resolve("target/classes")));
    }

    /** Adds test classes by binary name. Surefire is taken to run them all. */
    Shop withTests(Map<String, String> sources) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Map.Entry<String, String> each : sources.entrySet()) {
            testClasses.add(each.getKey());
            files.add(
                    write(
                            "src/test/java/" + each.getKey().replace('.', '/') + ".java",
                            each.getValue()));
        }
        javac("test-classes", files);
        return this;
    }

    TestWriter writer() {
        return writer(List.of(), Map.of());
    }

    /** With Surefire's patterns of methods, and its properties for the provider. */
    TestWriter writer(List<String> methodPatterns, Map<String, String> properties) {
        Path classes = base.resolve("target/classes");
        Path tests = base.resolve("target/test-classes");
        ModuleLayout layout =
                new ModuleLayout(
                        "g:shop",
                        "shop",
                        base,
                        base,
                        base.resolve("target"),
                        List.of(classes),
                        List.of(tests),
                        List.of(base.resolve("src/main/java")),
                        List.of(base.resolve("src/test/java")),
                        StandardCharsets.UTF_8,
                        List.of());
        List<Path> libraries =
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(Path::of)
                        .toList();
        TestSetup setup =
                new TestSetup(
                        "default-test",
                        Path.of("java"),
                        List.of(),
                        libraries,
                        false,
                        Map.of(),
                        Map.of(),
                        base,
                        true,
                        List.of(classes, tests),
                        testClasses,
                        methodPatterns,
                        properties,
                        "filesystem",
                        true,
                        TestSetup.Rules.USUAL);
        return TestWriter.of(layout, List.of(setup), main);
    }

    /** A mutant of {@code Cart.discount}. */
    Mutant mutant() {
        return MutantFinder.find(
                        main, MutantSelection.of(Operators.select(List.of("mutastic/boundary"))))
                .get(0);
    }

    List<Mutant> mutants() {
        return MutantFinder.find(main, MutantSelection.of(Operators.select(List.of())));
    }

    /** Pastes the drafts, compiles their classes and runs each draft, which throws if it fails. */
    void run(List<Draft> drafts) throws Exception {
        Set<Path> files = new LinkedHashSet<>();
        for (Draft draft : drafts) {
            Target target = draft.target();
            Files.createDirectories(target.file().getParent());
            String source =
                    Files.exists(target.file())
                            ? Files.readString(target.file())
                            : target.newFile();
            files.add(
                    Files.writeString(
                            target.file(),
                            Paste.into(
                                    Paste.withImports(source, false, draft.test().shownImports()),
                                    target,
                                    List.of(draft.test().shownCode()))));
        }
        javac("test-classes", List.copyOf(files));
        URL[] roots = {
            base.resolve("target/classes").toUri().toURL(),
            base.resolve("target/test-classes").toUri().toURL()
        };
        try (URLClassLoader loader = new URLClassLoader(roots, Shop.class.getClassLoader())) {
            for (Draft draft : drafts) {
                Class<?> type = loader.loadClass(draft.target().className());
                var constructor = type.getDeclaredConstructor();
                Method method = type.getDeclaredMethod(draft.test().name());
                constructor.setAccessible(true);
                method.setAccessible(true);
                method.invoke(constructor.newInstance());
            }
        }
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(base.resolve(name).getParent());
        return Files.writeString(base.resolve(name), text);
    }

    private void javac(String output, List<Path> files) throws IOException {
        Path folder = Files.createDirectories(base.resolve("target").resolve(output));
        String classPath =
                String.join(
                        File.pathSeparator,
                        folder.toString(),
                        base.resolve("target/classes").toString(),
                        System.getProperty("java.class.path"));
        String[] arguments =
                Stream.concat(
                                Stream.of(
                                        "-g",
                                        "-proc:none",
                                        "-nowarn",
                                        "--release",
                                        "8",
                                        "-d",
                                        folder.toString(),
                                        "-cp",
                                        classPath),
                                files.stream().map(Path::toString))
                        .toArray(String[]::new);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(exit).withFailMessage(messages::toString).isZero();
    }
}
