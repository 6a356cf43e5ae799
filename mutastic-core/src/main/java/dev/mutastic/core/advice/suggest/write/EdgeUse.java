package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.events.Suggestion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Type;

/**
 * How a test shows that one of its arguments is at, or next to, a value that the source names.
 *
 * @param offset how far above the value the argument is
 * @param spelled the arguments that are written by name
 * @param named with the comment and the declaration that open the test, if any
 */
record EdgeUse(
        FoundScript.Edge edge,
        int offset,
        Map<ScriptBody.Place, Expression> spelled,
        Suggestion.Named named) {

    static Optional<EdgeUse> of(
            FoundScript finding, Subject subject, Language language, VariableNames locals) {
        FoundScript.Edge edge = finding.edge();
        if (edge == null) {
            return Optional.empty();
        }
        List<ScriptStep> steps = finding.difference().script().steps();
        // A field gets its value from an earlier call, whose argument is not the one at the edge.
        List<ScriptBody.Place> setting =
                edge.constant() ? List.of() : places(steps, edge.value(), 0);
        Optional<ScriptBody.Place> setter = setting.stream().findFirst();
        for (int offset : new int[] {0, 1, -1}) {
            Optional<ScriptBody.Place> place =
                    places(steps, edge.value(), offset).stream()
                            .filter(
                                    each ->
                                            each.step() == subject.index()
                                                    && !isChance(
                                                            edge, each, finding, subject, language))
                            .findFirst();
            if (place.isPresent()) {
                Optional<ScriptBody.Place> earlier =
                        setter.filter(each -> each.step() < subject.index());
                return Optional.of(
                        write(edge, offset, place.get(), earlier, steps, language, locals));
            }
        }
        return Optional.empty();
    }

    /** A small number may be passed for another parameter than the one that is compared. */
    private static boolean isChance(
            FoundScript.Edge edge,
            ScriptBody.Place place,
            FoundScript finding,
            Subject subject,
            Language language) {
        return edge.value() instanceof Number number
                && Math.abs(number.doubleValue()) <= 2
                && subject.step().name().equals(finding.mutant().site().method().name)
                && language.scope()
                        .types()
                        .callee(subject.step())
                        .map(Callee::parameterNames)
                        .filter(
                                names ->
                                        !names.isEmpty()
                                                && !subject.compared()
                                                        .contains(names.get(place.argument())))
                        .isPresent();
    }

    /** The condition in the test's name. */
    String words() {
        return (offset == 0 ? "at " : offset > 0 ? "above " : "below ")
                + Identifiers.words(edge.name());
    }

    /** The lines that open the test. */
    List<String> opening() {
        List<String> lines = new ArrayList<>();
        // A constant's name says enough.
        if (!named.note().isEmpty() && spelled.isEmpty()) {
            lines.add("// " + named.note());
        }
        if (named.local() != null) {
            lines.add(named.local());
        }
        return lines;
    }

    private static EdgeUse write(
            FoundScript.Edge edge,
            int offset,
            ScriptBody.Place place,
            Optional<ScriptBody.Place> setter,
            List<ScriptStep> steps,
            Language language,
            VariableNames locals) {
        Type owner = Type.getObjectType(edge.owner().replace('.', '/'));
        String ownerName = language.scope().types().classes().simpleName(owner.getInternalName());
        Expression value = language.literal(edge.value());
        SourceType type = value.type();
        // Arithmetic on a smaller type gives an int, which the parameter would not take.
        boolean sameType =
                SourceType.ofLiteral(literalAt(steps, place)).equals(type)
                        && (offset == 0
                                || edge.value() instanceof Integer
                                || edge.value() instanceof Long);
        String meaning =
                edge.constant()
                        ? "%s (%s.%1$s = %s)".formatted(edge.name(), ownerName, value.text())
                        : "%s = %s (%s's field)".formatted(edge.name(), value.text(), ownerName);
        String note = "%s is %s's %s".formatted(value.text(), ownerName, edge.name());
        String local = null;
        Map<ScriptBody.Place, Expression> spelled = new HashMap<>();
        boolean usable =
                edge.constant()
                        && language.scope()
                                .access()
                                .field(owner, edge.name())
                                .filter(field -> field.desc.equals(type.erased().getDescriptor()))
                                .isPresent();
        if (sameType && usable) {
            String name = language.constant(new Value.Constant(owner, edge.name(), type.erased()));
            spelled.put(place, moved(name, offset, type));
            note = edge.name() + " = " + value.text();
        } else if (sameType
                && setter.isPresent()
                && literalAt(steps, setter.get()).equals(edge.value())) {
            String name = locals.named(edge.name());
            spelled.put(setter.get(), moved(name, 0, type));
            spelled.put(place, moved(name, offset, type));
            local = language.declaration(type, name, value.text());
            note = "";
        }
        return new EdgeUse(
                edge, offset, spelled, new Suggestion.Named(edge.name(), note, local, meaning));
    }

    private static Expression moved(String name, int offset, SourceType type) {
        String step = offset == 0 ? "" : offset > 0 ? " + 1" : " - 1";
        return new Expression(name + step, type, offset != 0, false);
    }

    private static Object literalAt(List<ScriptStep> steps, ScriptBody.Place place) {
        return ((Value.Literal) steps.get(place.step()).arguments().get(place.argument())).value();
    }

    private static List<ScriptBody.Place> places(List<ScriptStep> steps, Object edge, int offset) {
        List<ScriptBody.Place> places = new ArrayList<>();
        for (int step = 0; step < steps.size(); step++) {
            List<Value> arguments = steps.get(step).arguments();
            for (int i = 0; i < arguments.size(); i++) {
                if (arguments.get(i) instanceof Value.Literal literal
                        && isAt(literal.value(), edge, offset)) {
                    places.add(new ScriptBody.Place(step, i));
                }
            }
        }
        return places;
    }

    private static boolean isAt(Object argument, Object edge, int offset) {
        return Literals.isWhole(argument) && Literals.isWhole(edge)
                ? ((Number) argument).longValue() - ((Number) edge).longValue() == offset
                : offset == 0 && argument.equals(edge);
    }
}
