package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** The scripts that differ from one in a single, chosen way. */
final class NearbyScripts {
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final int MOST_NUMBERS_IN_TEXT = 2;

    private NearbyScripts() {}

    /** With one value moved to an edge: of the condition, or of another value in the script. */
    static List<Script> atEdges(Script script, NearbyConstants nearby) {
        Set<Number> edges = new LinkedHashSet<>(nearby.edges());
        Numbers.usedIn(script.steps()).stream()
                .limit(6)
                .forEach(used -> edges.addAll(Numbers.around(used)));
        List<Script> found = new ArrayList<>(withFractions(script));
        found.addAll(changing(script, value -> atEdges(value, edges, nearby.edges())));
        return found;
    }

    /** Where any number will do, tests tend to pass whole ones, which hide a lost fraction. */
    private static List<Script> withFractions(Script script) {
        int last = script.steps().size() - 1;
        Type[] parameters = Type.getArgumentTypes(script.last().descriptor());
        Script rising = script;
        Script falling = script;
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i].equals(Type.getType(Number.class))) {
                rising = Scripts.withArgument(rising, last, i, new Literal(1.25 + 0.25 * i));
                falling = Scripts.withArgument(falling, last, i, new Literal(1.5 - 0.25 * i));
            }
        }
        return rising.equals(script) ? List.of() : List.of(rising, falling);
    }

    /** The text with one of the last numbers that are written in it at an edge. */
    private static Stream<String> withNumbersAt(String text, List<Number> edges) {
        List<MatchResult> numbers = DIGITS.matcher(text).results().toList();
        return numbers.stream()
                .skip(Math.max(0, numbers.size() - MOST_NUMBERS_IN_TEXT))
                .flatMap(
                        number ->
                                edges.stream()
                                        .map(
                                                edge ->
                                                        text.substring(0, number.start())
                                                                + edge
                                                                + text.substring(number.end())));
    }

    private static List<Value> atEdges(Value value, Set<Number> edges, List<Number> sizes) {
        List<Value> found = new ArrayList<>();
        if (Scripts.isGroup(value)) {
            List<Value> elements = Scripts.elements(value);
            for (Number size : isMap(value) || elements.isEmpty() ? List.<Number>of() : sizes) {
                if (size.longValue() >= 0 && size.longValue() <= 20) {
                    found.add(
                            Scripts.withElements(
                                    value,
                                    IntStream.range(0, size.intValue())
                                            .mapToObj(i -> elements.get(i % elements.size()))
                                            .toList()));
                }
            }
        } else if (value instanceof Literal literal && literal.value() instanceof String text) {
            Stream.concat(
                            Stream.of("", " " + text + " ", InventedLiterals.flipCase(text)),
                            sizes.stream().map(size -> resized(text, size.intValue())))
                    .forEach(each -> found.add(new Literal(each)));
            withNumbersAt(text, sizes).forEach(each -> found.add(new Literal(each)));
        } else if (value instanceof Literal literal) {
            edges.forEach(edge -> found.add(Numbers.as(Numbers.typeOf(literal), edge)));
        }
        return found;
    }

    private static String resized(String text, int length) {
        return InventedLiterals.resize(text, length, Math.max(0, text.length() - 1), text.length());
    }

    /** With a step less, or one value plainer. */
    static List<Script> simpler(Script script, NearbyConstants nearby) {
        List<Script> found = new ArrayList<>();
        found.add(Scripts.withoutUnused(script, step -> true));
        found.add(Scripts.withoutUnused(script, step -> step.receiver() == null));
        for (int i = 0; i < script.steps().size(); i++) {
            found.add(Scripts.without(script, i));
        }
        found.addAll(changing(script, value -> simpler(value, nearby)));
        return found;
    }

    private static List<Value> simpler(Value value, NearbyConstants nearby) {
        List<Value> found = new ArrayList<>();
        if (Scripts.isGroup(value)) {
            int width = isMap(value) ? 2 : 1;
            int size = Scripts.elements(value).size();
            for (int i = 0; i + width <= Math.min(size, 20); i += width) {
                List<Value> rest = new ArrayList<>(Scripts.elements(value));
                rest.subList(i, i + width).clear();
                found.add(Scripts.withElements(value, rest));
            }
        } else if (value instanceof Literal literal && literal.value() instanceof String text) {
            Stream.of("a", "b", "abc").forEach(plain -> found.add(new Literal(plain)));
            for (int cut = text.length() / 2; cut >= Math.max(1, text.length() / 16); cut /= 2) {
                for (int at = 0; at + cut <= text.length(); at += cut) {
                    found.add(new Literal(text.substring(0, at) + text.substring(at + cut)));
                }
            }
        } else if (value instanceof Literal literal) {
            Stream.concat(nearby.edges().stream(), Stream.of(1, 2, 10, 100, (int) 'a'))
                    .forEach(plain -> found.add(Numbers.as(Numbers.typeOf(literal), plain)));
        }
        return found;
    }

    private static boolean isMap(Value value) {
        return value instanceof CollectionOf of && of.kind() == CollectionOf.Kind.MAP;
    }

    /** Later steps first, so that a receiver stays as a test built it. */
    private static List<Script> changing(Script script, Function<Value, List<Value>> options) {
        List<Script> found = new ArrayList<>();
        for (int step = script.steps().size() - 1; step >= 0; step--) {
            List<Value> arguments = script.steps().get(step).arguments();
            for (int i = 0; i < arguments.size(); i++) {
                for (Value value : within(arguments.get(i), options)) {
                    found.add(Scripts.withArgument(script, step, i, value));
                }
            }
        }
        return found;
    }

    private static List<Value> within(Value value, Function<Value, List<Value>> options) {
        List<Value> found = new ArrayList<>(options.apply(value));
        List<Value> elements = Scripts.elements(value);
        for (int i = 0; i < Math.min(elements.size(), 6); i++) {
            for (Value element : within(elements.get(i), options)) {
                found.add(Scripts.withElements(value, Scripts.with(elements, i, element)));
            }
        }
        return found;
    }
}
