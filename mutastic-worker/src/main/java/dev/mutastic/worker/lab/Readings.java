package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Observations;
import dev.mutastic.worker.protocol.Term;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the getter that best shows what a script's last call made or changed. A test can then
 * assert a value, where it would only assert that the call gives something or does not throw.
 */
final class Readings {
    private static final int DEEPEST = 2;
    private static final int MOST_CALLS = 60;

    // What a reading is worth.
    private static final int ANY = 1;
    private static final int NOT_A_DEFAULT = 3;
    private static final int PASSED_EARLIER = 5;
    private static final int PASSED_LAST = 7;
    private static final int NAMED_ALIKE = 5;
    private static final int DEPRECATED = -2;

    /** A value that is written as numbers alone, such as 1/2 or 1.2.0. */
    private static final Pattern NOTATION = Pattern.compile("[^\\p{L}=\\[{(:]{1,30}");

    private static final Pattern FIELDS = Pattern.compile("[=\\[{]");

    private final ScriptRun run;
    private final Getters getters;
    private final int length;
    private final Set<String> passed = new HashSet<>();
    private final Set<String> passedLast = new HashSet<>();
    private final Set<String> topic;
    private @Nullable List<Call> best;
    private int bestWorth;

    private Readings(List<Call> script, ScriptRun run, Getters getters) {
        this.run = run;
        this.getters = getters;
        this.length = script.size();
        Call last = script.get(length - 1);
        script.forEach(call -> addKeys(call.arguments, passed));
        addKeys(last.arguments, passedLast);
        this.topic = wordsOf(last.name);
        // The class's own name is in many of its methods' names.
        topic.removeAll(wordsOf(last.owner + " " + last.result()));
    }

    private static void addKeys(List<Term> terms, Set<String> keys) {
        for (Term term : terms) {
            keys.add(keyOf(term));
            addKeys(term.elements, keys);
        }
    }

    /** A getter may give as an int what was passed as a long. */
    private static String keyOf(Term term) {
        return term.kind == Term.Kind.LITERAL ? String.valueOf(term.value()) : Spelling.key(term);
    }

    /** Whether the mutant throws or gives null, and today's outcome is no value to assert. */
    static boolean couldSayMore(Observations.One seen) {
        Ending mutated = seen.withMutant;
        boolean vague =
                seen.today.kind == Ending.Kind.COMPLETED
                        || (seen.today.kind == Ending.Kind.RETURNED
                                && seen.today.value.kind == Term.Kind.RESULT
                                && givesItsReceiver(seen));
        return vague
                && (mutated.kind == Ending.Kind.THREW
                        || (mutated.kind == Ending.Kind.RETURNED
                                && mutated.value.kind == Term.Kind.NULL));
    }

    /** Any other object of the script is one that the test gave, and may expect back. */
    private static boolean givesItsReceiver(Observations.One seen) {
        Term receiver = seen.telling.get(seen.telling.size() - 1).receiver;
        return receiver != null
                && receiver.kind == Term.Kind.RESULT
                && seen.telling
                        .get(seen.today.value.step)
                        .result()
                        .equals(seen.telling.get(receiver.step).result());
    }

    /** The script with getters after it; null if none says anything. The run is one of it. */
    static @Nullable List<Call> after(List<Call> script, ScriptRun run, Getters getters) {
        Readings readings = new Readings(script, run, getters);
        Call last = script.get(script.size() - 1);
        boolean made = run.last().kind == Ending.Kind.COMPLETED && !last.result().equals("V");
        // Of an object that was there before, only what the call was given, or is named after,
        // shows its work.
        readings.bestWorth = made ? 0 : PASSED_EARLIER;
        int step = script.size() - 1;
        if (!last.result().equals("V")) {
            readings.read(script, step, step);
        } else if (last.receiver != null && last.receiver.kind == Term.Kind.RESULT) {
            readings.read(script, last.receiver.step, last.receiver.step);
        }
        return readings.best;
    }

    /** The object is the result of {@code step}, and the run keeps it at {@code slot}. */
    private void read(List<Call> script, int step, int slot) {
        Object value = run.results.get(slot);
        if (value == null) {
            return;
        }
        Class<?> declared = run.side.type(script.get(step).result());
        for (Call call : getters.of(value, declared, Term.result(slot))) {
            if (run.results.size() > length + MOST_CALLS || !isPublic(call)) {
                continue;
            }
            Ending ending = run.perform(call);
            List<Call> longer = new ArrayList<>(script);
            longer.add(PairedWalk.on(call, Term.result(step)));
            int depth = longer.size() - length;
            if (ending.kind == Ending.Kind.RETURNED
                    && worth(call, ending) - depth + 1 > bestWorth) {
                best = longer;
                bestWorth = worth(call, ending) - depth + 1;
            } else if (ending.kind == Ending.Kind.COMPLETED && depth < DEEPEST) {
                read(longer, longer.size() - 1, run.results.size() - 1);
            }
        }
    }

    private int worth(Call getter, Ending ending) {
        Term term = ending.value;
        String key = keyOf(term);
        // Text with an identity hash in it tells nothing apart.
        if (term.kind == Term.Kind.RESULT
                || !Endings.tellApart(ending, Ending.of(Ending.Kind.COMPLETED))) {
            return 0;
        }
        boolean usual =
                term.kind == Term.Kind.LITERAL
                        ? String.valueOf(term.value()).matches("true|false|0|0\\.0|")
                        : term.kind != Term.Kind.CONSTANT && term.elements.isEmpty();
        boolean alike = !Collections.disjoint(wordsOf(getter.name), topic);
        if (getter.name.equals("toString") && FIELDS.matcher(key).find()) {
            return ANY;
        }
        int worth = getter.name.equals("toString") ? NOT_A_DEFAULT - 1 : NOT_A_DEFAULT;
        if (getter.name.equals("toString")
                && NOTATION.matcher(key).matches()
                && hasEquals(getter)) {
            // It shows the whole of a value, where a getter shows a part.
            worth = PASSED_LAST + 1;
        } else if (passedLast.contains(key) && (alike || !usual)) {
            // Of several arguments, a long one is most likely the one at an edge.
            worth =
                    PASSED_LAST
                            + (term.kind == Term.Kind.LITERAL ? Math.min(2, key.length() / 9) : 0);
        } else if (!usual
                && term.kind == Term.Kind.LITERAL
                && passedLast.stream().anyMatch(text -> isWordOf(key, text))) {
            worth = PASSED_LAST - 1;
        } else if (usual) {
            worth = ANY;
        } else if (passed.contains(key)) {
            worth = PASSED_EARLIER;
        }
        boolean deprecated =
                methodsOf(getter).anyMatch(it -> it.isAnnotationPresent(Deprecated.class));
        return Math.max(ANY, worth + (alike ? NAMED_ALIKE : 0) + (deprecated ? DEPRECATED : 0));
    }

    /** As a number is of the text that it was parsed from. */
    private static boolean isWordOf(String value, String text) {
        return Arrays.asList(text.split("\\W+")).contains(value);
    }

    private boolean hasEquals(Call call) {
        return Arrays.stream(run.side.type(call.owner).getMethods())
                .anyMatch(
                        it ->
                                it.getName().equals("equals")
                                        && !Spelling.isLibrary(it.getDeclaringClass()));
    }

    private boolean isPublic(Call call) {
        return Modifier.isPublic(run.side.type(call.owner).getModifiers())
                && (call.name.equals("toString") || methodsOf(call).findAny().isPresent());
    }

    private Stream<Method> methodsOf(Call call) {
        return Arrays.stream(run.side.type(call.owner).getMethods())
                .filter(method -> method.getName().equals(call.name));
    }

    private static Set<String> wordsOf(String name) {
        return Arrays.stream(name.split("(?=[A-Z])|\\W"))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !word.matches(".?|get|set|is|has|with|to|of"))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
