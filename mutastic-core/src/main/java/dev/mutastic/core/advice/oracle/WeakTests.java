package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.advice.oracle.Assertions.Role;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.OracleGraph.Quality;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the tests that check nothing or only constants, and assertions that cannot fail. */
public final class WeakTests {
    /** What is wrong at a line of the class that declares a test. */
    public record Weakness(CompiledClass owner, int line, String message) {}

    private final Program program;
    private final Assertions assertions;
    private final Grader grader;
    private final boolean allowNone;

    WeakTests(
            Program program,
            InlinedConstants constants,
            boolean assertionsEnabled,
            OracleSettings settings) {
        this.program = program;
        this.assertions = new Assertions(settings.assertionMethods());
        Slicer slicer = new Slicer(program, new KnownLibraries(), false);
        this.grader = new Grader(slicer, assertions, assertionsEnabled, constants);
        this.allowNone = settings.allowNoOracleTests();
    }

    /** Grades only the tests that the wanted classes declare. */
    public static List<Weakness> of(
            ModuleLayout layout,
            List<TestSetup> setups,
            OracleSettings settings,
            Predicate<CompiledClass> wanted) {
        List<CompiledClass> main = CompiledClasses.read(layout.classes());
        Program program = new Program(main, CompiledClasses.read(layout.testClasses()));
        WeakTests weak =
                new WeakTests(
                        program,
                        new InlinedConstants(
                                main, layout.testSourceRoots(), layout.sourceEncoding()),
                        setups.stream().anyMatch(TestSetup::enableAssertions),
                        settings);
        return TestFinder.all(program, setups).stream()
                .filter(test -> test.code().hasBody() && wanted.test(start(test).owner()))
                .flatMap(test -> weak.in(test).stream())
                .distinct()
                .toList();
    }

    List<Weakness> in(TestMethod test) {
        if (!grader.canRead(test)) {
            return List.of();
        }
        List<LiveAssertion> live = grader.checksOf(test);
        Site start = start(test);
        String name = start.method().name;
        List<Weakness> found = new ArrayList<>();
        Quality quality = grader.qualityOf(List.of(test), live);
        if (quality == Quality.CONSTANT) {
            found.add(at(start, name + " checks only constants (CONSTANT)"));
        } else if (quality == Quality.NONE && !allowNone) {
            found.add(at(start, name + " has no assertion that can fail (NONE)"));
        }
        // By line, as a compiler may copy an assertion to places that are never reached.
        Set<Integer> liveLines =
                live.stream()
                        .map(LiveAssertion::site)
                        .filter(site -> site.owner().equals(start.owner()))
                        .map(Site::line)
                        .collect(Collectors.toSet());
        for (AbstractInsnNode instruction : start.method().instructions) {
            Site site = start.at(instruction);
            if (instruction instanceof MethodInsnNode call
                    && asserts(site, call)
                    && !liveLines.contains(site.line())) {
                found.add(at(site, "A dead assertion in " + name + ": it cannot fail the test"));
            }
        }
        return found;
    }

    private boolean asserts(Site site, MethodInsnNode call) {
        Role role = assertions.roleOf(program.asDeclared(call));
        return role == Role.CHECK
                || role == Role.FAIL
                || role == Role.VERIFY
                || (role == Role.SUBJECT
                        && call.name.equals("assertThat")
                        && ProjectMethod.of(site).takers(call).isEmpty());
    }

    private static Site start(TestMethod test) {
        return test.code().at(Instructions.real(test.code().method().instructions.getFirst()));
    }

    private static Weakness at(Site site, String message) {
        return new Weakness(site.owner(), Math.max(0, site.line()), message);
    }
}
