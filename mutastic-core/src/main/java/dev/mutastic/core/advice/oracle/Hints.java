package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.OracleGraph.Determinism;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Holds a mutant against the assertions of the tests that run it. Where it cannot tell, it says
 * nothing.
 */
final class Hints {
    /** What one assertion may depend on. */
    private record Watch(ReachableCode reach, Determinism tag) {}

    private record Watched(
            ReachableCode everything, List<Watch> assertions, boolean checksEnding) {}

    private final Slicer wide;
    private final Grader generous;
    private final Grader grader;
    private final DeterminismFinder tagger;
    private final UnusedResults results;
    private final Map<TestMethod, Watched> watched = new HashMap<>();
    private final Map<TestMethod, Boolean> readable = new HashMap<>();

    Hints(Slicer wide, Grader generous, Grader grader, DeterminismFinder tagger) {
        this.wide = wide;
        this.generous = generous;
        this.grader = grader;
        this.tagger = tagger;
        this.results = new UnusedResults(wide.program());
    }

    Optional<String> of(Mutant mutant, List<TestMethod> tests) {
        List<Site> sites = mutant.copies().stream().map(Mutant.Copy::site).toList();
        boolean wholeMethod = mutant.wording().change() instanceof SourceChange.EmptyMethod;
        Determinism varying = null;
        for (TestMethod test : tests) {
            if (!readable.computeIfAbsent(test, grader::canRead)) {
                return Optional.empty();
            }
            Watched seen = watched.computeIfAbsent(test, this::watch);
            if (!seen.checksEnding()
                    && sites.stream()
                            .allMatch(
                                    site ->
                                            results.areDropped(
                                                    site, wholeMethod, seen.everything()))) {
                continue;
            }
            for (Watch assertion : seen.assertions()) {
                for (Site site : sites) {
                    // The test runs it by a way that no call shows: an initialiser, or reflection.
                    if (!seen.everything().runs(ProjectMethod.of(site))) {
                        return Optional.empty();
                    } else if (depends(assertion.reach(), site)) {
                        if (assertion.tag() == Determinism.PURE
                                || assertion.tag() == Determinism.UNKNOWN) {
                            return Optional.empty();
                        }
                        varying = varying == null ? assertion.tag() : varying.or(assertion.tag());
                    }
                }
            }
        }
        return Optional.of(
                varying == null
                        ? "%s at line %d.".formatted(Oracles.UNWATCHED, mutant.site().line())
                        : "The assertion that depends on it is nondeterministic (%s), so its result may vary from run to run."
                                .formatted(EventJson.nameOf(varying)));
    }

    private boolean depends(ReachableCode assertion, Site site) {
        if (!assertion.runs(ProjectMethod.of(site))) {
            return false;
        }
        Set<String> fields = onlyFieldsFedBy(site);
        if (fields.isEmpty() || assertion.isOpaque()) {
            return true;
        }
        Program program = wide.program();
        return fields.stream()
                .flatMap(field -> program.accesses(field).stream())
                .filter(access -> !Slicer.isWrite(access.instruction()))
                .filter(
                        read ->
                                assertion.runs(ProjectMethod.of(read))
                                        || program.isTest(ProjectMethod.of(read)))
                // A counter is read in order to be written, which shows it to nobody.
                .anyMatch(read -> !fields.equals(onlyFieldsFedBy(read)));
    }

    /** The project's fields that a value ends in; none if it goes anywhere else too. */
    private Set<String> onlyFieldsFedBy(Site site) {
        Set<String> fields = new HashSet<>();
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(site.instruction()));
        while (!open.isEmpty()) {
            AbstractInsnNode at = open.pop();
            if (at instanceof FieldInsnNode field
                    && Slicer.isWrite(field)
                    && wide.program().has(field.owner)) {
                fields.add(wide.program().keyOf(field));
            } else if (Slicer.isWrite(at)
                    || (at.getOpcode() > Opcodes.DCMPG
                            && !(at == site.instruction() && at instanceof FieldInsnNode))) {
                return Set.of();
            } else if (seen.add(at)) {
                open.addAll(site.flow().users(at));
            }
        }
        return fields;
    }

    private Watched watch(TestMethod test) {
        ReachableCode everything =
                new ReachableCode(
                        wide,
                        Stream.of(List.of(test.code()), test.around(), test.after())
                                .flatMap(List::stream)
                                .flatMap(
                                        code ->
                                                Stream.of(code.method().instructions.toArray())
                                                        .map(code::at))
                                .toList());
        Map<Site, Determinism> tags = new HashMap<>();
        grader.checksOf(test).stream()
                .filter(check -> check.origin().computed())
                .forEach(check -> tags.put(check.site(), tagger.of(check.origin())));
        List<Watch> assertions = new ArrayList<>();
        for (LiveAssertion check : generous.checksOf(test)) {
            Determinism tag = tags.get(check.site());
            if (tag != null) {
                assertions.add(new Watch(reachOf(check, everything), tag));
            }
        }
        return new Watched(
                everything,
                assertions,
                test.expected() != null
                        || grader.checksOf(test).stream().anyMatch(Hints::checksEnding));
    }

    /** A call whose result is dropped may still be checked for what it throws. */
    private static boolean checksEnding(LiveAssertion check) {
        return check.form() == LiveAssertion.Form.FAILS
                || (check.site().instruction() instanceof MethodInsnNode call
                        && (call.name.startsWith("expect")
                                || Assertions.plain(call.name) == Assertions.Role.OUTCOME));
    }

    private ReachableCode reachOf(LiveAssertion check, ReachableCode everything) {
        Set<Site> uses = new HashSet<>(check.origin().uses());
        // A fixture's objects may be linked in any way.
        if (check.origin().fromCaller()
                || everything.isOpaque()
                || uses.stream()
                        .anyMatch(
                                use ->
                                        use.instruction() instanceof FieldInsnNode field
                                                && wide.program().isTest(field.owner))) {
            return everything;
        }
        ReachableCode own = new ReachableCode(wide, uses);
        return own.meets(everything) ? everything : own;
    }
}
