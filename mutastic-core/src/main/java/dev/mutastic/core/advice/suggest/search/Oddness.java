package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** How far a finding is from the test that a person would write. Less is better. */
final class Oddness {
    /** What makes it worth looking further, though the finding will do if nothing else turns up. */
    static final int POOR = 3000;

    private static final int STEP = 100;
    private static final int OFF_EDGE = 30;

    /** A longer {@code toString} pins much that has nothing to do with the mutant. */
    private static final int LONG_TEXT = 60;

    private static final char REPLACEMENT = 0xfffd;

    /** A value that is written as numbers alone, such as 1/2 or 1.2.0. */
    private static final Pattern NOTATION = Pattern.compile("[^\\p{L}=\\[{(:]{1,30}");

    private static final Pattern FIELDS =
            Pattern.compile("(?s)[A-Z][\\w$.]* ?[\\[{(]\\w+ ?[=:].*[\\]})]");

    /** A list of fields, or columns that are padded. */
    private static final Pattern FOR_DISPLAY = Pattern.compile("[\\[{(]\\w+ ?=|   ");

    private static final Pattern OF_STATE =
            Pattern.compile("java/.*/(IllegalState|UnsupportedOperation|NullPointer|IO)Exception");

    private static final Pattern ACCIDENT =
            Pattern.compile(
                    "java/lang/(NullPointer|\\w*IndexOutOfBounds|ClassCast|NegativeArraySize"
                            + "|ArrayStore)Exception");

    private final SearchMaterial material;
    private final MethodNode mutated;
    private final ArgumentOddness arguments;

    Oddness(SearchMaterial material, MethodNode mutated) {
        this.material = material;
        this.mutated = mutated;
        this.arguments = new ArgumentOddness(material);
    }

    /**
     * Errors, such as running out of memory or stack, depend on the JVM and pin nothing. Nor does a
     * crash on a null that no user could pass.
     */
    boolean rulesOut(Difference difference) {
        ScriptStep last = difference.script().last();
        return difference.today() instanceof StepOutcome.Threw threw
                && (material.types().isSubtype(threw.type().getInternalName(), "java/lang/Error")
                        || (threw.message() == null
                                && threw.type().equals(Type.getType(NullPointerException.class))
                                && last.arguments().contains(Value.NULL)
                                && material.types().resolve(last).stream()
                                        .noneMatch(member -> member.is(Opcodes.ACC_PUBLIC))));
    }

    int of(Difference difference) {
        int oddness = of(difference.script());
        if (difference.today() instanceof StepOutcome.Threw threw) {
            boolean accident =
                    threw.message() == null
                            && ACCIDENT.matcher(threw.type().getInternalName()).matches();
            // Null is the plain way to a check that the project makes of its arguments.
            boolean refusesNull =
                    threw.message() != null
                            && difference.script().last().arguments().contains(Value.NULL);
            // Code that never throws is best shown on input that is sound.
            // So is an edge that today's code lets pass, before it refuses the input for another
            // reason.
            boolean aside =
                    difference.withMutant() instanceof StepOutcome.Threw other
                            && (!mayRefuse()
                                    || (other.message() != null
                                            && !material.nearby().edges().isEmpty()));
            // A check for the very class forbids a subclass that callers would not mind.
            boolean narrower =
                    difference.withMutant() instanceof StepOutcome.Threw sub
                            && !sub.type().equals(threw.type())
                            && material.types().fits(sub.type(), threw.type());
            oddness +=
                    accident || aside || narrower
                            ? POOR
                            : refusesNull ? 30 : mayRefuse() ? 150 : 400;
        } else if (difference.today() instanceof StepOutcome.Completed) {
            oddness += 100;
        }
        oddness += vagueness(difference) + (miscallsInvalid(difference) ? POOR / 2 : 0);
        return oddness + (difference.withMutant() instanceof StepOutcome.Hung ? POOR : 0);
    }

    int of(Script script) {
        int oddness = 0;
        boolean direct = false;
        int fromEdge = OFF_EDGE;
        for (int at = 0; at < script.steps().size(); at++) {
            ScriptStep step = script.steps().get(at);
            oddness += of(step);
            // It costs less than the plainest call that would make another.
            oddness -=
                    material.all()
                            .usual()
                            .madeAt(script, at)
                            .map(steps -> steps.stream().mapToInt(this::of).sum() - STEP + 1)
                            .orElse(0);
            boolean own =
                    step.name().equals(mutated.name) && step.descriptor().equals(mutated.desc);
            direct |= own;

            // Only a comparison has a reason to get its own receiver.
            oddness +=
                    step.receiver() instanceof Value.ResultOf self
                                    && step.arguments().contains(self)
                                    && Hierarchy.isReference(step.result())
                            ? 600
                            : 0;
            // The same number elsewhere is no edge.
            for (Value value : own ? step.arguments() : List.<Value>of()) {
                for (Object edge : material.nearby().compared()) {
                    fromEdge = Math.min(fromEdge, distance(value, edge));
                }
            }
        }
        // A flag says less of a result than a number does.
        boolean flag =
                script.last().descriptor().equals("()Z")
                        && !script.last().name().equals(mutated.name);
        return oddness
                + (direct ? 0 : 150)
                + fromEdge
                + (flag ? 12 : 0)
                - (PlainerScripts.spellsValue(script.last(), material.types()) ? 5 : 0)
                + (StepOrder.of(script).equals(script) ? 0 : 2)
                + contrast(script);
    }

    private int of(ScriptStep step) {
        return STEP + unusualness(step) + 6 * step.arguments().size() + arguments.of(step);
    }

    /**
     * Whether the mutated method throws, makes an exception or its message, or has a check made.
     */
    private boolean mayRefuse() {
        return mutated.name.matches("(?i).*(message|error|exception|fail|check|valid).*")
                || Instructions.in(mutated)
                        .anyMatch(
                                at ->
                                        at.getOpcode() == Opcodes.ATHROW
                                                || (at instanceof MethodInsnNode call
                                                        && (call.name.matches(
                                                                        "(require|check|validate|not|isTrue|assert|ensure|verify)([A-Z].*)?")
                                                                || material.types()
                                                                        .isSubtype(
                                                                                call.owner,
                                                                                "java/lang/Throwable"))));
    }

    /** What it costs that two objects that are compared differ in more than one thing. */
    private static int contrast(Script script) {
        List<ScriptStep> twins = Twins.in(script).stream().map(script.steps()::get).toList();
        if (twins.isEmpty()) {
            return 0;
        }
        if (!Twins.isSameCall(twins.get(0), twins.get(1))) {
            return 80;
        }
        List<Value> own = twins.get(0).arguments();
        long differing =
                IntStream.range(0, own.size())
                        .filter(i -> !own.get(i).equals(twins.get(1).arguments().get(i)))
                        .count();
        return 25 * (int) Math.max(0, differing - 1);
    }

    /** What it costs to assert less than the value that matters. */
    private int vagueness(Difference difference) {
        ScriptStep last = difference.script().last();
        if (isBesideContract(difference)) {
            return POOR;
        } else if (difference.today() instanceof StepOutcome.Completed) {
            return last.result().equals(Type.VOID_TYPE) ? 150 : 400;
        }
        Value value =
                difference.today() instanceof StepOutcome.Returned today
                        ? today.value()
                        : Value.NULL;
        boolean summary = last.name().matches("to\\w*String|hashCode");
        boolean notation =
                PlainerScripts.spellsValue(last, material.types())
                        && value instanceof Literal text
                        && NOTATION.matcher(text.value().toString()).matches();
        // Any method may pass on an object's list of its fields.
        boolean fields =
                value instanceof Literal said
                        && FIELDS.matcher(said.value().toString()).matches()
                        && !mutated.name.equals("toString");
        if (fields && !last.name().equals(mutated.name)) {
            return POOR;
        } else if (summary
                && !notation
                && !last.name().equals(mutated.name)
                && material.types().inProject(last.owner().getInternalName())) {
            boolean dump =
                    value instanceof Literal all
                            && (all.value().toString().length() > LONG_TEXT
                                    || FOR_DISPLAY.matcher(all.value().toString()).find());
            return last.name().equals("hashCode") || dump ? POOR : 300;
        }
        // Much that is broken gives nothing too, and a replacement character shows that the input
        // was.
        boolean garbled =
                value instanceof Literal literal
                        && literal.value().toString().indexOf(REPLACEMENT) >= 0;
        return garbled ? 300 : isEmpty(value) ? 30 : Math.min(sizeOf(value), 200);
    }

    /**
     * Whether only what no method promises differs: that a result is a new object, the sign of a
     * zero, or how far apart two objects compare.
     */
    private static boolean isBesideContract(Difference difference) {
        if (!(difference.withMutant() instanceof StepOutcome.Returned other)) {
            return false;
        }
        if (difference.today() instanceof StepOutcome.Returned today) {
            if (Numbers.in(today.value()) instanceof Double one
                    && Numbers.in(other.value()) instanceof Double two) {
                return one == 0 && two == 0;
            }
            return difference.script().last().name().matches("compare(To)?")
                    && Numbers.in(today.value()) instanceof Integer one
                    && Numbers.in(other.value()) instanceof Integer two
                    && Integer.signum(one) == Integer.signum(two);
        }
        return difference.today() instanceof StepOutcome.Completed
                && (other.value() instanceof Value.ResultOf
                        || other.value() instanceof Value.Constant);
    }

    /** What it costs a reader to check an expected value. */
    private static int sizeOf(Value value) {
        return value instanceof Literal literal
                ? literal.value().toString().length() / 6
                : Scripts.elements(value).stream().mapToInt(each -> 1 + sizeOf(each)).sum();
    }

    private static boolean isEmpty(Value value) {
        return value.equals(new Literal(""))
                || (Scripts.isGroup(value) && Scripts.elements(value).isEmpty());
    }

    /** What it costs to go behind the public API, or to call what is on its way out. */
    private int unusualness(ScriptStep step) {
        return material.types().resolve(step).stream()
                .limit(1)
                .mapToInt(
                        member -> {
                            boolean own = member.method().name.equals(mutated.name);
                            return (member.is(Opcodes.ACC_PUBLIC) ? 0 : 170)
                                    + (member.is(Opcodes.ACC_DEPRECATED) && !own ? 200 : 0);
                        })
                .sum();
    }

    /** What it costs to be beside the value that the condition names, or far from it. */
    private static int distance(Value value, Object edge) {
        boolean beside =
                edge instanceof Number number
                        && Numbers.around(number).stream()
                                .limit(3)
                                .anyMatch(it -> EdgeNames.isAt(value, it));
        return EdgeNames.isAt(value, edge) ? 0 : beside ? OFF_EDGE / 2 : OFF_EDGE;
    }

    /** Whether a text says that it is invalid, and nothing shows that it is. */
    private boolean miscallsInvalid(Difference difference) {
        List<ScriptStep> steps = difference.script().steps();
        Value invalid = new Literal(TextOddness.INVALID);
        List<Value> passed =
                steps.stream()
                        .flatMap(step -> Scripts.leaves(step).stream())
                        .filter(leaf -> !(leaf instanceof Value.ResultOf))
                        .toList();
        if (!passed.contains(invalid)) {
            return false;
        } else if (passed.stream()
                .anyMatch(
                        each ->
                                each.equals(Value.NULL)
                                        || each.equals(new Literal(""))
                                        || (Numbers.in(each) instanceof Integer number
                                                && number <= 0))) {
            return true;
        }
        // A text of the tests costs less, so it would be there if it were refused too.
        boolean othersPass =
                steps.stream()
                        .anyMatch(
                                step ->
                                        step.arguments().contains(invalid)
                                                && !TextOddness.examples(
                                                                material.all(),
                                                                step,
                                                                step.arguments().indexOf(invalid))
                                                        .isEmpty());
        if (difference.today() instanceof StepOutcome.Threw threw) {
            return OF_STATE.matcher(threw.type().getInternalName()).matches()
                    || !(othersPass || passed.size() == 1);
        }
        return !(othersPass
                && difference.today() instanceof StepOutcome.Returned today
                && (today.value().equals(Value.NULL) || today.value().equals(new Literal(false))));
    }
}
