package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * Goes on after a script that left the mutant's mark in a field, with calls that read that field.
 */
final class FollowingCalls {
    private static final int MOST_READERS = 16;

    private final SearchMaterial material;
    private final Map<String, List<Member>> byField = new HashMap<>();
    private final List<Member> known = new ArrayList<>();

    FollowingCalls(SearchMaterial material) {
        this.material = material;
    }

    /** The script with each such call that can take one of its objects, nearest first. */
    List<Script> readersOf(Script script, List<String> fields) {
        return fields.stream()
                .flatMap(
                        field ->
                                readersOf(field).stream()
                                        .filter(reader -> takes(reader, script))
                                        .limit(MOST_READERS))
                .distinct()
                .limit(2L * MOST_READERS)
                .map(reader -> with(script, reader))
                .toList();
    }

    /** The script with one or two calls that read a field in which any script left a mark. */
    Script someReader(Script script) {
        List<Member> fitting = known.stream().filter(reader -> takes(reader, script)).toList();
        SeededChoices choices = material.choices();
        if (fitting.isEmpty() || choices.percent(25)) {
            return new ScriptChanges(material).continueAsRecorded(script);
        }
        Script longer = with(script, choices.pickEarly(fitting));
        return choices.percent(30) ? with(longer, choices.pick(fitting)) : longer;
    }

    private List<Member> readersOf(String field) {
        return byField.computeIfAbsent(
                field,
                key -> {
                    List<Member> readers =
                            material.calls().leadingToReadsOf(key).stream()
                                    .flatMap(this::asOffered)
                                    .distinct()
                                    .toList();
                    readers.stream().filter(reader -> !known.contains(reader)).forEach(known::add);
                    return readers;
                });
    }

    /** The method and those that it overrides, as a script may know its object by any of them. */
    private Stream<Member> asOffered(Member member) {
        Hierarchy types = material.types();
        Stream<Member> all =
                !member.needsReceiver()
                        ? Stream.of(member)
                        : types.supertypes(member.owner().name).stream()
                                .filter(types::inProject)
                                .flatMap(
                                        type ->
                                                types
                                                        .resolve(
                                                                type,
                                                                member.method().name,
                                                                member.method().desc)
                                                        .stream()
                                                        .limit(1));
        return all.filter(
                each ->
                        types.inProject(each.owner().name)
                                && !each.method().name.equals("hashCode")
                                && material.api().offers(each));
    }

    private boolean takes(Member reader, Script script) {
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(reader.method().desc)));
        wanted.removeIf(type -> !material.types().inProject(type.getInternalName()));
        if (reader.needsReceiver()) {
            wanted.add(reader.type());
        }
        return script.steps().stream()
                .anyMatch(
                        step ->
                                wanted.stream()
                                        .anyMatch(
                                                type ->
                                                        material.types()
                                                                .fits(step.result(), type)));
    }

    private Script with(Script script, Member reader) {
        ScriptBuilder maker = new ScriptBuilder(material, script.steps());
        maker.preferWhatItHas();
        maker.call(reader);
        return new Script(maker.steps(), script.origin());
    }
}
