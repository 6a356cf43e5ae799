package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** The scripts that differ from one in a single, chosen way. */
final class NearbyScripts {
    static final Pattern DIGITS = Pattern.compile("\\d+");
    static final int MOST_NUMBERS_IN_TEXT = 2;
    private static final Pattern FIRST_PART = Pattern.compile("\\w+\\W(?=\\w)");
    private static final int MOST_EXTREMES = 16;
    private static final int MOST_CONSTANTS = 6;
    private static final int LONGEST_GROUP = 20;
    private static final int LONGEST_BUFFER = 256;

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

    /**
     * With one value replaced by a constant of the mutated method, which may open the next branch.
     */
    static List<Script> withConstants(Script script, NearbyConstants nearby) {
        return changing(
                script,
                value -> {
                    if (!(value instanceof Literal literal) || literal.value() instanceof Boolean) {
                        return List.of();
                    }
                    Stream<Value> constants =
                            literal.value() instanceof String
                                    ? nearby.strings().stream().map(Literal::new)
                                    : nearby.numbers().stream()
                                            .map(
                                                    number ->
                                                            Numbers.as(
                                                                    Numbers.typeOf(literal),
                                                                    number));
                    return constants.distinct().limit(MOST_CONSTANTS).toList();
                });
    }

    /** With one argument of its last calls at what checks of arguments look for. */
    static List<Script> atExtremes(Script script) {
        List<Script> found = new ArrayList<>();
        for (int step = script.steps().size() - 1;
                step >= 0 && found.size() < MOST_EXTREMES;
                step--) {
            ScriptStep call = script.steps().get(step);
            Type[] parameters = Type.getArgumentTypes(call.descriptor());
            for (int i = 0; i < parameters.length; i++) {
                for (Value value : extremes(call.arguments().get(i), parameters[i])) {
                    found.add(Scripts.withArgument(script, step, i, value));
                }
            }
        }
        return found;
    }

    /** Null, empty, zero and the like, for a parameter that was given this value. */
    static List<Value> extremes(Value value, Type type) {
        List<Value> found = new ArrayList<>();
        List<Value> elements = Scripts.elements(value);
        if (value instanceof Literal literal && literal.value() instanceof Boolean flag) {
            found.add(new Literal(!flag));
        } else if (value instanceof Literal literal && literal.value() instanceof String) {
            found.add(new Literal(""));
        } else if (value instanceof Literal literal) {
            Stream.of(0, -1, 1)
                    .forEach(each -> found.add(Numbers.as(Numbers.typeOf(literal), each)));
        } else if (!elements.isEmpty()) {
            found.add(Scripts.withElements(value, List.of()));
            Type element =
                    value instanceof Value.ArrayOf array
                            ? ScriptBuilder.elementOf(array.type())
                            : Hierarchy.OBJECT;
            extremes(elements.get(0), element)
                    .forEach(
                            each ->
                                    found.add(
                                            Scripts.withElements(
                                                    value, Scripts.with(elements, 0, each))));
        }
        if (Hierarchy.isReference(type)) {
            found.add(Value.NULL);
        }
        return found;
    }

    /**
     * With the last call given its own receiver, a second object that is built alike, and one that
     * is built with one call less or one value changed: what equals, compareTo and the like tell
     * apart.
     */
    static List<Script> withTwins(Script script) {
        ScriptStep last = script.last();
        int built = script.steps().size() - 1;
        Type[] parameters = Type.getArgumentTypes(last.descriptor());
        if (!(last.receiver() instanceof ResultOf receiver)
                || parameters.length != 1
                || !(last.arguments().get(0) instanceof ResultOf || last.name().equals("equals"))) {
            return List.of();
        }
        Script bare =
                Scripts.withoutUnused(
                        Scripts.withArgument(script, built, 0, Value.NULL),
                        step -> step.receiver() == null);
        if (bare.steps().size() < script.steps().size()) {
            return withTwins(
                    Scripts.withArgument(
                            bare,
                            bare.steps().size() - 1,
                            0,
                            Objects.requireNonNull(bare.last().receiver())));
        }
        Script head = Scripts.head(script, built);
        List<Script> found =
                new ArrayList<>(List.of(Scripts.withArgument(script, built, 0, receiver)));
        List<Script> twins = new ArrayList<>(List.of(head));
        if (receiver.step() < built - 1) {
            twins.add(Scripts.head(head, built - 1));
        }
        twins.addAll(atExtremes(head));
        for (Script twin : twins) {
            List<ScriptStep> steps = new ArrayList<>(head.steps());
            twin.steps()
                    .forEach(
                            step ->
                                    steps.add(
                                            Scripts.mapLeaves(
                                                    step, Scripts.renumbering(i -> i + built))));
            steps.add(Scripts.withArgument(last, 0, new ResultOf(receiver.step() + built)));
            found.add(new Script(steps, script.origin()));
        }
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

    static List<Value> atEdges(Value value, Set<Number> edges, List<Number> sizes) {
        List<Value> found = new ArrayList<>();
        if (Scripts.isGroup(value)) {
            List<Value> elements = new ArrayList<>(Scripts.elements(value));
            if (elements.isEmpty() && value instanceof Value.ArrayOf array) {
                Type element = ScriptBuilder.elementOf(array.type());
                elements.add(Hierarchy.isReference(element) ? Value.NULL : Numbers.as(element, 0));
            }
            for (Number size : isMap(value) || elements.isEmpty() ? List.<Number>of() : sizes) {
                if (size.longValue() >= 0
                        && size.longValue()
                                <= (TextInputs.textOf(value).isPresent()
                                        ? LONGEST_BUFFER
                                        : LONGEST_GROUP)) {
                    found.add(
                            Scripts.withElements(
                                    value,
                                    IntStream.range(0, size.intValue())
                                            .mapToObj(i -> elements.get(i % elements.size()))
                                            .toList()));
                }
            }
            TextInputs.textOf(value).stream()
                    .flatMap(text -> withNumbersAt(text, sizes))
                    .forEach(each -> found.add(0, TextInputs.like(value, each)));
        } else if (value instanceof Literal literal && literal.value() instanceof String text) {
            Stream.concat(
                            Stream.of(
                                    "",
                                    " " + text + " ",
                                    InventedLiterals.flipCase(text),
                                    text.replaceAll("[,:;=/()\\[\\]{}]", " $0 ")),
                            sizes.stream().flatMap(size -> ofLength(text, size.intValue())))
                    .filter(each -> !each.equals(text))
                    .forEach(each -> found.add(new Literal(each)));
            withNumbersAt(text, sizes).forEach(each -> found.add(new Literal(each)));
        } else if (value instanceof Literal literal) {
            edges.forEach(edge -> found.add(Numbers.as(Numbers.typeOf(literal), edge)));
        }
        return found;
    }

    /** With a longer end; and with more parts, as each part may have a limit of its own. */
    static Stream<String> ofLength(String text, int length) {
        Matcher part = FIRST_PART.matcher(text);
        return length > 2 * text.length() && part.lookingAt()
                ? Stream.of(
                        resized(text, length), InventedLiterals.resize(text, length, 0, part.end()))
                : Stream.of(resized(text, length));
    }

    static String resized(String text, int length) {
        return InventedLiterals.resize(text, length, Math.max(0, text.length() - 1), text.length());
    }

    /** With null for a result that the last call is given, as that may be null in disguise. */
    static List<Script> withNullForObject(Script script) {
        List<Value> arguments = script.last().arguments();
        return IntStream.range(0, arguments.size())
                .filter(
                        i ->
                                arguments.get(i) instanceof ResultOf result
                                        && !script.steps().get(result.step()).constructs())
                .mapToObj(
                        i -> Scripts.withArgument(script, script.steps().size() - 1, i, Value.NULL))
                .map(changed -> Scripts.withoutUnused(changed, step -> true))
                .toList();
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
        String data = Scripts.isGroup(value) ? TextInputs.textOf(value).orElse("") : "";
        if (data.length() > LONGEST_GROUP) {
            shortened(data).forEach(each -> found.add(TextInputs.like(value, each)));
        } else if (Scripts.isGroup(value)) {
            int width = isMap(value) ? 2 : 1;
            int size = Scripts.elements(value).size();
            for (int i = 0; i + width <= Math.min(size, 20); i += width) {
                List<Value> rest = new ArrayList<>(Scripts.elements(value));
                rest.subList(i, i + width).clear();
                found.add(Scripts.withElements(value, rest));
            }
        } else if (value instanceof Literal literal && literal.value() instanceof String text) {
            Stream.of("a", "b", "abc").forEach(plain -> found.add(new Literal(plain)));
            shortened(text).forEach(each -> found.add(new Literal(each)));
        } else if (value instanceof Literal literal) {
            Stream.concat(nearby.edges().stream(), Stream.of(1, 2, 10, 100, (int) 'a'))
                    .forEach(plain -> found.add(Numbers.as(Numbers.typeOf(literal), plain)));
        }
        return found;
    }

    /** Without a half, or a quarter, and so on down to a sixteenth. */
    private static Stream<String> shortened(String text) {
        List<String> found = new ArrayList<>();
        for (int cut = text.length() / 2; cut >= Math.max(1, text.length() / 16); cut /= 2) {
            for (int at = 0; at + cut <= text.length(); at += cut) {
                found.add(text.substring(0, at) + text.substring(at + cut));
            }
        }
        return found.stream();
    }

    private static boolean isMap(Value value) {
        return value instanceof CollectionOf of && of.kind() == CollectionOf.Kind.MAP;
    }

    /** Later steps first, so that a receiver stays as a test built it. */
    static List<Script> changing(Script script, Function<Value, List<Value>> options) {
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
