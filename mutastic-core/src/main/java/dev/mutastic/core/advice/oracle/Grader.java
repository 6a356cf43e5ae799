package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.advice.oracle.LiveAssertion.Form;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.OracleGraph.Quality;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Puts together the assertions that can fail one test. */
record Grader(LiveAssertions checks, Slicer slicer, InlinedConstants constants) {
    Grader(
            Slicer slicer,
            Assertions assertions,
            boolean assertionsEnabled,
            InlinedConstants constants) {
        this(new LiveAssertions(slicer, assertions, assertionsEnabled), slicer, constants);
    }

    List<LiveAssertion> checksOf(TestMethod test) {
        List<LiveAssertion> all = new ArrayList<>(checks.in(test.code()));
        if (test.returnsVerdict()) {
            all.addAll(verdicts(test.code()));
        }
        test.after().forEach(method -> all.addAll(checks.in(method)));
        int reported = test.reportsSoftly() ? all.size() : -1;
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).form() == Form.REPORT) {
                boolean encloses =
                        all.get(i).site().instruction() instanceof MethodInsnNode call
                                && call.name.equals("assertSoftly");
                reported = Math.max(reported, encloses ? all.size() : i);
            }
        }
        List<LiveAssertion> live = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            LiveAssertion check = all.get(i);
            if (check.form() != Form.REPORT && (check.form() != Form.DEFERRED || i < reported)) {
                ValueOrigin origin = check.origin().given(parameter -> ValueOrigin.COMPUTED);
                live.add(
                        check.with(
                                origin.computed() || !constants.isNamedAt(check.site())
                                        ? origin
                                        : origin.plus(ValueOrigin.COMPUTED)));
            }
        }
        if (test.expected() != null && test.code().hasBody()) {
            live.add(expectation(test.code()));
        }
        return live;
    }

    /** Overloads share a name, and so count as one test. */
    Quality qualityOf(List<TestMethod> overloads, List<LiveAssertion> found) {
        if (found.stream().anyMatch(check -> check.origin().computed())) {
            return Quality.STRONG;
        } else if (!overloads.stream().allMatch(this::canRead)) {
            return Quality.UNKNOWN;
        }
        return found.isEmpty() ? Quality.NONE : Quality.CONSTANT;
    }

    /** Other languages have ways to call and to assert that the class file does not show. */
    boolean canRead(TestMethod test) {
        Program program = slicer.program();
        if (!program.hasTestsInOtherLanguage()) {
            return true;
        }
        List<Site> code =
                Stream.concat(Stream.of(test.code()), test.after().stream())
                        .flatMap(method -> Instructions.in(method.method()).map(method::at))
                        .toList();
        return Stream.concat(
                        code.stream().map(Site::owner), new ReachableCode(slicer, code).classes())
                .noneMatch(type -> type.isInOtherLanguage() && program.isTest(type.node().name));
    }

    /** A property of jqwik fails by returning false. */
    private List<LiveAssertion> verdicts(ProjectMethod code) {
        return Instructions.in(code.method())
                .filter(at -> Instructions.returnsValue(at.getOpcode()))
                .map(code::at)
                .map(
                        site ->
                                new LiveAssertion(
                                        site,
                                        Form.PLAIN,
                                        slicer.operand(site, 0).plus(slicer.guards(site))))
                .toList();
    }

    private LiveAssertion expectation(ProjectMethod code) {
        ValueOrigin origin = ValueOrigin.PASSED_IN;
        for (AbstractInsnNode instruction : code.method().instructions) {
            if (instruction instanceof MethodInsnNode) {
                origin = origin.plus(slicer.of(code.at(instruction)));
            }
        }
        return new LiveAssertion(
                code.at(code.method().instructions.getFirst()), Form.PLAIN, origin);
    }
}
