package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.advice.oracle.LiveAssertion.Form;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds the live assertions of a method, and of the helpers and lambdas that it runs. */
final class LiveAssertions {
    private final Program program;
    private final Slicer slicer;
    private final CallChecks calls;
    private final boolean assertionsEnabled;
    private final Map<ProjectMethod, List<LiveAssertion>> known = new HashMap<>();

    LiveAssertions(Slicer slicer, Assertions assertions, boolean assertionsEnabled) {
        this.program = slicer.program();
        this.slicer = slicer;
        this.calls = new CallChecks(slicer, assertions);
        this.assertionsEnabled = assertionsEnabled;
    }

    /** In the order of the code, each once. */
    List<LiveAssertion> in(ProjectMethod code) {
        List<LiveAssertion> checks = known.putIfAbsent(code, List.of());
        if (checks != null || !code.hasBody()) {
            return Objects.requireNonNullElse(checks, List.of());
        }
        Map<Site, LiveAssertion> found = new LinkedHashMap<>();
        Paths paths = new Paths(code, assertionsEnabled);
        for (AbstractInsnNode instruction : code.method().instructions) {
            Site site = code.at(instruction);
            for (LiveAssertion check :
                    paths.reaches(instruction) ? at(site, paths) : List.<LiveAssertion>of()) {
                if (check.form() == Form.REPORT) {
                    found.remove(check.site());
                }
                if (check.form() == Form.DEFERRED || !(runsHere(site) && Handlers.swallow(site))) {
                    found.merge(
                            check.site(),
                            check.form() == Form.FAILS
                                    ? check.with(check.origin().plus(slicer.guards(site)))
                                    : check,
                            (first, again) -> first.with(first.origin().plus(again.origin())));
                }
            }
        }
        checks = List.copyOf(found.values());
        known.put(code, checks);
        return checks;
    }

    /** A lambda that is stored runs wherever it is called, perhaps outside the try block. */
    private static boolean runsHere(Site site) {
        return site.instruction() instanceof MethodInsnNode
                || site.flow().users(site.instruction()).stream()
                        .allMatch(MethodInsnNode.class::isInstance);
    }

    private List<LiveAssertion> at(Site site, Paths paths) {
        AbstractInsnNode instruction = site.instruction();
        MethodInsnNode call = Program.callOf(instruction);
        String dynamic = GroovyCalls.nameAt(site);
        if (dynamic != null) {
            return calls.byName(site, dynamic)
                    .map(List::of)
                    .orElseGet(() -> inHelpersNamed(site, dynamic));
        } else if (call != null) {
            if (call != instruction && ProjectMethod.of(site).takers(instruction).isEmpty()) {
                return List.of();
            }
            Optional<LiveAssertion> check = calls.of(site, call, paths);
            return check.map(List::of).orElseGet(() -> inHelpers(site, call));
        } else if (instruction.getOpcode() == Opcodes.NEW) {
            return inCallbacks(site, ((TypeInsnNode) instruction).desc);
        } else if (instruction instanceof FieldInsnNode field
                && field.name.equals("INSTANCE")
                && site.opcode() == Opcodes.GETSTATIC) {
            // Kotlin keeps one object of a lambda that captures nothing.
            return inCallbacks(site, field.owner);
        }
        return instruction.getOpcode() == Opcodes.ATHROW ? thrown(site) : List.of();
    }

    private List<LiveAssertion> inHelpers(Site site, MethodInsnNode call) {
        boolean lambda = call != site.instruction();
        int given = site.flow().operands(site.instruction()).size();
        Map<Integer, ValueOrigin> arguments = new HashMap<>();
        Function<Integer, ValueOrigin> argument =
                index ->
                        arguments.computeIfAbsent(
                                index,
                                key ->
                                        key < given
                                                ? slicer.operand(site, key)
                                                : ValueOrigin.PASSED_IN);
        return program.targets(call).stream()
                .filter(program::isTest)
                .flatMap(helper -> in(helper).stream())
                .map(check -> check.with(check.origin().given(argument)))
                .map(check -> lambda ? calledBack(check) : check)
                .toList();
    }

    private List<LiveAssertion> inHelpersNamed(Site site, String name) {
        return ProjectMethod.allIn(program.lineage(site.owner().node().name)).stream()
                .filter(helper -> helper.method().name.equals(name) && program.isTest(helper))
                .flatMap(helper -> in(helper).stream())
                .map(
                        check ->
                                check.with(
                                        check.origin().given(index -> calls.dynamicOperands(site))))
                .toList();
    }

    /** The methods of an anonymous class or of a fake, which the code under test may call. */
    private List<LiveAssertion> inCallbacks(Site site, String name) {
        if (!program.isTest(name)
                || ProjectMethod.of(site).takers(site.instruction()).stream()
                        .allMatch(
                                taker ->
                                        site.opcode() == Opcodes.NEW
                                                && taker instanceof MethodInsnNode call
                                                && call.name.equals("<init>")
                                                && call.owner.equals(name))) {
            return List.of();
        }
        List<CompiledClass> line = program.lineage(name);
        Stream<ProjectMethod> methods =
                line.stream().allMatch(type -> program.isTest(type.node().name))
                        ? program.callbacks(name).stream()
                        : ProjectMethod.allIn(line).stream()
                                .filter(code -> Program.isOverridable(code.method()));
        // An object of a test class or of an assertion class only does what the test asks of it.
        return KnownLibraries.asserts(program.foreignBase(name))
                ? List.of()
                : methods.filter(program::isTest)
                        .flatMap(method -> in(method).stream())
                        .map(
                                check ->
                                        check.with(
                                                check.origin()
                                                        .given(index -> ValueOrigin.PASSED_IN)))
                        .map(LiveAssertions::calledBack)
                        .toList();
    }

    /** To fail in a callback is to check that it is never called. */
    private static LiveAssertion calledBack(LiveAssertion check) {
        return check.form() == Form.FAILS
                ? check.with(check.origin().plus(ValueOrigin.PASSED_IN))
                : check;
    }

    private List<LiveAssertion> thrown(Site site) {
        LiveAssertion fails = new LiveAssertion(site, Form.FAILS, ValueOrigin.CONSTANT);
        if (site.flow().alwaysTakes(site.instruction(), this::makesFailure)) {
            return List.of(fails);
        }
        // Any other exception is a check if the test itself throws it on a condition.
        boolean conditional =
                site.method().tryCatchBlocks.isEmpty()
                        && !Methods.isLambda(site.method())
                        && site.owner().node().outerClass == null
                        && site.flow()
                                .alwaysTakes(
                                        site.instruction(),
                                        maker ->
                                                maker instanceof TypeInsnNode made
                                                        && !made.desc.matches(
                                                                "kotlin/.*|.*(Match|Skip|Abort|Assum).*"))
                        && !slicer.guards(site).isConstant();
        return conditional ? List.of(fails) : List.of();
    }

    /** Kotest's inlined {@code shouldThrow} throws what {@code failure(...)} returns. */
    private boolean makesFailure(AbstractInsnNode maker) {
        String type =
                maker instanceof TypeInsnNode made
                        ? made.desc
                        : maker instanceof MethodInsnNode call
                                ? Type.getReturnType(call.desc).getInternalName()
                                : null;
        return type != null && Handlers.isFailure(program.foreignBase(type));
    }
}
