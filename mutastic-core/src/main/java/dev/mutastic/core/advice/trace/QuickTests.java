package dev.mutastic.core.advice.trace;

import dev.mutastic.core.engine.coverage.TestUnit;
import dev.mutastic.core.engine.trial.Suite;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.TestNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * Tells the tests that a run can trace in passing: those that take little time on new classes, and
 * share nothing with other JVMs.
 */
public final class QuickTests implements Predicate<String> {
    /** Any other annotation or superclass may have a framework start an application for a class. */
    private static final Pattern PLAIN =
            Pattern.compile(
                    "L?(java|kotlin|groovy|scala|junit|org/(junit|testng|mockito)|net/jqwik)/.*");

    private final List<Path> roots;
    private final Map<String, Boolean> byUnit = new HashMap<>();
    private final Map<String, Boolean> byClass = new HashMap<>();

    public QuickTests(List<Suite> suites) {
        roots =
                suites.stream()
                        .flatMap(suite -> suite.setup().projectRoots().stream())
                        .distinct()
                        .toList();
        for (Suite suite : suites) {
            // What even the quickest set-up takes is the framework's own start.
            long usual =
                    suite.tests().all().stream().mapToLong(QuickTests::setUpNanos).min().orElse(0);
            for (TestUnit unit : suite.tests().all()) {
                boolean quick =
                        unit.turns() + unit.work() <= Tuning.QUICK_TRACE_STEPS
                                && setUpNanos(unit) - usual <= Tuning.SLOW_TESTS_NANOS
                                && !unit.isLong()
                                && !unit.sharesObjects()
                                && !unit.failsOnProbes()
                                && !suite.setup().rules().integration()
                                && suite.tests().state().resources(unit).isEmpty();
                byUnit.merge(unit.name(), quick, Boolean::logicalAnd);
            }
        }
    }

    @Override
    public boolean test(String test) {
        String type = TestNames.classOf(test);
        return byUnit.getOrDefault(test, byUnit.getOrDefault(type, false))
                && byClass.computeIfAbsent(type.replace('.', '/'), this::isPlain);
    }

    private static long setUpNanos(TestUnit unit) {
        return unit.nanosAlone() - unit.nanos();
    }

    private boolean isPlain(String name) {
        ClassNode type = outline(name);
        if (type == null) {
            return PLAIN.matcher(name).matches();
        }
        Stream<String> outer =
                Stream.ofNullable(CompiledClass.nesting(type))
                        .flatMap(inner -> Stream.ofNullable(inner.outerName));
        return Stream.ofNullable(type.visibleAnnotations)
                        .flatMap(List::stream)
                        .allMatch(annotation -> PLAIN.matcher(annotation.desc).matches())
                && Stream.concat(
                                Stream.of(type.superName),
                                type.interfaces.stream().filter(each -> outline(each) != null))
                        .allMatch(this::isPlain)
                && outer.allMatch(this::isPlain);
    }

    private @Nullable ClassNode outline(String name) {
        for (Path root : roots) {
            Path file = root.resolve(name + ".class");
            if (Files.isRegularFile(file)) {
                ClassNode type = new ClassNode();
                try {
                    new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                return type;
            }
        }
        return null;
    }
}
