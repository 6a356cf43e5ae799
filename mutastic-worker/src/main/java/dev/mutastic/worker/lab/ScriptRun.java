package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.agent.ScriptSandbox;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Steps;
import dev.mutastic.worker.agent.Switch;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Experiment;
import dev.mutastic.worker.protocol.Noting;
import dev.mutastic.worker.protocol.Term;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One script, interpreted by reflection on one side. */
final class ScriptRun {
    private static final long TURNS = 100_000;
    private static final long WORK = 1_000_000;

    final ClassesCopy side;
    final List<@Nullable Object> results = new ArrayList<>();

    /** One for each step of the script, up to the first that did not end normally. */
    final List<Ending> endings = new ArrayList<>();

    final boolean reached;

    /** Whether the mutated code computed something else than the real code would have. */
    final boolean differed;

    /** How near the operands of the mutated comparison came; 0 if that is not known. */
    final long gap;

    /** Those operands, if they are longs or floating-point numbers. */
    final List<Term> compared;

    final int[] branches;

    boolean leftState;
    private final List<Call> script;
    private @Nullable TestFixture fixture;

    private final Spelling spelling = new Spelling(this::ownObject);

    /** The caller follows the side's static state, and looks at it afterwards. */
    ScriptRun(LabHost host, ClassesCopy side, List<Call> script, double scale) {
        this.side = side;
        this.script = script;
        host.startClock();
        Switch.takeRan();
        Switch.takeDiffered();
        WideComparisons.take();
        Switch.takeGap();
        ScriptSandbox.takeBroken();
        Effects.forgive();
        TakenBranches.start();
        NotedCalls.take();
        allowSteps(scale);
        for (Call call : script) {
            endings.add(perform(call));
            if (!last().isNormal()) {
                break;
            }
        }
        if (NotedCalls.areFollowed() && last().isNormal()) {
            endings.set(endings.size() - 1, NotedCalls.take());
        }
        compared = WideComparisons.take();
        gap = Switch.takeGap();
        branches = TakenBranches.taken();
        reached = Switch.takeRan() || side.tainted;
        differed = Switch.takeDiffered() || side.tainted;
    }

    /** Runs a script, and notes what it leaves behind. */
    static ScriptRun watched(
            LabHost host, ClassesCopy side, List<Call> script, double scale, Experiment asked) {
        Statics.follow(side.watch);
        int threads = Thread.activeCount();
        ScriptRun run = new ScriptRun(host, side, script, scale);
        Statics.Taken statics = Statics.take();
        boolean changed = side.isChangedBy(statics, asked, run.differed);
        run.leftState = host.restoreEnvironment() || changed || Thread.activeCount() > threads;
        side.tainted |= run.differed && (statics.spoiled || changed);
        side.dirty |= changed || (statics.spoiled && !run.last().isNormal());
        return run;
    }

    /** Starts the count of steps anew. */
    static void allowSteps(double scale) {
        Steps.forgive();
        Steps.allow((long) (TURNS * scale), (long) (WORK * scale), false, Steps.NO_GRACE);
    }

    Ending last() {
        return endings.get(endings.size() - 1);
    }

    /** Whether its last step gave the very object that the term names, however that is spelled. */
    boolean endsWithObject(Term term) {
        return term.kind == Term.Kind.RESULT
                && last().isNormal()
                && results.get(term.step) == results.get(endings.size() - 1);
    }

    /** The fields of its fixture that may show what it did. */
    List<Term> collectors() {
        return fixture == null ? Collections.emptyList() : fixture.collectors();
    }

    /** A result, or what is in a field. */
    @Nullable Object valueOf(Term term) {
        try {
            return make(term);
        } catch (ReflectiveOperationException | IllegalArgumentException unfit) {
            return null;
        }
    }

    /** All the objects in which it may have left a mark. */
    List<@Nullable Object> objects() {
        List<@Nullable Object> objects = new ArrayList<>(results);
        collectors().forEach(field -> objects.add(valueOf(field)));
        for (Call call : script) {
            if (fixture != null
                    && call.receiver != null
                    && call.receiver.kind == Term.Kind.CONSTANT) {
                objects.add(valueOf(call.receiver));
            }
        }
        return objects;
    }

    /** Makes one more call, whose result goes at the end of {@link #results}. */
    Ending perform(Call call) {
        Thread.currentThread().setContextClassLoader(side.loader);
        Switch.on = side.mutant;
        RunningCall.is(
                results.size() < script.size()
                        ? script.subList(0, results.size() + 1)
                        : Collections.singletonList(call));
        Object result = null;
        Ending ending;
        try {
            result = invoke(call);
            // No code of the project's has run, so the watch on static fields has seen nothing.
            side.dirty |=
                    call.name.equals("clear")
                            && call.receiver != null
                            && call.receiver.kind == Term.Kind.CONSTANT
                            && fixture == null;
            Term value = call.result().equals("V") ? null : spelling.of(result);
            ending = Ending.of(value == null ? Ending.Kind.COMPLETED : Ending.Kind.RETURNED);
            ending.value = value == null ? ending.value : value;
        } catch (InvocationTargetException e) {
            ending = threw(e.getTargetException());
        } catch (ExceptionInInitializerError | NoClassDefFoundError e) {
            ending = threw(e);
        } catch (ReflectiveOperationException | RuntimeException | Error unfit) {
            ending = Ending.of(Ending.Kind.BROKEN);
        }
        Switch.on = Switch.OFF;
        RunningCall.is(null);
        results.add(result);
        // The code may have caught what was thrown to stop it.
        if (ScriptSandbox.takeBroken() || Effects.exit() != null) {
            return Ending.of(Ending.Kind.BROKEN);
        }
        return Steps.overrun() == null ? ending : Ending.of(Ending.Kind.HUNG);
    }

    static Ending threw(Throwable thrown) {
        Ending ending =
                Ending.of(
                        thrown instanceof OutOfMemoryError
                                ? Ending.Kind.BROKEN
                                : Ending.Kind.THREW);
        for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
            ending.thrown.add(Descriptors.of(type));
        }
        String message = ExceptionMessages.of(thrown);
        if (message != null) {
            ending.value = Term.literal(message);
        }
        return ending;
    }

    private @Nullable Term ownObject(Object value) {
        // No test should pin which of two equal numbers or dates it gets.
        String type = value.getClass().getName();
        boolean byValue = type.startsWith("java.math.") || type.startsWith("java.time.");
        // Nor that a library's pool has given out again what it gave before.
        boolean mayBePooled = LibraryObjects.isOfLibrary(type);
        for (int step = 0; step < endings.size(); step++) {
            Object earlier = results.get(step);
            if (byValue
                    ? script.get(step).owner.startsWith("Ljava/") && value.equals(earlier)
                    : earlier == value && !(mayBePooled && script.get(step).receiver != null)) {
                return Term.result(step);
            }
        }
        return null;
    }

    private @Nullable Object invoke(Call call) throws ReflectiveOperationException {
        Executable member = side.member(call);
        Noting noting = member instanceof Constructor ? NotedCalls.in(call.owner) : null;
        if (noting != null) {
            member = side.subclass(noting).getConstructor(member.getParameterTypes());
        }
        LibraryObjects.enter(call);
        Object receiver = call.receiver == null ? null : make(call.receiver);
        Object[] arguments = makeAll(call.arguments).toArray();
        return member instanceof Method
                ? ((Method) member).invoke(receiver, arguments)
                : ((Constructor<?>) member).newInstance(arguments);
    }

    /** A script names the fields of one test class only, as it is written into that. */
    private @Nullable Object field(Term term) throws ReflectiveOperationException {
        Field field = side.field(term);
        if (Modifier.isStatic(field.getModifiers())) {
            return field.get(null);
        }
        fixture = fixture == null ? side.newFixture(term.owner) : fixture;
        return fixture == null ? null : fixture.get(field);
    }

    private List<@Nullable Object> makeAll(List<Term> terms) throws ReflectiveOperationException {
        List<@Nullable Object> made = new ArrayList<>();
        for (Term term : terms) {
            made.add(make(term));
        }
        return made;
    }

    private @Nullable Object make(Term term) throws ReflectiveOperationException {
        List<@Nullable Object> elements = makeAll(term.elements);
        switch (term.kind) {
            case LITERAL:
                return term.value();
            case RESULT:
                return results.get(term.step);
            case CLASS:
                return side.type(term.type);
            case LIST:
                return elements;
            case SET:
                return new LinkedHashSet<>(elements);
            case CONSTANT:
                return field(term);
            case LAMBDA:
                return ScriptLambda.of(
                        side.type(term.type), elements.isEmpty() ? null : elements.get(0));
            case ARRAY:
                Object array =
                        Array.newInstance(side.type(term.type).getComponentType(), elements.size());
                for (int i = 0; i < elements.size(); i++) {
                    Array.set(array, i, elements.get(i));
                }
                return array;
            case MAP:
                Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
                for (int i = 0; i < elements.size(); i += 2) {
                    map.put(elements.get(i), elements.get(i + 1));
                }
                return map;
            default:
                return null;
        }
    }
}
