package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Value;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** Spells the values of a script. */
final class ValueSource {
    private static final int LONGEST_IN_PLACE = 45;

    private final Language language;
    private final VariableNames locals;
    private final IntFunction<Expression> results;
    private final Consumer<String> statements;

    /**
     * Takes the variable that holds each step's result, and a place for statements that must come
     * before the value is used.
     */
    ValueSource(
            Language language,
            VariableNames locals,
            IntFunction<Expression> results,
            Consumer<String> statements) {
        this.language = language;
        this.locals = locals;
        this.results = results;
        this.statements = statements;
    }

    /** The value as an operand, where the code declares this type. */
    Expression passed(Value value, SourceType wanted) {
        return of(value, wanted, true);
    }

    /** A long argument goes into a variable that is named after its parameter. */
    Expression declaredIfLong(Expression argument, SourceType parameter, String name) {
        if (argument.text().replace("java.util.", "").length() <= LONGEST_IN_PLACE
                || argument.text().startsWith("(")) {
            return argument;
        }
        boolean asDeclared =
                argument.type().name().startsWith("java/util/")
                        && !language.isKotlin()
                        && !parameter.isOpen()
                        && !parameter.arguments().isEmpty();
        SourceType type = asDeclared ? parameter : argument.type();
        String variable =
                locals.named(
                        ValueWords.nameOf(name).isEmpty() || name.contains("$") ? "input" : name);
        statements.accept(language.declaration(type, variable, argument.text()));
        return Expression.of(variable, type);
    }

    /** The value as something to compare with. */
    Expression expected(Value value) {
        return of(value, SourceType.OBJECT, false);
    }

    /** The elements of an array, each of its element type. */
    List<Expression> elements(Value.ArrayOf array) {
        return elements(array.elements(), List.of(SourceType.of(array.type()).element()), true);
    }

    private Expression of(Value value, SourceType wanted, boolean passed) {
        if (value instanceof Value.Literal literal) {
            return locals.holding(literal).orElseGet(() -> language.literal(literal.value()));
        }
        if (value instanceof Value.ResultOf result) {
            return results.apply(result.step());
        }
        if (value instanceof Value.Constant constant) {
            Visibility access = language.scope().access();
            FieldNode field =
                    access.field(constant.owner(), constant.name())
                            .orElseThrow(() -> new Unwritable(constant.name()));
            if (Modifier.isStatic(field.access)) {
                return Expression.of(language.constant(constant), Signature.typeOf(field));
            }
            if (!language.scope().isInside(constant.owner())) {
                throw new Unwritable(constant.name());
            }
            return Expression.of(locals.reserve(field.name), Signature.typeOf(field));
        }
        if (value instanceof Value.ClassLiteral literal) {
            SourceType named = SourceType.of(literal.type()).boxed();
            return Expression.of(
                    language.classLiteral(literal.type()),
                    SourceType.of(Type.getType(Class.class), List.of(named)));
        }
        if (value instanceof Value.LambdaOf lambda) {
            return new LambdaSource(language, locals).answering(lambda, wanted, this);
        }
        if (value instanceof Value.ArrayOf array) {
            return Expression.of(
                    ShortArrays.source(array, language)
                            .orElseGet(() -> language.array(array.type(), elements(array))),
                    SourceType.of(array.type()));
        }
        return value instanceof Value.CollectionOf collection
                ? collection(collection, wanted, passed)
                : Expression.NULL;
    }

    private Expression collection(Value.CollectionOf value, SourceType wanted, boolean passed) {
        int arity = value.kind() == Value.CollectionOf.Kind.MAP ? 2 : 1;
        int size = value.elements().size() / arity;
        boolean fixed =
                passed
                        && language.passesFixedCollections()
                        && wanted.name()
                                .matches(
                                        "java/(util/(List|Set|Map|Collection)|lang/(Iterable|Object))")
                        && (size == 1
                                || (size > 1 && value.kind() == Value.CollectionOf.Kind.LIST));
        Class<?> made =
                switch (value.kind()) {
                    case LIST -> fixed ? List.class : ArrayList.class;
                    case SET -> fixed ? Set.class : LinkedHashSet.class;
                    case MAP -> fixed ? Map.class : LinkedHashMap.class;
                };
        boolean declared = wanted.arguments().size() == arity && !wanted.isOpen();
        List<SourceType> held =
                declared
                        ? language.scope().access().nearest(wanted).arguments().stream()
                                .map(each -> each.as('='))
                                .toList()
                        : Collections.nCopies(arity, SourceType.OBJECT);
        List<Expression> elements = elements(value.elements(), held, passed);
        SourceType type =
                SourceType.of(Type.getType(made), declared ? held : common(elements, arity));
        return language.collection(value.kind(), type, elements, passed && !fixed)
                .map(text -> Expression.of(text, type))
                .orElseGet(() -> filledMap(type, elements));
    }

    private List<Expression> elements(List<Value> values, List<SourceType> held, boolean passed) {
        CastRules types = language.scope().types();
        List<Expression> elements = new ArrayList<>();
        for (Value value : values) {
            SourceType wanted = held.get(elements.size() % held.size());
            Expression element = of(value, wanted, passed);
            boolean fits = types.converts(element.type(), wanted);
            if (!fits && !types.converts(wanted, element.type())) {
                throw new Unwritable(element.text());
            }
            elements.add(fits ? element : language.cast(element, wanted));
        }
        return elements;
    }

    /** The type that all the elements have; for a map, all the keys and all the values. */
    private List<SourceType> common(List<Expression> elements, int arity) {
        List<SourceType> common = new ArrayList<>();
        for (int first = 0; first < arity; first++) {
            List<SourceType> found =
                    IntStream.iterate(first, i -> i < elements.size(), i -> i + arity)
                            .mapToObj(i -> elements.get(i).type().boxed())
                            .filter(type -> !type.equals(SourceType.NULL))
                            .distinct()
                            .toList();
            boolean one = found.size() == 1 && found.get(0).arguments().isEmpty();
            common.add(one ? language.scope().access().nearest(found.get(0)) : SourceType.OBJECT);
        }
        return common;
    }

    private Expression filledMap(SourceType type, List<Expression> entries) {
        String name = locals.named("map");
        SourceType declared = SourceType.of(Type.getType(Map.class), type.arguments());
        String empty = "new " + language.scope().className(type.name()) + "<>()";
        statements.accept(language.declaration(declared, name, empty));
        for (int i = 0; i < entries.size(); i += 2) {
            statements.accept(name + ".put(" + Expression.list(entries.subList(i, i + 2)) + ");");
        }
        return Expression.of(name, declared);
    }
}
