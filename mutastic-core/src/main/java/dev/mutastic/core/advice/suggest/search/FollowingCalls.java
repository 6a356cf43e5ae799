package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * Goes on after a script that left the mutant's mark in a field, with calls that read that field.
 */
final class FollowingCalls {
    private static final int MOST_READERS = 16;
    private static final int MOST_SEQUELS = 12;
    private static final int INDEXES = 3;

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
                .flatMap(reader -> withEachIndex(with(script, reader)))
                .limit(2L * MOST_READERS)
                .toList();
    }

    /** The script with one or two calls that read a field in which any script left a mark. */
    Script someReader(Script script) {
        List<Member> fitting = known.stream().filter(reader -> takes(reader, script)).toList();
        SeededChoices choices = material.choices();
        if (fitting.isEmpty() || choices.percent(25)) {
            return asRecorded(script).orElse(script);
        }
        Script longer = with(script, choices.pickEarly(fitting));
        return choices.percent(30) ? with(longer, choices.pick(fitting)) : longer;
    }

    /**
     * The mark may be at any place of an array or a table, so a getter by index is asked for the
     * first few.
     */
    private static Stream<Script> withEachIndex(Script script) {
        ScriptStep last = script.last();
        Stream<Script> all = Stream.of(script);
        if (last.descriptor().matches("\\(II?\\)[^V].*") && last.name().matches("(get|has|is).*")) {
            for (int i = 0; i < last.arguments().size(); i++) {
                int argument = i;
                all =
                        all.flatMap(
                                each ->
                                        IntStream.range(0, INDEXES)
                                                .mapToObj(
                                                        index ->
                                                                Scripts.withArgument(
                                                                        each,
                                                                        script.steps().size() - 1,
                                                                        argument,
                                                                        new Value.Literal(index))));
            }
        }
        return all;
    }

    /**
     * The script, then what it did to its last receiver once more, and what tests do with such an
     * object or with its result. What a call leaves wrong in a decoder or a builder shows in its
     * next use.
     */
    List<Script> sequelsOf(Script script, List<String> fields) {
        List<Script> found = new ArrayList<>();
        int last = script.steps().size() - 1;
        if (script.last().receiver() instanceof Value.ResultOf used) {
            found.add(followedBy(script, used.step(), script));
            found.addAll(asTestsGoOn(script, used.step(), fields));
        }
        if (material.types().inProject(script.last().result().getInternalName())) {
            found.addAll(asTestsGoOn(script, last, fields));
        }
        return found.stream()
                .map(each -> Scripts.withoutUnused(each, ScriptStep::constructs))
                .toList();
    }

    /** With an even sample of the recorded calls that read the fields, or else of any. */
    private List<Script> asTestsGoOn(Script script, int given, List<String> fields) {
        Set<String> readers =
                fields.stream()
                        .flatMap(field -> readersOf(field).stream())
                        .map(reader -> reader.method().name)
                        .collect(Collectors.toSet());
        List<Script> all = material.all().usesOf(script.steps().get(given).result());
        List<Script> reading =
                all.stream().filter(use -> readers.contains(use.last().name())).toList();
        List<Script> uses = reading.isEmpty() ? all : reading;
        int most = Math.min(uses.size(), MOST_SEQUELS);
        return IntStream.range(0, most)
                .mapToObj(i -> followedBy(script, given, uses.get(i * uses.size() / most)))
                .toList();
    }

    /** Goes on as some test does with an object like one of the script's. */
    Optional<Script> asRecorded(Script script) {
        SeededChoices choices = material.choices();
        int size = script.steps().size();
        int given = size - 1 - choices.below(choices.below(size) + 1);
        List<Script> uses = material.all().usesOf(script.steps().get(given).result());
        return uses.isEmpty()
                ? Optional.empty()
                : Optional.of(followedBy(script, given, choices.pick(uses)));
    }

    /**
     * With the other's steps after it, where the result of {@code given} stands for the first
     * object that it fits.
     */
    private Script followedBy(Script script, int given, Script other) {
        Type type = script.steps().get(given).result();
        List<ScriptStep> steps = new ArrayList<>(script.steps());
        int[] moved = new int[other.steps().size()];
        boolean replaced = false;
        for (int i = 0; i < moved.length; i++) {
            ScriptStep step = other.steps().get(i);
            if (!replaced && i < moved.length - 1 && material.types().fits(type, step.result())) {
                replaced = true;
                moved[i] = given;
            } else {
                moved[i] = steps.size();
                steps.add(Scripts.mapLeaves(step, Scripts.renumbering(old -> moved[old])));
            }
        }
        return new Script(steps, script.origin());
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
