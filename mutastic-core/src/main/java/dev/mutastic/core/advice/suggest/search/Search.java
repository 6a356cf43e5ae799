package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.Lab;
import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.model.SourceFiles;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds calls that tell mutants from the code as it is. It tries recorded scripts as they are, then
 * with a value moved to an edge, beside calls made from nothing and random changes to whatever
 * reached the mutant. Unless time runs out, the same input gives the same finding. For one thread
 * at a time.
 */
public final class Search {
    private final BiFunction<Mutant, List<Script>, List<ScriptResult>> lab;
    private final List<Script> known;
    private final Hierarchy types;
    private final Safety safety;
    private final CallGraph calls;
    private final Corpus corpus;
    private final EdgeNames edges;
    private final OneWayFlags flags;
    private final Map<String, Api> apis = new HashMap<>();

    /**
     * Prepares to search in one module.
     *
     * @param known all recorded scripts, which show how objects are built and what they are given
     */
    public Search(Lab lab, List<CompiledClass> main, ModuleLayout layout, List<Script> known) {
        this(lab::compare, new Hierarchy(main, layout.dependencies()), linesOf(layout), known);
        lab.readBackWith(
                (owner, method) -> safety.allowsAfterAnyScript(new Member(owner.node(), method)));
    }

    Search(
            BiFunction<Mutant, List<Script>, List<ScriptResult>> lab,
            Hierarchy types,
            Function<Site, String> sourceLine,
            List<Script> known) {
        this.lab = lab;
        this.known = known;
        this.types = types;
        this.safety = new Safety(types);
        this.calls = new CallGraph(types);
        this.corpus = new Corpus(types, known);
        this.flags = new OneWayFlags(types, safety, known);
        this.edges = new EdgeNames(types, sourceLine);
    }

    /**
     * The plainest finding within the budget, and within {@value Tuning#MOST_CANDIDATES}
     * candidates.
     *
     * @param recorded the recorded scripts that reach the mutant
     */
    public Optional<FoundScript> find(
            Mutant mutant, List<Script> recorded, Predicate<Script> writable, Duration budget) {
        long deadline = System.nanoTime() + budget.toNanos();
        Site site = mutant.site();
        Member mutated = new Member(site.owner().node(), site.method());
        if (!site.isInCode() || !safety.mayAllow(mutated)) {
            return Optional.empty();
        }
        Api api =
                apis.computeIfAbsent(
                        ClassPath.packageOf(mutated.owner().name),
                        key -> new Api(types, safety, key));
        Corpus near = new Corpus(types, recorded);
        SearchMaterial material =
                SearchMaterial.of(mutant, calls.leadingTo(mutated), types, api, near, corpus);
        Predicate<Script> allowed = script -> safety.allows(script) && writable.test(script);
        return new ScriptSearch(
                        material, site.method(), batch -> compare(mutant, batch), allowed, deadline)
                .run(withLaterUses(recorded, mutated))
                .map(found -> credited(found, recorded))
                .map(
                        f ->
                                new FoundScript(
                                        mutant, f, edges.of(site, material.nearby(), f.script())));
    }

    /** What a constructor or an initialiser does wrong shows only when its object is used. */
    private List<Script> withLaterUses(List<Script> recorded, Member mutated) {
        if (!mutated.method().name.startsWith("<")) {
            return recorded;
        }
        Set<ScriptStep> reaching = recorded.stream().map(Script::last).collect(Collectors.toSet());
        Predicate<ScriptStep> builds =
                mutated.constructs()
                        ? reaching::contains
                        : step -> step.owner().getInternalName().equals(mutated.owner().name);
        Stream<Script> uses =
                known.stream()
                        .filter(
                                script ->
                                        script.steps().stream()
                                                .limit(script.steps().size() - 1L)
                                                .anyMatch(builds));
        return Stream.concat(recorded.stream(), uses).distinct().toList();
    }

    private List<ScriptResult> compare(Mutant mutant, List<Script> batch) {
        return lab.apply(mutant, batch).stream()
                .map(
                        each ->
                                new ScriptResult(
                                        each.script(),
                                        each.reached(),
                                        each.difference(),
                                        each.threwAt(),
                                        each.discarded(),
                                        each.leavesState()
                                                && !flags.areAllThatIsSetBy(each.script())))
                .toList();
    }

    /** Names a test as the origin only if it builds its objects just as the finding does. */
    private Difference credited(Difference found, List<Script> recorded) {
        List<ScriptStep> building =
                found.script().steps().stream().filter(step -> step.receiver() == null).toList();
        String origin =
                Stream.concat(recorded.stream(), known.stream())
                        .filter(script -> script.steps().containsAll(building))
                        .findFirst()
                        .filter(script -> !building.isEmpty())
                        .map(Script::origin)
                        .orElse(null);
        Script script = new Script(found.script().steps(), origin);
        return new Difference(script, found.today(), found.withMutant());
    }

    private static Function<Site, String> linesOf(ModuleLayout layout) {
        SourceLocator locator = new SourceLocator(layout);
        return site ->
                SourceFiles.read(locator.search(site.home().node()), layout.sourceEncoding())
                        .lines()
                        .skip(Math.max(0, site.line() - 1))
                        .findFirst()
                        .orElse("");
    }
}
