package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.LabClasses;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.SourceFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What searches know of a module's main code. Labs share one, so it is thread-safe. */
public final class ModuleCode implements LabClasses.Facts {
    private static final int FOLLOWED_METHODS = 5;

    private final Hierarchy types;
    private final ScriptGuards guards;
    private final Safety safety;

    /**
     * It leaves aside what static fields hold, since a test that is varied brings its own state.
     */
    private final Safety inTests;

    private final CallGraph calls;
    private final EdgeNames edges;
    private final Map<Member, Boolean> inside = new ConcurrentHashMap<>();
    private final Map<String, Api> apis = new ConcurrentHashMap<>();
    private final Map<Member, Map<Member, Integer>> callers = new ConcurrentHashMap<>();

    public ModuleCode(List<CompiledClass> main, ModuleLayout layout, List<TestSetup> setups) {
        this(
                new Hierarchy(
                        main,
                        Stream.concat(
                                        layout.dependencies().stream(),
                                        setups.stream()
                                                .flatMap(
                                                        setup ->
                                                                Stream.concat(
                                                                        setup
                                                                                .projectRoots()
                                                                                .stream(),
                                                                        setup
                                                                                .classPath()
                                                                                .stream())))
                                .distinct()
                                .toList()),
                linesOf(layout));
    }

    ModuleCode(Hierarchy types, Function<Site, String> sourceLine) {
        this.types = types;
        this.guards = new ScriptGuards(types);
        this.safety = new Safety(types, guards::passedIn);
        this.inTests =
                new Safety(
                        types,
                        method ->
                                guards.passedIn(method).stream()
                                        .filter(use -> !(use instanceof CodeUse.Read))
                                        .collect(Collectors.toSet()));
        this.calls = new CallGraph(types);
        this.edges = new EdgeNames(types, sourceLine);
    }

    @Override
    public boolean mayRead(CompiledClass owner, MethodNode accessor) {
        return safety.allowsAfterAnyScript(new Member(owner.node(), accessor));
    }

    @Override
    public boolean stopsScripts(AbstractInsnNode instruction) {
        CodeUse use = CodeUse.madeBy(instruction);
        return (use != null && guards.stops(use))
                || (use instanceof CodeUse.Call call
                        && call.name().equals("<init>")
                        && guards.stops(new CodeUse.New(call.owner())));
    }

    @Override
    public Optional<String> libraryOf(AbstractInsnNode instruction) {
        return Optional.ofNullable(CodeUse.madeBy(instruction)).flatMap(guards::libraryOf);
    }

    /** Whether each step is one that may get invented arguments, given the guards and the seal. */
    boolean isGuarded(Script script, boolean replayed) {
        return script.steps().stream().allMatch(step -> mayCall(step, replayed));
    }

    private boolean mayCall(ScriptStep step, boolean replayed) {
        String owner = step.owner().getInternalName();
        if (types.inPlatform(owner)) {
            return !guards.stops(new CodeUse.Call(owner, step.name(), step.descriptor(), false));
        }
        for (Member target : types.resolve(step)) {
            String declarer = target.owner().name;
            if (types.inPlatform(declarer)
                    ? !Platform.allows(declarer, step.name(), step.descriptor())
                    : !mayCall(target, replayed || !types.inProject(declarer))) {
                return false;
            }
        }
        return true;
    }

    private boolean mayCall(Member member, boolean replayed) {
        return replayed ? staysInside(member) : safety.mayAllow(member);
    }

    /** Whether the method's own code has no call that is known to reach outside the JVM. */
    boolean staysInside(Member member) {
        return inside.computeIfAbsent(member, key -> !guards.leadsOutward(key.method()));
    }

    @Override
    public List<String> methodsAround(Mutant mutant) {
        return leadingTo(mutant).keySet().stream()
                .limit(FOLLOWED_METHODS)
                .map(each -> each.owner().name + "." + each.method().name + each.method().desc)
                .toList();
    }

    @Override
    public boolean runsInInitialiser(Mutant mutant) {
        return leadingTo(mutant).keySet().stream().anyMatch(Member::initialises);
    }

    /** Whether the mutant's method may be given arguments that no test gave it. */
    public boolean takesInventedArguments(Mutant mutant) {
        return mutant.site().isInCode() && safety.mayAllow(methodOf(mutant));
    }

    /** Whether a test that stays inside the JVM may give the method other arguments. */
    boolean takesVariedArguments(Member method) {
        return inTests.mayAllow(method);
    }

    static Member methodOf(Mutant mutant) {
        return new Member(mutant.site().owner().node(), mutant.site().method());
    }

    Hierarchy types() {
        return types;
    }

    Safety safety() {
        return safety;
    }

    CallGraph calls() {
        return calls;
    }

    EdgeNames edges() {
        return edges;
    }

    Map<Member, Integer> leadingTo(Mutant mutant) {
        return callers.computeIfAbsent(methodOf(mutant), calls::leadingTo);
    }

    /**
     * What a test beside the mutant's class can call.
     *
     * @param replayed whether the tests' own calls get to the mutant without leaving the JVM
     */
    Api apiFor(Mutant mutant, boolean replayed) {
        String home = ClassPath.packageOf(mutant.site().owner().node().name);
        return apis.computeIfAbsent(
                home + replayed, key -> new Api(types, member -> mayCall(member, replayed), home));
    }

    private static Function<Site, String> linesOf(ModuleLayout layout) {
        return site ->
                SourceFiles.read(
                                new SourceLocator(layout).search(site.home().node()),
                                layout.sourceEncoding())
                        .lines()
                        .skip(Math.max(0, site.line() - 1))
                        .findFirst()
                        .orElse("");
    }
}
