package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.ArrayOf;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Type;

/**
 * Makes an array or a collection in a step of its own before it is passed. Then it is seen what the
 * code writes into it, and whether the code keeps it instead of a copy.
 */
final class KeptArguments {
    private static final int MOST = 4;

    private KeptArguments() {}

    /**
     * For each such argument, the last first: the script that keeps it, and one that then clears
     * it.
     */
    static List<Script> of(Script script) {
        List<Script> found = new ArrayList<>();
        for (int step = script.steps().size() - 1; step >= 0 && found.size() < MOST; step--) {
            ScriptStep call = script.steps().get(step);
            for (int i = 0; i < call.arguments().size(); i++) {
                ScriptStep maker = maker(call.arguments().get(i)).orElse(null);
                if (maker != null && !call.owner().getInternalName().startsWith("java/")) {
                    List<ScriptStep> head = new ArrayList<>(script.steps().subList(0, step));
                    head.add(maker);
                    Script kept =
                            Scripts.withArgument(
                                    Scripts.withHead(script, step, head),
                                    step + 1,
                                    i,
                                    new ResultOf(step));
                    found.add(kept);
                    if (maker.constructs()) {
                        List<ScriptStep> steps = new ArrayList<>(kept.steps());
                        steps.add(
                                new ScriptStep(
                                        maker.owner(),
                                        "clear",
                                        "()V",
                                        new ResultOf(step),
                                        List.of()));
                        found.add(new Script(steps, script.origin()));
                    }
                }
            }
        }
        return found;
    }

    private static Optional<ScriptStep> maker(Value value) {
        if (value instanceof ArrayOf array && array.type().getDescriptor().length() == 2) {
            String type = array.type().getDescriptor();
            return Optional.of(
                    new ScriptStep(
                            Type.getType(Arrays.class),
                            "copyOf",
                            "(" + type + "I)" + type,
                            null,
                            List.of(array, new Literal(array.elements().size()))));
        } else if (value instanceof CollectionOf collection) {
            Class<?> made =
                    switch (collection.kind()) {
                        case LIST -> ArrayList.class;
                        case SET -> LinkedHashSet.class;
                        case MAP -> LinkedHashMap.class;
                    };
            String from =
                    made == LinkedHashMap.class
                            ? "(Ljava/util/Map;)V"
                            : "(Ljava/util/Collection;)V";
            return Optional.of(
                    new ScriptStep(Type.getType(made), "<init>", from, null, List.of(collection)));
        }
        return Optional.empty();
    }
}
