package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Puts a call into a script that sets a field on which the mutated code turns: a setter, a {@code
 * close()}, a change to the list behind an iterator, or a method that gives a changed copy.
 */
final class PrecedingCalls {
    private static final int WRITERS_OF_A_FIELD = 3;
    private static final int MOST_EDGES = 3;
    private static final int MOST_SCRIPTS = 24;

    private final SearchMaterial material;
    private @Nullable List<Member> writers;

    PrecedingCalls(SearchMaterial material) {
        this.material = material;
    }

    List<Script> of(Script script) {
        List<Script> found = new ArrayList<>();
        int last = script.steps().size() - 1;
        for (Member writer : writers()) {
            if (material.types().fits(writer.result(), writer.type())) {
                found.addAll(onCopy(script, writer));
            } else {
                for (int i = 0; i < last; i++) {
                    if (material.types().fits(script.steps().get(i).result(), writer.type())) {
                        found.addAll(calling(script, last, writer, new Value.ResultOf(i), false));
                    }
                }
            }
        }
        return found.stream().limit(MOST_SCRIPTS).toList();
    }

    /** The last step that uses such an object gets what the writer makes of it. */
    private List<Script> onCopy(Script script, Member writer) {
        for (int at = script.steps().size() - 1; at >= 0; at--) {
            for (Value used : Scripts.operands(script.steps().get(at))) {
                Type type =
                        used instanceof Value.ResultOf result
                                ? script.steps().get(result.step()).result()
                                : used instanceof Value.Constant constant
                                        ? constant.type()
                                        : Type.VOID_TYPE;
                if (material.types().fits(type, writer.type())) {
                    return calling(script, at, writer, used, true);
                }
            }
        }
        return List.of();
    }

    private List<Script> calling(
            Script script, int before, Member writer, Value receiver, boolean replaces) {
        ScriptBuilder maker = new ScriptBuilder(material, script.steps().subList(0, before));
        Value made = maker.call(writer, receiver);
        int added = maker.steps().size() - 1;
        List<ScriptStep> steps =
                new ArrayList<>(Scripts.withHead(script, before, maker.steps()).steps());
        if (replaces) {
            steps.set(
                    added + 1,
                    steps.get(added + 1).withValues(it -> it.equals(receiver) ? made : it));
        }
        Script longer = new Script(steps, script.origin());
        return Stream.concat(
                        valuesFor(writer)
                                .map(value -> Scripts.withArgument(longer, added, 0, value)),
                        Stream.of(longer))
                .distinct()
                .toList();
    }

    /** A flag is set both ways, and a number to the edges of the mutated condition. */
    private Stream<Value> valuesFor(Member writer) {
        Type[] parameters = Type.getArgumentTypes(writer.method().desc);
        Type type = parameters.length == 1 ? Numbers.unboxed(parameters[0]) : Hierarchy.OBJECT;
        if (Hierarchy.isReference(type)) {
            return Stream.empty();
        }
        Stream<? extends Number> numbers =
                type.equals(Type.BOOLEAN_TYPE)
                        ? Stream.of(1, 0)
                        : material.nearby().edges().stream().limit(MOST_EDGES);
        return numbers.map(number -> Numbers.as(type, number));
    }

    private List<Member> writers() {
        if (writers == null) {
            writers =
                    material.nearby().decidingFields().stream()
                            .flatMap(this::writersOf)
                            .distinct()
                            .toList();
        }
        return writers;
    }

    private Stream<Member> writersOf(String field) {
        Stream<Member> inPlace =
                material.calls().leadingToWritesOf(field).stream()
                        .filter(Member::needsReceiver)
                        .flatMap(each -> material.api().wayTo(each).stream());
        return Stream.concat(inPlace, copiersOf(field))
                // What is not public is seldom open to a test.
                .sorted(Comparator.comparing(each -> !each.is(Opcodes.ACC_PUBLIC)))
                .limit(WRITERS_OF_A_FIELD);
    }

    /**
     * Every method that makes a copy writes every field, so only its name tells which it changes.
     */
    private Stream<Member> copiersOf(String field) {
        String[] parts = field.split("#", 2);
        Type owner = Type.getObjectType(parts[0]);
        List<String> words = List.of(parts[1].split("(?=[A-Z])"));
        return material.api().methodsOf(owner).stream()
                .filter(
                        method ->
                                method.needsReceiver()
                                        && material.types().fits(method.result(), owner))
                .filter(
                        method ->
                                words.stream()
                                        .allMatch(
                                                word ->
                                                        method.method()
                                                                .name
                                                                .toLowerCase(Locale.ROOT)
                                                                .contains(
                                                                        word.toLowerCase(
                                                                                Locale.ROOT))));
    }
}
