package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.InputRange;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.mutants.bytecode.Methods;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** How far a call's arguments are from those that a person would pass. Less is better. */
final class ArgumentOddness {
    private static final int NULL = 180;

    /** Beyond this, that a test passed the value is no excuse. */
    private static final int LONG_LITERAL = 60;

    /** Tests that pass more different numbers than this to one parameter compute them. */
    private static final int WRITTEN_BY_HAND = 24;

    /** Equal arguments hide a mix-up of the two. */
    private static final int REPEATED = 6;

    /** A text or an array of this length is there for its length. */
    static final int LONG_VALUE = 20;

    static final int SHORTEST_TEXT = 4;
    private static final int ARBITRARY_SIZE = 8;

    private static final Pattern SPECIAL =
            Pattern.compile("(?i)(^|_)(ZERO|EMPTY|NULL|NAN|INF|INFINITY|M(IN|AX)_VALUE)($|_)");

    private final SearchMaterial material;
    private final TextOddness texts;

    /** Scripts that are rated together share most of their steps. */
    private final Map<ScriptStep, Integer> known = new HashMap<>();

    ArgumentOddness(SearchMaterial material) {
        this.material = material;
        this.texts = new TextOddness(material);
    }

    int of(ScriptStep step) {
        return known.computeIfAbsent(step, this::rate);
    }

    private int rate(ScriptStep step) {
        List<Value> arguments = step.arguments();
        boolean date =
                !material.types().inProject(step.owner().getInternalName())
                        && JdkRecipes.takesDate(step);
        int oddness =
                slice(material.types(), step).filter(InputRange::isOutside).isPresent() ? NULL : 0;
        oddness += ofCase(step.receiver());
        for (int i = 0; i < arguments.size(); i++) {
            Value value = arguments.get(i);
            oddness += isOfArbitrarySize(value) ? ARBITRARY_SIZE : 0;
            if (value instanceof Literal literal && literal.value() instanceof Boolean flag) {
                // A setter shows its work with true. Among several arguments, a flag is best off.
                oddness += flag == (arguments.size() > 1) ? 3 : 0;
            } else if (date && i == 0) {
                oddness += value.equals(new Literal(2020)) ? 0 : LONG_LITERAL;
            } else if (value instanceof Value.Constant constant) {
                oddness +=
                        ofCase(value)
                                + (material.all().argumentsOf(step, i).contains(value)
                                        ? 0
                                        : ofConstant(constant, step));
            } else {
                Set<Value> passed = material.all().argumentsOf(step, i);
                int own = of(value, step, i);
                boolean usual =
                        value instanceof Value.ArrayOf array
                                ? passed.contains(value)
                                        && array.type().getDescriptor().length() == 2
                                        && !array.elements().isEmpty()
                                        && (array.elements().size() < LONG_VALUE || isText(array))
                                : own < LONG_LITERAL && isUsual(value, passed);
                oddness += usual ? own / (Scripts.isGroup(value) ? 4 : 8) : own;
                oddness += passed.contains(value) || !step.constructs() ? 0 : 4;
                oddness += value instanceof Literal && arguments.indexOf(value) < i ? REPEATED : 0;
                Number before = i == 0 ? null : Numbers.in(arguments.get(i - 1));
                Number number = Numbers.in(value);
                oddness +=
                        before != null
                                        && number != null
                                        && number.doubleValue() < before.doubleValue()
                                ? 1
                                : 0;
                // It needs a cast, if the method has an overload for its type.
                oddness +=
                        (value instanceof Literal || value instanceof Value.ArrayOf)
                                        && Type.getArgumentTypes(step.descriptor())[i].equals(
                                                Hierarchy.OBJECT)
                                ? (number == null ? 10 : 14)
                                : 0;
            }
        }
        return oddness;
    }

    static Optional<InputRange> slice(Hierarchy types, ScriptStep step) {
        return step.arguments().size() < 3
                ? Optional.empty()
                : types.resolve(step).stream()
                        .flatMap(
                                member ->
                                        InputRange.in(step, Methods.parameterNames(member.method()))
                                                .stream())
                        .findFirst();
    }

    /**
     * Whether it is long and uniform, and neither at nor just past a number of the mutated code.
     */
    private boolean isOfArbitrarySize(Value value) {
        int size = InputRange.sizeOf(value);
        return size >= LONG_VALUE
                && PlainerValues.isUniform(value)
                && material.nearby().numbers().stream()
                        .noneMatch(it -> size == it.longValue() || size == it.longValue() + 1);
    }

    private static boolean isText(Value.ArrayOf array) {
        return TextInputs.textOf(array)
                .filter(text -> text.matches("(?s).*\\p{Lower}{3}.*"))
                .isPresent();
    }

    /** A number or a character that a test passed is natural, unless it is a special case. */
    private static boolean isUsual(Value value, Set<Value> passed) {
        if (!(value instanceof Literal literal) || !passed.contains(value)) {
            return false;
        }
        return literal.value() instanceof Number number
                ? number.doubleValue() > 0
                        && Double.isFinite(number.doubleValue())
                        && (digits(number) == 1
                                || (digits(number) < 5 && passed.size() <= WRITTEN_BY_HAND))
                : literal.value() instanceof Character letter && !Character.isWhitespace(letter);
    }

    /** Another class's constant of a JDK type, such as its table of bits, is there by chance. */
    private int ofConstant(Value.Constant constant, ScriptStep step) {
        Hierarchy types = material.types();
        boolean foreign =
                types.inProject(constant.owner().getInternalName())
                        && !types.inProject(constant.type().getInternalName())
                        && !constant.owner().equals(step.owner());
        return foreign ? NULL + 20 : 4;
    }

    /** A constant that stands for a special case is best kept for the tests of that case. */
    static int ofCase(@Nullable Value value) {
        return value instanceof Value.Constant constant && SPECIAL.matcher(constant.name()).find()
                ? 20
                : 0;
    }

    private int of(Value value, ScriptStep step, int index) {
        if (Scripts.isGroup(value)) {
            List<Value> elements = Scripts.elements(value);
            String text =
                    elements.size() < SHORTEST_TEXT ? "" : TextInputs.textOf(value).orElse("");
            // An array of zeros is written by its length, and one that holds a text as that text.
            if (text.matches("\\x00+")) {
                return LONG_LITERAL + elements.size() / 4;
            } else if (text.matches("[\\p{Print}\\s]+")) {
                return LONG_VALUE + texts.of(text, step, index);
            }
            return elements.isEmpty()
                    ? 25
                    : elements.stream().mapToInt(each -> 10 + of(each, step, index)).sum()
                            + (elements.size() > 1 && PlainerValues.isUniform(value)
                                    ? REPEATED
                                    : 0);
        }
        if (value instanceof Value.ClassLiteral
                && Type.getArgumentTypes(step.descriptor())[index].equals(Hierarchy.OBJECT)) {
            return LONG_LITERAL;
        } else if (value instanceof Value.ClassLiteral named) {
            return material.nearby().classes().contains(named.type())
                            || material.near().argumentsOf(step, index).contains(value)
                    ? 0
                    : 10;
        }
        if (!(value instanceof Literal literal) || literal.value() instanceof Boolean) {
            return value instanceof Value.Null ? NULL : 0;
        }
        if (literal.value() instanceof Number number) {
            return Math.min(number.toString().length(), 12)
                    + 4 * digits(number)
                    + (number.doubleValue() > 0 ? 0 : 12);
        }
        return literal.value() instanceof Character letter
                ? 8 + TextOddness.ofCharacter(letter)
                : texts.of(literal.value().toString(), step, index);
    }

    /** Those that are not just zeros at either end. */
    private static int digits(Number number) {
        return Double.isFinite(number.doubleValue())
                ? new BigDecimal(number.toString()).stripTrailingZeros().precision()
                : 4;
    }
}
