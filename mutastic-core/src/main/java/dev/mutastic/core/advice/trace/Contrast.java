package dev.mutastic.core.advice.trace;

import dev.mutastic.core.advice.oracle.Strictness;
import dev.mutastic.worker.protocol.TestTrace;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sums up how a test's trace with a mutant differs from its usual one. */
final class Contrast {
    private static final int MOST_ENTRIES = 8;

    private final Sites sites;
    private final TestTrace today;
    private final TestTrace mutated;

    Contrast(Sites sites, TestTrace today, TestTrace mutated) {
        this.sites = sites;
        this.today = today;
        this.mutated = mutated;
    }

    Trace of(String test) {
        Divergence divergence =
                new Divergence(
                        TraceEvent.all(today.events, today, sites),
                        TraceEvent.all(mutated.events, mutated, sites),
                        today.cutShort || mutated.cutShort);
        List<TraceChange> callsOut = callsOut();
        List<Trace.Received> received =
                Stream.of(results(), assertions(), callsOut.stream().flatMap(this::verified))
                        .flatMap(Function.identity())
                        .limit(MOST_ENTRIES)
                        .toList();
        Set<String> listed = new HashSet<>();
        List<Trace.Field> fields =
                new FinalState(sites, today, mutated)
                        .differences(divergence.shared()).stream()
                                .filter(
                                        field ->
                                                listed.add(
                                                        field.change().subject()
                                                                + field.heldByTest()))
                                .limit(MOST_ENTRIES)
                                .toList();
        return new Trace(
                test,
                Trace.Outcome.CHANGED,
                divergence.firstValue().or(divergence::firstRead).orElse(null),
                divergence.firstBranch().orElse(null),
                received,
                fields,
                callsOut,
                Strictness.values()[today.strictest]);
    }

    /** The first result that differs, of each call that the test's source makes. */
    private Stream<Trace.Received> results() {
        Map<Integer, List<TestTrace.Receipt>> others =
                bySite(mutated.receipts, receipt -> receipt.site);
        return bySite(today.receipts, receipt -> receipt.site).entrySet().stream()
                .flatMap(
                        call -> {
                            List<TestTrace.Receipt> usual = call.getValue();
                            List<TestTrace.Receipt> other =
                                    others.getOrDefault(call.getKey(), List.of());
                            return IntStream.range(0, Math.min(usual.size(), other.size()))
                                    .filter(
                                            i ->
                                                    usual.get(i).value != other.get(i).value
                                                            || usual.get(i).threw
                                                                    != other.get(i).threw)
                                    .limit(1)
                                    .mapToObj(i -> received(usual.get(i), other.get(i)));
                        });
    }

    private Trace.Received received(TestTrace.Receipt was, TestTrace.Receipt now) {
        Sites.Site site = sites.site(was.site);
        TestTrace.Kind kind = was.threw || now.threw ? TestTrace.Kind.THROW : TestTrace.Kind.RETURN;
        Strictness check = Strictness.values()[was.check];
        TracePlace checkedAt =
                was.checkedAt < 0 ? site.checkedAt() : sites.site(was.checkedAt).place();
        TraceEvent before = TraceEvent.of(kind, site, was.value, today);
        TraceEvent after = TraceEvent.of(kind, site, now.value, mutated);
        return new Trace.Received(
                now.threw && !was.threw
                        ? after.isNew()
                        : before.becomes(was.threw && !now.threw ? null : after),
                check,
                check == Strictness.NONE ? null : checkedAt);
    }

    /** Whatever it is called, an assertion that passes on two values holds neither exactly. */
    private Stream<Trace.Received> assertions() {
        return firstOfEach(today.assertions, mutated.assertions, TraceEvent::site)
                .filter(change -> change.today() != null && change.withMutant() != null)
                .map(change -> new Trace.Received(change, Strictness.LOOSE, change.place()));
    }

    /** A call to a mock that the test verifies, but whose arguments it lets pass. */
    private Stream<Trace.Received> verified(TraceChange call) {
        return TraceEvent.all(today.assertions, today, sites).stream()
                .map(TraceEvent::site)
                .filter(check -> call.today() != null && call.withMutant() != null)
                .filter(check -> call.subject().endsWith("." + check.subject()))
                .limit(1)
                .map(check -> new Trace.Received(call, Strictness.LOOSE, check.place()));
    }

    private List<TraceChange> callsOut() {
        return firstOfEach(today.callsOut, mutated.callsOut, event -> event.site().subject())
                .limit(MOST_ENTRIES)
                .toList();
    }

    private Stream<TraceChange> firstOfEach(
            int[] usualNumbers, int[] otherNumbers, Function<TraceEvent, Object> key) {
        Map<Object, List<TraceEvent>> usual =
                bySite(TraceEvent.all(usualNumbers, today, sites), key);
        Map<Object, List<TraceEvent>> other =
                bySite(TraceEvent.all(otherNumbers, mutated, sites), key);
        return Stream.concat(usual.keySet().stream(), other.keySet().stream())
                .distinct()
                .flatMap(
                        each ->
                                first(
                                        usual.getOrDefault(each, List.of()),
                                        other.getOrDefault(each, List.of()))
                                        .stream());
    }

    private static Optional<TraceChange> first(List<TraceEvent> usual, List<TraceEvent> other) {
        for (int i = 0; i < Math.max(usual.size(), other.size()); i++) {
            if (i == usual.size()) {
                return Optional.of(other.get(i).isNew());
            } else if (i == other.size() || usual.get(i).code() != other.get(i).code()) {
                return Optional.of(usual.get(i).becomes(i == other.size() ? null : other.get(i)));
            }
        }
        return Optional.empty();
    }

    private static <K, T> Map<K, List<T>> bySite(List<T> items, Function<T, K> key) {
        return items.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
