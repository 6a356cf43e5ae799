package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Puts a call before a script's last that writes a field on which the mutated code turns: a setter,
 * a {@code close()}, or a change to the list behind an iterator.
 */
final class PrecedingCalls {
    private static final int WRITERS_OF_A_FIELD = 3;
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
            for (int i = 0; i < last && found.size() < MOST_SCRIPTS; i++) {
                if (material.types().fits(script.steps().get(i).result(), writer.type())) {
                    found.addAll(calling(script, writer, new Value.ResultOf(i)));
                }
            }
        }
        return found;
    }

    /** A flag is set both ways. */
    private List<Script> calling(Script script, Member writer, Value receiver) {
        int last = script.steps().size() - 1;
        ScriptBuilder maker = new ScriptBuilder(material, script.steps().subList(0, last));
        maker.call(writer, receiver);
        int added = maker.steps().size() - 1;
        ScriptStep call = maker.steps().get(added);
        Script longer = Scripts.withHead(script, last, maker.steps());
        return call.descriptor().startsWith("(Z)")
                ? List.of(
                        Scripts.withArgument(longer, added, 0, new Value.Literal(true)),
                        Scripts.withArgument(longer, added, 0, new Value.Literal(false)))
                : List.of(longer);
    }

    private List<Member> writers() {
        if (writers == null) {
            writers =
                    material.nearby().decidingFields().stream()
                            .flatMap(
                                    field ->
                                            material.calls().leadingToWritesOf(field).stream()
                                                    .filter(Member::needsReceiver)
                                                    .flatMap(
                                                            each ->
                                                                    material
                                                                            .api()
                                                                            .wayTo(each)
                                                                            .stream())
                                                    // What is not public is seldom open to a test.
                                                    .sorted(
                                                            Comparator.comparing(
                                                                    each ->
                                                                            !each.is(
                                                                                    Opcodes
                                                                                            .ACC_PUBLIC)))
                                                    .limit(WRITERS_OF_A_FIELD))
                            .distinct()
                            .toList();
        }
        return writers;
    }
}
