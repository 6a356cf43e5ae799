package dev.mutastic.core.advice.why;

import dev.mutastic.core.advice.oracle.Strictness;
import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.advice.trace.TraceChange;
import dev.mutastic.core.advice.trace.TracePlace;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.Why;
import dev.mutastic.events.Why.Cause;
import dev.mutastic.worker.protocol.TestTrace;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.LineNumberNode;

/** Finds what a mutant changed within a test's reach, and how the test let it pass. */
record Gaps(FieldReaders getters, TestCode tests) {
    List<Why> in(Trace trace) {
        List<Why> gaps = new ArrayList<>();
        trace.received()
                .forEach(
                        received ->
                                gaps.add(
                                        of(trace, received)
                                                .withGap(
                                                        gapIn(
                                                                trace,
                                                                Objects.requireNonNullElse(
                                                                                received
                                                                                        .checkedAt(),
                                                                                received.change()
                                                                                        .place())
                                                                        .inWords()))));
        trace.fields()
                .forEach(
                        field ->
                                of(trace, field)
                                        .ifPresent(
                                                why ->
                                                        gaps.add(
                                                                why.withGap(
                                                                        gapIn(
                                                                                trace,
                                                                                field.change()
                                                                                        .subject())))));
        trace.callsOut()
                .forEach(
                        call ->
                                gaps.add(
                                        ofCall(trace, call).withGap(gapIn(trace, call.subject()))));
        return gaps;
    }

    /**
     * A field that ends up different, out of this test's reach. If the code read it and nothing
     * else changed, there is nothing to assert yet.
     */
    static Optional<Why> unreadField(Trace trace) {
        return trace.fields().stream()
                .filter(field -> !field.readAfterwards())
                .findFirst()
                .map(
                        field ->
                                new Why(
                                        Cause.UNOBSERVED_SIDE_EFFECT,
                                        "%s, but nothing reads it afterwards in %s."
                                                .formatted(
                                                        Phrases.of(field.change()),
                                                        Phrases.test(trace)),
                                        "Go on to a call that uses `%s`, and assert its result."
                                                .formatted(field.name())));
    }

    /** What the mutant keeps from being stored in an object that a test could have asked for. */
    Optional<Why> lostWrite(Trace trace) {
        for (Trace.Field field : trace.fields()) {
            Optional<String> getter = getters.of(field);
            if (getter.isPresent()) {
                return Optional.of(
                        new Why(
                                        Cause.UNOBSERVED_SIDE_EFFECT,
                                        "%s, but no assertion depends on that."
                                                .formatted(Phrases.of(field.change())),
                                        "Assert what `%s.%s` gives."
                                                .formatted(field.type(), getter.get()))
                                .withGap(gapIn(trace, field.change().subject())));
            }
        }
        return Optional.empty();
    }

    /** A result of the mutated method that is lost in its callers, though a test could call it. */
    static Optional<Why> lostResult(Site site, Trace trace) {
        return Optional.ofNullable(trace.firstValue())
                .filter(first -> first.kind() == TestTrace.Kind.RETURN)
                .filter(first -> first.today() != null && first.withMutant() != null)
                .filter(first -> canBeCalled(site) && isIn(site, first.place()))
                .map(
                        first ->
                                new Why(
                                                Cause.EXECUTED_BUT_UNOBSERVED,
                                                "%s, but that makes no difference to its caller in %s."
                                                        .formatted(
                                                                Phrases.of(first),
                                                                Phrases.test(trace)),
                                                "Call `%s` from a test, and assert its result."
                                                        .formatted(first.subject()))
                                        .withGap(gapIn(trace, first.subject())));
    }

    /** No test can name an anonymous, local or private class. */
    private static boolean canBeCalled(Site site) {
        InnerClassNode nesting = CompiledClass.nesting(site.owner().node());
        return FieldReaders.isOpen(site.method())
                && (nesting == null
                        || (nesting.outerName != null && !Modifier.isPrivate(nesting.access)));
    }

    private static String gapIn(Trace trace, String unchecked) {
        return trace.test() + ": " + unchecked;
    }

    /** The line tells overloads apart. */
    static boolean isIn(Site site, TracePlace place) {
        return place.className().equals(site.owner().name())
                && place.method().equals(site.method().name)
                && Arrays.stream(site.method().instructions.toArray())
                        .anyMatch(
                                at ->
                                        at instanceof LineNumberNode line
                                                && line.line == place.line());
    }

    private Why of(Trace trace, Trace.Received received) {
        TraceChange change = received.change();
        TracePlace check = received.checkedAt();
        boolean thrown = change.kind() == TestTrace.Kind.THROW;
        if (check == null && thrown && change.today() != null && change.withMutant() != null) {
            return new Why(
                    Cause.NOT_ASSERTED_VALUE,
                    "%s, and %s accepts either.".formatted(Phrases.of(change), Phrases.test(trace)),
                    "Assert the exact class and message of what the call at %s throws."
                            .formatted(change.place().inWords()));
        } else if (check == null) {
            return new Why(
                    Cause.EXECUTED_BUT_UNOBSERVED,
                    "%s, but %s does not check %s."
                            .formatted(
                                    Phrases.of(change),
                                    Phrases.test(trace),
                                    thrown ? "how the call ends" : "the result"),
                    "Assert the outcome of the call at " + change.place().inWords() + ".");
        }
        return new Why(
                Cause.NOT_ASSERTED_VALUE,
                "%s, and %s checks only %s."
                        .formatted(Phrases.of(change), Phrases.test(trace), tests.quote(check)),
                "Assert the %s at %s."
                        .formatted(
                                thrown ? "exception's exact class and message" : "exact value",
                                check.inWords()));
    }

    private Optional<Why> of(Trace trace, Trace.Field field) {
        String change = Phrases.of(field.change());
        String test = Phrases.test(trace);
        Optional<String> getter = field.heldByTest() ? getters.of(field) : Optional.empty();
        String target = "`%s.%s` in %s.".formatted(field.type(), getter.orElse(field.name()), test);
        if (field.check() != Strictness.NONE && field.readAfterwards()) {
            return Optional.of(
                    new Why(
                            Cause.NOT_ASSERTED_VALUE,
                            "%s, and %s checks that only loosely.".formatted(change, test),
                            "Assert the exact value of " + target));
        } else if (getter.isEmpty()) {
            return Optional.empty();
        } else if (!field.assertedSiblings().isEmpty()) {
            return Optional.of(
                    new Why(
                            Cause.PARTIAL_OBJECT_ASSERT,
                            "%s. %s checks %s, but not `%s`."
                                    .formatted(
                                            change,
                                            test,
                                            Phrases.names(field.assertedSiblings()),
                                            field.name()),
                            "Also assert " + target));
        }
        return Optional.of(
                new Why(
                        Cause.UNOBSERVED_SIDE_EFFECT,
                        "%s, but %s never looks at it.".formatted(change, test),
                        "Assert " + target));
    }

    private static Why ofCall(Trace trace, TraceChange call) {
        return new Why(
                Cause.UNOBSERVED_SIDE_EFFECT,
                "%s, but %s does not check that call."
                        .formatted(Phrases.of(call), Phrases.test(trace)),
                "In %s, check what `%s` is given.".formatted(Phrases.test(trace), call.subject()));
    }
}
