package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.write.OperandWords.Operand;
import dev.mutastic.core.advice.suggest.write.OperandWords.Origin;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Says what the mutated code's own conditions show to be true in any test that catches it. */
record ConditionWords(Mutant mutant, MainSource source, OperandWords operands) {
    /** In the order of the jumps' opcodes, so that an index with its last bit flipped negates. */
    private static final List<String> RELATIONS =
            List.of("equal to", "other than", "below", "at least", "above", "at most");

    private static final int EQUAL = 0;
    private static final int UNEQUAL = 1;
    private static final int AT_LEAST = 3;
    private static final int ABOVE = 4;

    ConditionWords(Mutant mutant, MainSource source) {
        this(
                mutant,
                source,
                new OperandWords(mutant.site(), source.lineOf(mutant.site()), Origin.LOCAL));
    }

    /** The same, for which a local variable's name is better than none. */
    ConditionWords withLocals() {
        return new ConditionWords(
                mutant, source, new OperandWords(operands.site(), operands.line(), Origin.KNOWN));
    }

    boolean isIn(Type type) {
        return mutant.site().owner().node().name.equals(type.getInternalName());
    }

    boolean isInConstructor() {
        return mutant.site().method().name.equals("<init>");
    }

    /** Whether the mutated method is another than the one that the step calls. */
    boolean isBelow(ScriptStep step) {
        return !mutant.site().method().name.equals(step.name());
    }

    boolean movesBoundary() {
        return mutant.operator().equals("mutastic/boundary")
                && mutant.site().instruction() instanceof JumpInsnNode;
    }

    /**
     * Nothing for code that is far from the call, whose names mean nothing to a caller, unless that
     * code throws what the test expects.
     *
     * @param near whether the call comes to the mutated method without leaving its class
     */
    Circumstance of(Difference difference, boolean near) {
        boolean loses =
                difference.today() instanceof StepOutcome.Threw
                        && !(difference.withMutant() instanceof StepOutcome.Threw)
                        && throwsItself();
        if (!movesBoundary()
                && difference.today() instanceof StepOutcome.Threw threw
                && threw.message() != null
                && throwsItself()) {
            // The mutant may be far from the throw, or only on the way to another.
            return ThrownTexts.throwOf(mutant.site().method(), threw.message())
                    .map(this::guardOf)
                    .orElse(Circumstance.NONE);
        }
        return loses || near ? of(loses) : Circumstance.NONE;
    }

    /**
     * Where the mutant moves a limit of a type that a computed value is held to, as in a check for
     * overflow.
     */
    Circumstance ofLimit() {
        String said = movesBoundary() ? of(false).clause() : "";
        return Circumstance.given(
                said.matches("at m(in|ax) value boundary")
                        ? said.replaceAll("at (.*) boundary", "result of $1")
                        : "");
    }

    private boolean throwsItself() {
        return Instructions.in(mutant.site().method())
                .anyMatch(at -> at.getOpcode() == Opcodes.ATHROW);
    }

    private Circumstance of(boolean losesException) {
        AbstractInsnNode site = mutant.site().instruction();
        if (movesBoundary()) {
            // A character is best named where it is passed.
            boolean character = operands.line().contains("'") && !characters().isEmpty();
            return character ? Circumstance.NONE : compared((JumpInsnNode) site, EQUAL);
        }
        AbstractInsnNode inside = site;
        for (AbstractInsnNode at = site; losesException && at != null; at = at.getNext()) {
            if (!Instructions.fallsThrough(at.getOpcode())) {
                inside = at.getOpcode() == Opcodes.ATHROW ? at : site;
                break;
            }
        }
        return inside instanceof JumpInsnNode ? Circumstance.NONE : guardOf(inside);
    }

    /** The characters that the mutated instruction is given, as constants or as texts of one. */
    Set<Character> characters() {
        Set<Character> found = new HashSet<>();
        Site site = mutant.site();
        if (site.instruction() instanceof MethodInsnNode call
                && call.name.matches("trim|strip.*|.*White[sS]pace")) {
            found.add(' ');
        }
        for (int position = 0; position < 3; position++) {
            Object constant = Instructions.constant(site.operand(position));
            if (constant instanceof Integer code
                    && code <= '~'
                    && (code >= ' ' || Character.isWhitespace(code))) {
                found.add((char) code.intValue());
            } else if (constant instanceof String text && text.length() == 1) {
                found.add(text.charAt(0));
            }
        }
        return found;
    }

    /** Whether the mutant takes away a call that makes the case of letters not matter. */
    boolean changesCase() {
        return mutant.site().instruction() instanceof MethodInsnNode call
                && call.owner.startsWith("java/lang/")
                && call.name.endsWith("Case")
                && !call.name.startsWith("is");
    }

    /** What holds if the mutated method is one comparison, and gives today's answer. */
    Circumstance ofAnswer(Difference difference) {
        MethodNode method = mutant.site().method();
        List<AbstractInsnNode> jumps =
                Instructions.in(method)
                        .filter(at -> Instructions.isConditionalJump(at.getOpcode()))
                        .toList();
        if (jumps.size() != 1
                || !difference.script().last().name().equals(method.name)
                || !Objects.equals(Instructions.constant(Instructions.next(jumps.get(0))), 1)
                || !(difference.today() instanceof StepOutcome.Returned today
                        && today.value() instanceof Value.Literal literal
                        && literal.value() instanceof Boolean answer)) {
            return Circumstance.NONE;
        }
        JumpInsnNode jump = (JumpInsnNode) jumps.get(0);
        return held(jump, relationOf(jump) ^ (answer ? 1 : 0));
    }

    /** What holds where the jump is taken. */
    private static int relationOf(JumpInsnNode jump) {
        int opcode = jump.getOpcode();
        return opcode >= Opcodes.IFNULL
                ? opcode - Opcodes.IFNULL
                : (opcode - Opcodes.IFEQ) % RELATIONS.size();
    }

    /** The condition of the {@code if} whose first branch the instruction is in. */
    private Circumstance guardOf(AbstractInsnNode inside) {
        Site site = mutant.site();
        InsnList code = site.method().instructions;
        Set<AbstractInsnNode> labels = new HashSet<>();
        AbstractInsnNode at = inside.getPrevious();
        for (;
                at != null
                        && !(at instanceof JumpInsnNode)
                        && Instructions.fallsThrough(at.getOpcode());
                at = at.getPrevious()) {
            labels.add(at);
        }
        if (!(at instanceof JumpInsnNode last)
                || !Instructions.isConditionalJump(last.getOpcode())
                || code.indexOf(last.label) < code.indexOf(inside)
                // Of a loop's conditions, only that a number is negative is a case.
                || (last.getOpcode() != Opcodes.IFGE
                        && Instructions.previous(last.label) instanceof JumpInsnNode loop
                        && code.indexOf(loop.label) < code.indexOf(last))) {
            return Circumstance.NONE;
        }
        // Each other jump into the branch is the left side of an `||`.
        List<JumpInsnNode> ways = new ArrayList<>(List.of(last));
        Instructions.in(site.method())
                .filter(it -> it instanceof JumpInsnNode jump && labels.contains(jump.label))
                .forEach(it -> ways.add((JumpInsnNode) it));
        if (ways.size() > 1) {
            ways.removeIf(this::looksForSpecialArgument);
        }
        if (ways.size() != 1 || !Instructions.isConditionalJump(ways.get(0).getOpcode())) {
            return Circumstance.NONE;
        }
        JumpInsnNode way = ways.get(0);
        OperandWords onItsLine =
                new OperandWords(site, source.lineOf(site.at(way)), operands.locals());
        return new ConditionWords(mutant, source, onItsLine)
                .held(way, relationOf(way) ^ (way == last ? 1 : 0));
    }

    /** Null, zero and less are seen among the arguments, and said before the code is asked. */
    private boolean looksForSpecialArgument(JumpInsnNode jump) {
        int opcode = jump.getOpcode();
        return (opcode >= Opcodes.IFNULL || (opcode >= Opcodes.IFLT && opcode <= Opcodes.IFLE))
                && mutant.site().at(jump).operand(0) instanceof VarInsnNode;
    }

    private Circumstance held(JumpInsnNode jump, int relation) {
        Operand left = operands.operand(jump, 0);
        boolean known = left.origin() == Origin.KNOWN && !left.words().isEmpty();
        AbstractInsnNode maker = mutant.site().at(jump).operand(0);
        if (jump.getOpcode() >= Opcodes.IFNULL) {
            return known && relation == EQUAL
                    ? Circumstance.when("without " + left.words())
                    : Circumstance.NONE;
        }
        Circumstance asked = Circumstance.given(operands.asked(maker, relation == UNEQUAL));
        if (!asked.equals(Circumstance.NONE)) {
            return asked;
        }
        boolean flag =
                (maker instanceof FieldInsnNode field && field.desc.equals("Z"))
                        || (maker instanceof MethodInsnNode call && call.desc.endsWith(")Z"))
                        || (maker instanceof VarInsnNode load && isBoolean(load));
        if (!flag) {
            return compared(jump, relation);
        }
        String words = relation == UNEQUAL ? left.words() : negated(left.words());
        return known
                ? Circumstance.when("when " + words.replaceFirst("^is ", ""))
                : Circumstance.NONE;
    }

    private static String negated(String words) {
        return words.matches(".*\\b(is|has) .*")
                ? words.replaceFirst("\\bis ", "is not ").replaceFirst("\\bhas ", "has no ")
                : "not " + words;
    }

    private boolean isBoolean(VarInsnNode load) {
        return Stream.ofNullable(mutant.site().method().localVariables)
                .flatMap(List::stream)
                .anyMatch(local -> local.index == load.var && local.desc.equals("Z"));
    }

    private Circumstance compared(JumpInsnNode jump, int relation) {
        AbstractInsnNode maker = mutant.site().at(jump).operand(0);
        boolean withZero = jump.getOpcode() <= Opcodes.IFLE;
        boolean byHelper =
                withZero
                        && maker != null
                        && ((maker.getOpcode() >= Opcodes.LCMP
                                        && maker.getOpcode() <= Opcodes.DCMPG)
                                || (maker instanceof MethodInsnNode call
                                        && call.name.matches("compare(To)?")));
        AbstractInsnNode both = byHelper && maker != null ? maker : jump;
        Operand left = operands.operand(both, 0);
        Operand right =
                withZero && !byHelper
                        ? new Operand("0", Origin.LITERAL)
                        : operands.operand(both, 1);
        String known = OperandWords.known(left, right);
        // A local variable beside a number still tells which edge is meant.
        if (known.isEmpty()
                && !(movesBoundary()
                        && left.origin() == Origin.LOCAL
                        && right.origin() == Origin.LITERAL
                        && (!right.words().equals("0") || throwsItself()))) {
            return Circumstance.NONE;
        } else if (!left.isNamed()
                || !right.isNamed()
                || left.words().isEmpty()
                || right.words().isEmpty()
                || left.origin() == Origin.LITERAL) {
            return movesBoundary() && known.length() > 3
                    ? Circumstance.when("at " + known + " boundary")
                    : Circumstance.NONE;
        }
        boolean constant =
                jump.getOpcode() >= Opcodes.IF_ACMPEQ
                        && mutant.site().at(jump).operand(1) instanceof FieldInsnNode field
                        && field.getOpcode() == Opcodes.GETSTATIC;
        // That it is not some constant leaves open what it is.
        return Circumstance.given(
                constant
                        ? (relation == EQUAL ? right.words() + " " + left.words() : "")
                        : related(left, relation, right));
    }

    private static String related(Operand left, int relation, Operand right) {
        String property = left.words().replaceFirst(".* ", "");
        if (right.words().equals("0")
                && property.matches("length|size")
                && left.words().contains(" ")
                && (relation <= UNEQUAL || relation >= ABOVE)) {
            return (relation == UNEQUAL || relation == ABOVE ? "non empty " : "empty ")
                    + left.words().replaceFirst(" \\w+$", "");
        } else if (right.words().equals("0")) {
            // Nearly every number is not negative.
            return relation == AT_LEAST
                    ? ""
                    : List.of(
                                            "zero ",
                                            "non zero ",
                                            "negative ",
                                            "non negative ",
                                            "positive ",
                                            "non positive ")
                                    .get(relation)
                            + left.words();
        } else if (relation <= UNEQUAL
                && (" " + right.words()).endsWith(" " + property)
                && property.matches("length|size")
                && !right.words().matches(".*\\b(max|min)(imum)?\\b.*")) {
            return (relation == EQUAL ? "equal " : "different ") + property + "s";
        }
        boolean exact = relation == EQUAL && right.origin() == Origin.LITERAL;
        if (exact && left.words().matches(".*[^s]s (length|size)")) {
            return right.words().equals("1")
                    ? "single " + left.words().replaceFirst("s \\w+$", "")
                    : right.words() + " " + left.words().replaceFirst(" \\w+$", "");
        }
        return (right.words().endsWith(" " + property) ? property : left.words())
                + (exact ? " of " : " " + RELATIONS.get(relation) + " ")
                + right.words();
    }
}
