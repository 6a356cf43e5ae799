package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.Mutant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * What candidates for one mutant are made from.
 *
 * @param entries the calls that may lead to the mutant, nearest first
 * @param near what the scripts that reach the mutant teach
 * @param all what every recorded script teaches
 */
record SearchMaterial(
        Hierarchy types,
        CallGraph calls,
        Api api,
        List<Member> entries,
        NearbyConstants nearby,
        Corpus near,
        Corpus all,
        InventedLiterals literals,
        SeededChoices choices) {

    static SearchMaterial of(Mutant mutant, ModuleCode code, Api api, Corpus near, Corpus all) {
        Hierarchy types = code.types();

        Map<Member, Integer> callers = code.leadingTo(mutant);
        NearbyConstants nearby = new NearbyConstants(mutant.site(), callers, types);
        Set<Member> entries = new LinkedHashSet<>();
        callers.keySet().stream()
                .flatMap(caller -> api.wayTo(caller).stream())
                .limit(24)
                .forEach(entries::add);
        if (entries.isEmpty() || mutant.site().method().name.equals("<clinit>")) {
            entries.addAll(api.methodsOf(Type.getObjectType(mutant.site().owner().node().name)));
        }
        Set<String> strings = new LinkedHashSet<>();
        for (Member entry : entries) {
            strings.addAll(near.stringsFor(entry.type()));
            for (ClassNode subtype : types.subtypes(entry.owner().name)) {
                strings.addAll(all.stringsFor(Type.getObjectType(subtype.name)));
            }
        }
        SeededChoices choices = new SeededChoices(mutant.fingerprint().hashCode());
        InventedLiterals literals = new InventedLiterals(choices, nearby, List.copyOf(strings));
        return new SearchMaterial(
                types,
                code.calls(),
                api,
                List.copyOf(entries),
                nearby,
                near,
                all,
                literals,
                choices);
    }

    /** A library may take a large number for a size, and no count of steps stops it. */
    boolean isModest(Script script) {
        for (ScriptStep step : script.steps()) {
            String owner = step.owner().getInternalName();
            for (int i = 0; i < step.arguments().size(); i++) {
                if (step.arguments().get(i) instanceof Value.Literal literal
                        && literal.value() instanceof Integer number
                        && number > NearbyConstants.MODEST
                        && !types.inProject(owner)
                        && !types.inPlatform(owner)
                        && !step.name().matches("(write|put|set)Int.*")
                        && !all.argumentsOf(step, i).contains(literal)) {
                    return false;
                }
            }
        }
        return true;
    }
}
