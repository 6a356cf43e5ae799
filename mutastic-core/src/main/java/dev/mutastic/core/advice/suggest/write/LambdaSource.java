package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Spells a script's lambdas, in Java. */
record LambdaSource(Language language, VariableNames locals) {
    /** Where the code declares the type {@code wanted}. */
    Expression answering(Value.LambdaOf lambda, SourceType wanted, ValueSource values) {
        if (!wanted.erased().equals(lambda.type())) {
            throw new Unwritable("a lambda with no type");
        }
        Callee method = methodOf(lambda.type());
        CastRules types = language.scope().types();
        SourceType result =
                method.signature()
                        .result()
                        .substitute(types.bindings(types.asSuper(wanted, method.owner().name)));
        Expression answer = lambda.answer().map(value -> values.passed(value, result)).orElse(null);
        if (answer != null && !result.isOpen() && !types.converts(answer.type(), result.as('='))) {
            throw new Unwritable(answer.text());
        }
        return of(wanted, names -> answer == null ? "{}" : answer.text());
    }

    /** With the body that is made from the names of its parameters. */
    Expression of(SourceType type, Function<List<String>, String> body) {
        List<String> names = parametersOf(methodOf(type.erased()));
        String head = names.size() == 1 ? names.get(0) : "(" + String.join(", ", names) + ")";
        return new Expression(head + " -> " + body.apply(names), type, true, false);
    }

    /** Names that hide no variable. The JDK's classes have none of their own. */
    List<String> parametersOf(Callee method) {
        List<String> own = method.parameterNames();
        int count = method.parameters().size();
        return IntStream.range(0, count)
                .mapToObj(
                        i ->
                                locals.named(
                                        !own.isEmpty() && !method.owner().name.startsWith("java/")
                                                ? own.get(i)
                                                : count == 1
                                                        ? "value"
                                                        : Character.toString('a' + i)))
                .toList();
    }

    private Callee methodOf(Type type) {
        if (language.isKotlin()) {
            throw new Unwritable("a lambda");
        }
        var classes = language.scope().types().classes();
        return classes.ancestors(type.getInternalName()).stream()
                .flatMap(name -> Stream.ofNullable(classes.find(name)))
                .flatMap(node -> node.methods.stream().map(method -> Callee.of(node, method)))
                .filter(
                        method ->
                                method.is(Opcodes.ACC_ABSTRACT)
                                        && !method.method().name.equals("equals"))
                .findFirst()
                .orElseThrow(() -> new Unwritable(type.getClassName()));
    }
}
