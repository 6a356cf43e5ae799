package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * What must hold of the last call's result.
 *
 * @param expected null itself for the kinds that compare with nothing
 */
record Expectation(Kind kind, Expression actual, Expression expected) {
    private static final double DELTA = 1e-9;
    private static final float FLOAT_DELTA = 1e-5f;

    /** How many deltas apart two results must be for the delta to tell them apart safely. */
    private static final int MARGIN = 100;

    /** The ways to compare. */
    enum Kind {
        TRUE,
        FALSE,
        NULL,
        NOT_NULL,
        INSTANCE,
        SAME,
        NOT_SAME,
        EQUAL,
        NOT_EQUAL,
        CLOSE,
        NEGATIVE,
        POSITIVE
    }

    /** The check; none if the call must only end normally. */
    static Optional<Expectation> of(Difference difference, Checked body, Language language) {
        if (body.last().type().equals(SourceType.NULL)) {
            return Optional.empty();
        }
        Value mutated =
                difference.withMutant() instanceof StepOutcome.Returned other
                        ? other.value()
                        : null;
        if (OutcomeWords.givesItsConstant(difference)
                && difference.today() instanceof StepOutcome.Returned self) {
            return Optional.of(
                    new Expectation(
                            Kind.SAME, body.actual(), body.values().expected(self.value())));
        } else if (difference.today() instanceof StepOutcome.Returned today
                && canSpell(today.value(), language)) {
            return Optional.of(is(today.value(), mutated, body, language));
        }
        if (mutated == null || mutated instanceof Value.Null) {
            return Optional.of(
                    difference.script().steps().stream()
                            .reduce((earlier, later) -> later)
                            .filter(last -> !language.isKotlin())
                            .flatMap(language.scope().types()::callee)
                            .flatMap(Callee::madeClass)
                            .filter(language.scope().access()::allows)
                            .map(
                                    made ->
                                            new Expectation(
                                                    Kind.INSTANCE,
                                                    body.actual(),
                                                    Expression.of(
                                                            language.classLiteral(made),
                                                            SourceType.OBJECT)))
                            .orElseGet(
                                    () ->
                                            new Expectation(
                                                    Kind.NOT_NULL,
                                                    body.actual(),
                                                    Expression.NULL)));
        }
        Expression actual = body.actual();
        Expression other = language.boxed(body.values().expected(mutated));
        boolean byIdentity = mutated instanceof Value.ResultOf && !other.type().isJdkValue();
        return Optional.of(
                new Expectation(byIdentity ? Kind.NOT_SAME : Kind.NOT_EQUAL, actual, other));
    }

    /** Of a comparison, only the sign is promised. None if the mutant leaves that as it is. */
    static Optional<Expectation> ofOrder(Difference difference, Checked body) {
        int sign = OutcomeWords.order(difference, difference.today()).orElse(0);
        return sign == 0
                        || OutcomeWords.order(difference, difference.withMutant())
                                .equals(Optional.of(sign))
                ? Optional.empty()
                : Optional.of(
                        new Expectation(
                                sign < 0 ? Kind.NEGATIVE : Kind.POSITIVE,
                                body.actual(),
                                Expression.NULL));
    }

    /** The tolerance of {@link Kind#CLOSE}. */
    String delta() {
        return actual.type().unboxed().erased().equals(Type.FLOAT_TYPE) ? "1e-5f" : "1e-9";
    }

    private static Expectation is(
            Value today, @Nullable Value mutated, Checked body, Language language) {
        Expression actual = body.actual();
        Expression expected = body.values().expected(today);
        boolean primitive = actual.type().isPrimitive();
        if (today instanceof Value.Null) {
            return new Expectation(Kind.NULL, actual, expected);
        }
        if (today instanceof Value.ResultOf && !primitive) {
            return new Expectation(
                    expected.type().isJdkValue() ? Kind.EQUAL : Kind.SAME, actual, expected);
        }
        if (today instanceof Value.Literal literal
                && literal.value() instanceof Boolean truth
                && !language.isKotlin()
                && actual.type().unboxed().equals(expected.type())) {
            return new Expectation(truth ? Kind.TRUE : Kind.FALSE, actual, Expression.NULL);
        }
        if (today instanceof Value.Literal literal
                && (primitive
                        || (!language.isKotlin()
                                && actual.type().unboxed().equals(expected.type())))) {
            if (literal.value() instanceof Boolean truth) {
                return new Expectation(truth ? Kind.TRUE : Kind.FALSE, actual, Expression.NULL);
            }
            if (allowsDelta(literal.value(), mutated)) {
                return new Expectation(Kind.CLOSE, actual, expected);
            }
        }
        if (today instanceof Value.CollectionOf collection) {
            return new Expectation(Kind.EQUAL, comparable(actual, collection, language), expected);
        }
        // The assertion boxes a number itself, where its library needs that.
        boolean plain =
                primitive
                        || (actual.type().unboxed().equals(expected.type())
                                && expected.text().matches("-?\\d+L?|-?\\d+\\.\\d+|'.+'"));
        return new Expectation(Kind.EQUAL, actual, plain ? expected : language.boxed(expected));
    }

    private static boolean allowsDelta(Object today, @Nullable Value mutated) {
        if (!(today instanceof Double || today instanceof Float)) {
            return false;
        }
        double value = ((Number) today).doubleValue();
        double delta = today instanceof Float ? FLOAT_DELTA : DELTA;
        boolean near =
                mutated instanceof Value.Literal literal
                        && literal.value() instanceof Number other
                        && Math.abs(value - other.doubleValue()) < MARGIN * delta;
        return Double.isFinite(value) && !near;
    }

    /** A collection that is no list and no set has no {@code equals}, so a copy is compared. */
    private static Expression comparable(
            Expression actual, Value.CollectionOf today, Language language) {
        CastRules types = language.scope().types();
        if (today.kind() != Value.CollectionOf.Kind.LIST
                || !types.widens(actual.type(), SourceType.of(Type.getType(Collection.class)))
                || types.widens(actual.type(), SourceType.of(Type.getType(List.class)))) {
            return actual;
        }
        String copy =
                language.isKotlin()
                        ? actual.tight() + (actual.nullable() ? "?" : "") + ".toList()"
                        : "new %s<>(%s)"
                                .formatted(
                                        language.scope().className("java/util/ArrayList"),
                                        actual.text());
        return Expression.of(
                copy,
                SourceType.of(
                        Type.getType(List.class),
                        types.asSuper(actual.type(), "java/util/Collection").arguments()));
    }

    private static boolean canSpell(Value value, Language language) {
        Visibility access = language.scope().access();
        if (value instanceof Value.Constant constant) {
            return access.field(constant.owner(), constant.name()).isPresent();
        }
        return !(value instanceof Value.ClassLiteral literal) || access.allows(literal.type());
    }
}
