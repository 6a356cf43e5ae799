package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * Makes one of the project's objects by its fullest constructor of limits and flags. Tests mostly
 * leave those at defaults that no short input comes near, so each in turn is set low.
 */
record LowLimits(SearchMaterial material) {
    private static final int MOST_SETTINGS = 8;
    private static final int ROOMY = 1000;
    private static final List<Integer> LOW = List.of(1, 10);

    List<Script> of(Script script) {
        List<Script> found = new ArrayList<>();
        for (int at = 0; at < script.steps().size() && found.size() < MOST_SETTINGS; at++) {
            ScriptStep step = script.steps().get(at);
            Member fullest =
                    !step.constructs()
                            ? null
                            : Stream.concat(
                                            material.types().resolve(step).stream(),
                                            material.api().overloadsOf(step).stream())
                                    .filter(each -> material.types().inProject(each.owner().name))
                                    .filter(
                                            each ->
                                                    each.method()
                                                            .desc
                                                            .matches(
                                                                    Pattern.quote(
                                                                                    step.descriptor()
                                                                                            .replaceFirst(
                                                                                                    "[IJZ]*\\)V",
                                                                                                    ""))
                                                                            + "[IJZ]+\\)V"))
                                    .max(
                                            Comparator.comparingInt(
                                                    each -> each.method().desc.length()))
                                    .orElse(null);
            if (fullest != null) {
                for (ScriptStep other : settingsOf(step, fullest.method().desc)) {
                    found.add(new Script(Scripts.with(script.steps(), at, other), script.origin()));
                }
            }
        }
        return found;
    }

    private static List<ScriptStep> settingsOf(ScriptStep step, String descriptor) {
        Type[] parameters = Type.getArgumentTypes(descriptor);
        List<Value> roomy = new ArrayList<>(step.arguments());
        for (int i = roomy.size(); i < parameters.length; i++) {
            roomy.add(
                    Numbers.as(parameters[i], parameters[i].equals(Type.BOOLEAN_TYPE) ? 0 : ROOMY));
        }
        ScriptStep usual = new ScriptStep(step.owner(), step.name(), descriptor, null, roomy);
        List<ScriptStep> found = new ArrayList<>();
        for (int i = 0; i < parameters.length; i++) {
            for (int low :
                    parameters[i].getDescriptor().matches("[IJZ]") ? LOW : List.<Integer>of()) {
                found.add(Scripts.withArgument(usual, i, Numbers.as(parameters[i], low)));
            }
        }
        return found;
    }
}
