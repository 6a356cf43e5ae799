package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.NotedCall;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds calls that tell mutants from the code as it is. It tries recorded scripts as they are, then
 * with a value moved to an edge, beside calls made from nothing and random changes to whatever got
 * the mutant furthest. The same input gives the same finding. For one thread at a time.
 */
public final class Search {
    private static final int REPLAYED = 8;
    private static final int FIXTURE_COST = 2;

    /** The share of the effort for a search that either succeeds at once or hardly at all. */
    private static final int BRIEF = 8;

    /** Compares scripts with and without a mutant. */
    public interface Comparison {
        /** With {@code noted}, a script that ends normally ends in the list of those calls. */
        List<ScriptResult> of(Mutant mutant, List<Script> scripts, @Nullable NotedCall noted);
    }

    private final Comparison lab;
    private final ModuleCode code;
    private final List<Script> known;
    private final Corpus corpus;
    private final OneWayFlags flags;

    /**
     * Prepares to search in one source file.
     *
     * @param known all recorded scripts, which show how objects are built and what they are given
     */
    public Search(Comparison lab, ModuleCode code, List<Script> known) {
        this.lab = lab;
        this.code = code;
        this.known = known;
        this.corpus = new Corpus(code.types(), known);
        this.flags = new OneWayFlags(code.types(), code.safety(), known);
    }

    /**
     * Looks for the plainest finding.
     *
     * @param seeds the scripts that are known to reach the mutant, or its neighbours
     */
    public SearchOutcome find(
            Mutant mutant, List<Script> seeds, Predicate<Script> writable, SearchEffort effort) {
        UnseenCalls unseen = new UnseenCalls(code.types(), mutant.site());
        SearchOutcome plain =
                find(
                        mutant,
                        seeds,
                        writable,
                        unseen.removesEmptyCall() ? effort.dividedBy(BRIEF / 2) : effort,
                        null);
        if ((plain.found().isPresent() && !plain.poor())
                || plain.depth().compareTo(ScriptResult.Depth.DIFFERED) < 0) {
            return plain;
        }
        List<Script> near =
                Stream.concat(plain.deepest().stream(), seeds.stream().limit(REPLAYED)).toList();
        return unseen.in(near).stream()
                .map(
                        call ->
                                find(
                                        mutant,
                                        near.stream()
                                                .filter(
                                                        script ->
                                                                script.steps().stream()
                                                                        .anyMatch(call::isIn))
                                                .toList(),
                                        writable,
                                        effort.dividedBy(BRIEF),
                                        call))
                .filter(outcome -> outcome.found().isPresent() && !outcome.poor())
                .findFirst()
                .orElse(plain);
    }

    private SearchOutcome find(
            Mutant mutant,
            List<Script> seeds,
            Predicate<Script> writable,
            SearchEffort whole,
            @Nullable NotedCall noted) {
        List<Script> recorded =
                seeds.stream()
                        .map(
                                script ->
                                        usesFixture(script) && !writable.test(script)
                                                ? withoutFixture(script)
                                                : script)
                        .toList();
        // To set a test up costs as much as many calls.
        SearchEffort effort =
                recorded.stream().limit(REPLAYED).anyMatch(this::usesFixture)
                        ? whole.dividedBy(FIXTURE_COST)
                        : whole;
        boolean replayed = replaysInside(mutant, recorded);
        if (!replayed && !code.takesInventedArguments(mutant)) {
            return new SearchOutcome(
                    Optional.empty(), false, ScriptResult.Depth.NOT_REACHED, false, 0, List.of());
        }
        Site site = mutant.site();
        SearchMaterial material =
                SearchMaterial.of(
                        mutant,
                        code,
                        code.apiFor(mutant, replayed),
                        new Corpus(code.types(), recorded),
                        corpus);
        ScriptSearch search =
                new ScriptSearch(
                        material,
                        site.method(),
                        batch -> compare(mutant, batch, noted),
                        script -> code.isGuarded(script, replayed),
                        writable);
        return search.outcome(
                search.run(withLaterUses(recorded, ModuleCode.methodOf(mutant)), effort)
                        .map(found -> credited(found, recorded))
                        .map(
                                found ->
                                        new FoundScript(
                                                mutant,
                                                found,
                                                code.edges()
                                                        .of(
                                                                site,
                                                                material.nearby(),
                                                                found.script()),
                                                noted)));
    }

    private boolean usesFixture(Script script) {
        return script.steps().stream()
                .flatMap(step -> Scripts.leaves(step).stream())
                .anyMatch(code.types()::isOfFixture);
    }

    /** Outside its own test class, null may do for a mock. */
    private Script withoutFixture(Script script) {
        return new Script(
                script.steps().stream()
                        .map(
                                step ->
                                        Scripts.mapLeaves(
                                                step,
                                                value ->
                                                        code.types().isOfFixture(value)
                                                                ? Value.NULL
                                                                : value))
                        .toList(),
                script.origin());
    }

    /**
     * Whether the tests' own calls get there without leaving the JVM. Then a way out that the code
     * only may take, as most code that calls a library may, is left to the guards.
     */
    private boolean replaysInside(Mutant mutant, List<Script> recorded) {
        List<Script> some =
                recorded.stream()
                        .filter(script -> code.isGuarded(script, true))
                        .limit(REPLAYED)
                        .toList();
        return !some.isEmpty()
                && mutant.site().isInCode()
                && code.staysInside(ModuleCode.methodOf(mutant))
                && lab.of(mutant, some, null).stream()
                        .anyMatch(
                                each ->
                                        !each.discarded()
                                                && (each.reached() || each.threwAt() < 0));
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

    private List<ScriptResult> compare(
            Mutant mutant, List<Script> batch, @Nullable NotedCall noted) {
        return lab.of(mutant, batch, noted).stream()
                .map(
                        each ->
                                new ScriptResult(
                                        each.script(),
                                        each.effect(),
                                        each.difference()
                                                .filter(
                                                        found ->
                                                                noted == null
                                                                        || isOfNotes(found, noted)),
                                        each.threwAt(),
                                        each.discarded(),
                                        each.leavesState()
                                                && !flags.areAllThatIsSetBy(each.script())))
                .toList();
    }

    private static boolean isOfNotes(Difference found, NotedCall noted) {
        return found.today() instanceof StepOutcome.Returned
                && found.script().steps().stream().anyMatch(noted::isIn);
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
}
