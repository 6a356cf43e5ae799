package dev.mutastic.core.mutants.equivalent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.reference.MutatedClasses;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.testing.LoadedSnippet;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** In random methods, a mutant that is proven equivalent does as the original on edge inputs. */
class EquivalencePropertyTest {
    private static final int METHODS = 8;
    private static final int[] INTS = {
        0, 1, -1, 2, 7, 9, 255, Integer.MAX_VALUE, Integer.MIN_VALUE
    };
    private static final long[] LONGS = {
        0, 1, -1, Integer.MAX_VALUE, Long.MAX_VALUE, Long.MIN_VALUE
    };
    private static final double[] DOUBLES = {
        0, -0.0, 1, -1, 0.5, -0.5, 7.25, Double.NaN, Double.NEGATIVE_INFINITY
    };
    private static final String[] STRINGS = {null, "", "a", "ab", "ba"};

    @Property(tries = 6, seed = "11", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void noInputTellsAnEquivalentMutantFromTheOriginal(@ForAll long seed) throws Exception {
        String source = new RandomMethods(seed).next(METHODS);
        Snippet snippet = Snippet.compile(source);
        Map<String, List<String>> expected = new HashMap<>();
        LoadedSnippet original = snippet.load();
        int proven = 0;
        for (Mutant mutant : snippet.mutantsWithProofs("all")) {
            Skip skip = mutant.skip();
            String method = mutant.site().method().name;
            if (skip != null && skip.kind() == SkipKind.EQUIVALENT && method.startsWith("m")) {
                if (!expected.containsKey(method)) {
                    expected.put(method, outcomes(original, method));
                }
                assertThat(outcomes(mutated(mutant), method))
                        .withFailMessage(
                                () ->
                                        "%s at %d: %s%n%s"
                                                .formatted(
                                                        mutant.applied(),
                                                        mutant.site().index(),
                                                        skip.reason(),
                                                        source.lines()
                                                                .toList()
                                                                .get(mutant.site().line() - 1)))
                        .isEqualTo(expected.get(method));
                proven++;
            }
        }
        assertThat(proven).isPositive();
    }

    private static LoadedSnippet mutated(Mutant mutant) {
        Path file = mutant.site().owner().file();
        byte[] bytes = MutatedClasses.of(mutant).get(file);
        return new LoadedSnippet(List.of(new CompiledClass(file, bytes)), List.of());
    }

    /** All that a caller could see, for each input. */
    private static List<String> outcomes(LoadedSnippet code, String name) throws Exception {
        Class<?> type = code.loadClass("P");
        Method method =
                type.getDeclaredMethod(
                        name,
                        int.class,
                        int.class,
                        long.class,
                        double.class,
                        String.class,
                        int[].class,
                        List.class);
        Field[] state = {
            type.getDeclaredField("field"),
            type.getDeclaredField("fuel"),
            type.getDeclaredField("seen")
        };
        method.setAccessible(true);
        Field.setAccessible(state, true);
        Random random = new Random(0);
        List<String> outcomes = new ArrayList<>();
        for (int a : INTS) {
            for (int b : INTS) {
                int[] all =
                        random.ints(random.nextInt(4), 0, INTS.length).map(i -> INTS[i]).toArray();
                StringBuilder seen = new StringBuilder();
                state[0].set(null, INTS[random.nextInt(INTS.length)]);
                state[1].set(null, 12);
                state[2].set(null, seen);
                Object result;
                try {
                    result =
                            method.invoke(
                                    null,
                                    a,
                                    b,
                                    LONGS[random.nextInt(LONGS.length)],
                                    DOUBLES[random.nextInt(DOUBLES.length)],
                                    STRINGS[random.nextInt(STRINGS.length)],
                                    all,
                                    Collections.nCopies(random.nextInt(3), ""));
                } catch (InvocationTargetException e) {
                    result = e.getCause().getClass();
                }
                outcomes.add(result + " " + seen + state[0].get(null) + Arrays.toString(all));
            }
        }
        return outcomes;
    }
}
