package dev.mutastic.core.mutants.ignore;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.PastMutant;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.yaml.YamlFile;
import dev.mutastic.events.yaml.YamlList;
import dev.mutastic.events.yaml.YamlList.Item;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a project's {@code .mutastic/ignores.yaml} holds, in its order. */
public final class Ignores {
    public static final String NAME = ".mutastic/ignores.yaml";
    public static final Ignores NONE = new Ignores(new YamlList<>(List.of(), List.of(), List.of()));

    private final YamlList<Ignore> list;
    private final Map<String, List<Ignore>> byId;

    private Ignores(YamlList<Ignore> list) {
        this.list = list;
        this.byId = entries().stream().collect(Collectors.groupingBy(Ignore::id));
    }

    /**
     * @param root the project's topmost folder
     * @throws SetupException if there is a file, and it is broken
     */
    public static Ignores read(Path root) {
        return YamlFile.read(root.resolve(NAME))
                .map(file -> new Ignores(IgnoresYaml.read(file)))
                .orElse(NONE);
    }

    public List<Ignore> entries() {
        return list.items().stream().map(Item::entry).toList();
    }

    public String toYaml() {
        return IgnoresYaml.write(list);
    }

    /**
     * Whether a proposal that is not stale names the mutant.
     *
     * @param sources what the result's file is relative to
     */
    public boolean proposes(MutantResult mutant, SourceLines sources) {
        String module = Objects.requireNonNullElse(mutant.get(MutantResult.MODULE), "");
        return naming(module, mutant.get(MutantResult.FINGERPRINT)).stream()
                .filter(Ignore::proposed)
                .anyMatch(
                        entry ->
                                entry.holdsFor(
                                        sources.at(
                                                mutant.location().file(),
                                                mutant.location().line())));
    }

    /**
     * All that the file does to a module's results, for a hash. It covers the sources too, since an
     * edit can make an ignore stale and leave the class files alike.
     */
    public List<String> effectOn(ModuleLayout layout) {
        SourceLines sources = new SourceLines(layout.baseDirectory(), layout.sourceEncoding());
        return acceptedIn(layout.id()).stream()
                .map(
                        entry ->
                                String.join(
                                        "\n",
                                        entry.id(),
                                        entry.fingerprint(),
                                        entry.place().className(),
                                        entry.place().operator(),
                                        entry.code(),
                                        Long.toString(
                                                sources.count(entry.place().file(), entry.code())),
                                        entry.reason()))
                .distinct()
                .sorted()
                .toList();
    }

    /** The mutants that full entries name, to tell an id from older code from a mistyped one. */
    public List<PastMutant> withFingerprint(Predicate<String> wanted) {
        return entries().stream()
                .filter(entry -> !entry.module().isEmpty() && !entry.fingerprint().isEmpty())
                .filter(entry -> wanted.test(entry.fingerprint()))
                .map(
                        entry ->
                                new PastMutant(
                                        NAME,
                                        entry.module(),
                                        entry.fingerprint(),
                                        "",
                                        "",
                                        entry.place().line(),
                                        entry.place().operator(),
                                        entry.place().change()))
                .toList();
    }

    List<Ignore> acceptedIn(String module) {
        return entries().stream()
                .filter(entry -> !entry.proposed() && entry.appliesTo(module))
                .toList();
    }

    /** A merge that keeps both sides may well list a mutant twice. */
    List<Ignore> naming(String module, String fingerprint) {
        return byId.getOrDefault(MutantKey.idOf(fingerprint), List.of()).stream()
                .filter(entry -> entry.names(module, fingerprint))
                .toList();
    }

    /** The entry takes the place and the comments of those for its mutant, or else goes last. */
    Ignores with(Ignore entry, BuildTool tool) {
        List<Item<Ignore>> items = new ArrayList<>();
        List<String> comments = new ArrayList<>();
        int place = -1;
        for (Item<Ignore> item : list.items()) {
            if (item.entry().names(entry.module(), entry.fingerprint())) {
                place = place < 0 ? items.size() : place;
                comments.addAll(item.comments());
            } else {
                items.add(item);
            }
        }
        items.add(place < 0 ? items.size() : place, new Item<>(entry, List.copyOf(comments)));
        return new Ignores(
                new YamlList<>(this == NONE ? heading(tool) : list.top(), items, list.end()));
    }

    private static List<String> heading(BuildTool tool) {
        return List.of(
                "# Mutants that no test need catch, and why. An entry holds until the code of its line changes.",
                tool.say(
                        "# The {GOAL} {IGNORE} adds to this file. Each entry stands alone: in a merge, keep both sides."));
    }
}
