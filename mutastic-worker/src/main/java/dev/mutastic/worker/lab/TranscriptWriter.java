package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.StateHash;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Term;
import dev.mutastic.worker.protocol.Transcript;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes down the calls of one recording, within bounds, and knows which call made which object. */
final class TranscriptWriter {
    private static final int MOST_ENTRIES = 40_000;
    private static final int MOST_OF_A_TEST = 1_000;
    private static final int MOST_OF_A_SITE = 100;
    private static final int MOST_INPUTS = 20;
    private static final int MOST_GIVERS = 2;
    private static final Pattern QUESTION = Pattern.compile("(get|is|has|to)[A-Z].*|size|length");

    /** A call that has begun. One that throws never ends. */
    static final class Open {
        final Transcript.Entry entry = new Transcript.Entry();
        final Map<Object, Long> states = new IdentityHashMap<>();
        int index;
        @Nullable Object receiver;
    }

    final Transcript transcript = new Transcript();

    private final Map<Object, Term> known = new IdentityHashMap<>();

    /** The object that gave each result. A change to a message's headers changes the message. */
    private final Map<Object, Object> givers = new IdentityHashMap<>();

    private final Map<String, Integer> callsOfTest = new HashMap<>();
    private final Map<Integer, Integer> callsOfSite = new HashMap<>();
    private final Spelling spelling = new Spelling(this::other);
    private final JdkValues jdk = new JdkValues(this::add, spelling);
    private final MockCalls mocks = new MockCalls();
    private String test = "";

    /** The test has read a clock or randomness, so its later calls differ from run to run. */
    private boolean varies;

    private @Nullable Open open;

    void enter(String name) {
        settle();
        test = name;
        varies = false;
        takeProbes();
        callsOfSite.clear();
    }

    /** Null if the call is not taken down. {@code call} lacks its receiver and arguments. */
    @Nullable Open begin(
            int site, Call call, @Nullable Object receiver, @Nullable Object[] arguments) {
        settle();
        varies |= !test.isEmpty() && !takeProbes().marks.isEmpty();
        if (varies
                || (receiver != null
                        && !known.containsKey(receiver)
                        && !(receiver instanceof Enum))) {
            return null;
        }
        if (transcript.entries.size() >= MOST_ENTRIES
                || callsOfSite.merge(site, 1, Integer::sum) > MOST_OF_A_SITE
                || (!test.isEmpty() && callsOfTest.merge(test, 1, Integer::sum) > MOST_OF_A_TEST)) {
            return null;
        }
        Open next = new Open();
        if (receiver != null) {
            call.receiver = spell(receiver, next);
            if (call.receiver == null) {
                return null;
            }
            next.receiver = receiver;
            Object giver = QUESTION.matcher(call.name).matches() ? null : givers.get(receiver);
            for (int i = 0; giver != null && i < MOST_GIVERS; i++, giver = givers.get(giver)) {
                spell(giver, next);
            }
        }
        for (Object argument : arguments) {
            Term term = spell(argument, next);
            if (term == null && !isStandIn(argument)) {
                return null;
            }
            call.arguments.add(term == null ? new Term() : term);
        }
        LibraryObjects.enter(call);
        next.entry.call = call;
        next.entry.test = test;
        next.index = transcript.entries.size();
        transcript.entries.add(next.entry);
        takeProbes();
        Statics.take();
        open = next;
        return next;
    }

    void end(Open call, @Nullable Object result) {
        // The main code may have called back into a test, whose own calls came between.
        open = open == null ? call : open;
        settle();
        call.entry.returned = true;
        call.states.forEach(
                (object, state) -> {
                    Term term = known.get(object);
                    boolean changed =
                            isOfLibrary(object)
                                    ? !QUESTION.matcher(call.entry.call.name).matches()
                                    : StateHash.ofObject(object) != state;
                    if (term != null && changed) {
                        call.entry.changed.add(term.step);
                    }
                });
        if (result != null && !isValue(result)) {
            Term inner = known.putIfAbsent(result, Term.result(call.index));
            if (inner == null && call.receiver != null && !isOfLibrary(call.receiver)) {
                givers.put(result, call.receiver);
            } else if (inner != null
                    && inner.kind == Term.Kind.RESULT
                    && (inner.step > call.index
                            ? isConverter(call.entry.call, result)
                            : mayBeRecycled(result, call))) {
                known.put(result, Term.result(call.index));
            }
        }
    }

    void constant(Object value, Class<?> owner, String name) throws NoSuchFieldException {
        if (!isValue(value) && !known.containsKey(value)) {
            Field field = ClassesCopy.field(owner, name);
            if (Modifier.isFinal(field.getModifiers()) && !field.isSynthetic()) {
                known.put(
                        value,
                        Term.constant(
                                Descriptors.of(owner), name, Descriptors.of(field.getType())));
            }
        }
    }

    /** Notes what is in a field of the running test, if no script could make it. */
    void fixture(Object value, Class<?> owner, String name) throws ReflectiveOperationException {
        if (test.isEmpty() || isValue(value) || known.containsKey(value)) {
            return;
        }
        Class<?> running = Class.forName(test.split("#", 2)[0], false, owner.getClassLoader());
        Class<?> type = value.getClass();
        if (owner.isAssignableFrom(running)) {
            Field field = ClassesCopy.field(owner, name);
            if (TestFixture.isMocked(field)
                    || mocks.isMock(value)
                    || (type.getClassLoader() == owner.getClassLoader() && isStandIn(value))) {
                known.put(
                        value,
                        Term.constant(
                                Descriptors.of(running), name, Descriptors.of(field.getType())));
            }
        }
    }

    void passed(String parameter, long value) {
        List<Long> values = transcript.inputs.computeIfAbsent(parameter, key -> new ArrayList<>());
        if (values.size() < MOST_INPUTS && !values.contains(value)) {
            values.add(value);
        }
    }

    /** Credits the open call with what has run since it began. */
    private void settle() {
        if (open != null) {
            Probes.Taken taken = takeProbes();
            int[] pairs =
                    IntStream.concat(
                                    Arrays.stream(taken.hits), Arrays.stream(taken.initialiserHits))
                            .toArray();
            open.entry.probes =
                    IntStream.concat(
                                    Arrays.stream(open.entry.probes),
                                    IntStream.range(0, pairs.length / 2).map(i -> pairs[2 * i]))
                            .sorted()
                            .toArray();
            Statics.Taken statics = Statics.take();
            open.entry.usedFields = statics.read;
            open.entry.changedFields = statics.changed;
            open = null;
        }
    }

    private Probes.Taken takeProbes() {
        Probes.Taken taken = Probes.take(false);
        for (int i = 0; i < taken.initialiserHits.length; i += 2) {
            transcript.initialiserProbes.add(taken.initialiserHits[i]);
        }
        return taken;
    }

    private @Nullable Term spell(@Nullable Object value, Open call) {
        Term term = known.get(value);
        if (value != null && term != null && term.kind == Term.Kind.RESULT) {
            call.states.put(value, isOfLibrary(value) ? 0 : StateHash.ofObject(value));
        }
        return term != null ? term : spelling.of(value);
    }

    private @Nullable Term other(Object value) {
        Term term = known.get(value);
        return term != null ? term : jdk.of(value);
    }

    private Term add(Call call) {
        Transcript.Entry entry = new Transcript.Entry();
        entry.call = call;
        entry.returned = true;
        if (call.receiver != null) {
            entry.changed.add(call.receiver.step);
        }
        transcript.entries.add(entry);
        return Term.result(transcript.entries.size() - 1);
    }

    /**
     * Whether it calls a helper that any test may use to turn a text or a number into a library's
     * object, such as a buffer. That reads better than the calls inside it.
     */
    private static boolean isConverter(Call call, Object result) {
        return call.receiver == null
                && isOfLibrary(result)
                && !call.arguments.isEmpty()
                && call.arguments.stream().allMatch(term -> term.kind == Term.Kind.LITERAL)
                && Arrays.stream(
                                Descriptors.load(
                                                call.owner,
                                                Thread.currentThread().getContextClassLoader())
                                        .getDeclaredMethods())
                        .filter(method -> method.getName().equals(call.name))
                        .noneMatch(method -> Modifier.isPrivate(method.getModifiers()));
    }

    /**
     * A library's pool gives an old object out as a new one, at times that vary from run to run. So
     * such an object is known by the latest call that gave it and was not given it.
     */
    private static boolean mayBeRecycled(Object result, Open call) {
        return isOfLibrary(result) && !call.states.containsKey(result);
    }

    /** Its state is not hashed, as it may lead to all of its library's pools and caches. */
    private static boolean isOfLibrary(Object value) {
        return LibraryObjects.isOfLibrary(value.getClass().getName());
    }

    private static boolean isValue(Object value) {
        return Term.isLiteral(value) || value instanceof Enum || value instanceof Class;
    }

    /** A mock, a lambda or a test's own object, for which null may do. */
    private static boolean isStandIn(@Nullable Object value) {
        return value != null
                && value.getClass().getClassLoader() != null
                && !value.getClass().isArray()
                && !Effects.isMainClass(value.getClass().getName());
    }
}
