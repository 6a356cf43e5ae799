package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;

/** Puts a proof in one sentence, in the names of the code that it is about. */
final class ProofWording {
    private final Site site;
    private final Lockstep.Findings findings;
    private final SourceChange edit;

    private ProofWording(Equivalence.Proof proof, Change change) {
        this.site = proof.site();
        this.findings = proof.findings();
        this.edit = change.wording().change();
    }

    static String of(Equivalence.Proof proof, Change change, Trust trust) {
        ProofWording wording = new ProofWording(proof, change);
        PathState state = proof.state();
        String claim =
                state == null
                        ? wording.unreachable(proof.flow())
                        : wording.claim(state, change.infection());
        if (proof.findings().note != null) {
            return claim + ", as " + proof.findings().note;
        } else if (proof.findings().resultDropped || trust == Trust.METHOD) {
            return claim;
        }
        return claim
                + (trust == Trust.HELPERS
                        ? ", given this method's callers and what it calls"
                        : ", unless a mock or reflection changes the objects that it uses");
    }

    private String claim(PathState state, Infection infection) {
        if (findings.resultDropped) {
            return "no caller uses the result of `" + site.method().name + "`";
        } else if (edit instanceof SourceChange.EmptyMethod) {
            return "`" + site.method().name + "` does no more than that already";
        } else if (Instructions.isConditionalJump(site.opcode())) {
            return ofCondition(state, infection);
        } else if (edit instanceof SourceChange.ReplaceReturned returned) {
            String value = returned.value().replace("java.util.", "");
            return CodeSpelling.operand(site, 0) + " is always `" + value + "` here";
        } else if (findings.unread != null) {
            return unread();
        } else if (edit instanceof SourceChange.RemoveCall) {
            return CodeSpelling.result(site) + " does nothing here" + cause(state);
        } else if (edit instanceof SourceChange.RemoveWrite) {
            return "the assignment changes nothing";
        } else if (edit instanceof SourceChange.RemoveCase) {
            return "the values of this case get the same without it";
        } else if (edit instanceof SourceChange.RemoveThrow) {
            return "the code that follows throws the same";
        }
        return "the change to "
                + CodeSpelling.result(site)
                + " leaves every result as it is"
                + cause(state);
    }

    private String unread() {
        String name = Objects.requireNonNullElse(findings.unread, "");
        return name.isEmpty()
                ? "nothing reads the value that it changes"
                : "it only changes a value of `" + name + "` that nothing reads";
    }

    private String ofCondition(PathState state, Infection infection) {
        Comparison test = new Comparison(site, state);
        int taken = Branches.takenWhen(site.opcode());
        int differs =
                infection instanceof Infection.Jump other
                        ? taken ^ Branches.takenWhen(other.opcode())
                        : Order.ANY;
        if (!Order.allows(test.order, differs)) {
            return test.inWords();
        }
        String when =
                differs == Order.EQUAL && !test.isYesOrNo()
                        ? "when " + test.left + " equals " + test.right
                        : "where the test of " + test.left + " would go the other way";
        return when + ", both branches " + (findings.onlyReturns ? "return" : "do") + " the same";
    }

    /** The nearest condition above that goes only one way. */
    private String unreachable(MethodFlow flow) {
        for (AbstractInsnNode at = site.instruction(); at != null; at = at.getPrevious()) {
            PathState state = flow.before(at);
            if (state != null && Instructions.isConditionalJump(at.getOpcode())) {
                return Branches.of(at, state).size() < 2
                        ? "this code cannot run, because "
                                + new Comparison(site.at(at), state).inWords()
                        : "no input leads to this code";
            }
        }
        return "no input leads to this code";
    }

    /** What is known of the operands, beyond their types. */
    private String cause(PathState state) {
        List<List<AbstractInsnNode>> operands = site.flow().operands(site.instruction());
        StringJoiner known = new StringJoiner(" and ", ", since ", "").setEmptyValue("");
        for (int i = 0; i < operands.size() && i < state.frame().getStackSize(); i++) {
            Symbol value =
                    state.peek(Math.min(operands.size(), state.frame().getStackSize()) - 1 - i);
            Range range = state.facts().range(value);
            String name = CodeSpelling.operand(site, i);
            boolean plain =
                    site.instruction() instanceof IincInsnNode
                            || findings.note != null
                            || Instructions.constant(site.operand(i)) != null
                            || name.equals("`this`")
                            || range.equals(Range.SIZE)
                            || range.contains(value.sort.all);
            if (!plain) {
                known.add(name + " is " + inWords(range, value.sort));
            }
        }
        return known.toString();
    }

    private static String inWords(Range range, Sort sort) {
        if (sort == Sort.REFERENCE) {
            return range.is(0) ? "null" : "not null";
        } else if (range.isSingle()) {
            return "always " + range.least();
        } else if (range.most() >= sort.all.most() - 1) {
            return "at least " + range.least();
        }
        return range.least() == sort.all.least()
                ? "at most " + range.most()
                : "between " + range.least() + " and " + range.most();
    }

    /** What a jump compares, as the source has it. */
    private static final class Comparison {
        private final String left;
        private final String right;
        private final int order;
        private final Site jump;
        private final Symbol value;
        private final Range range;
        private final Range other;

        Comparison(Site jump, PathState state) {
            this.jump = jump;
            int opcode = jump.opcode();
            Symbol a = Branches.left(opcode, state);
            Symbol b = Branches.right(opcode, state);
            order = state.facts().order(a, b);
            AbstractInsnNode maker = jump.operand(0);
            boolean wide =
                    !Branches.takesTwo(opcode)
                            && maker != null
                            && maker.getOpcode() >= Opcodes.LCMP
                            && maker.getOpcode() <= Opcodes.DCMPG;
            Site test = wide && maker != null ? jump.at(maker) : jump;
            left = CodeSpelling.operand(test, 0);
            right = wide || Branches.takesTwo(opcode) ? CodeSpelling.operand(test, 1) : "`0`";
            value = wide && a.arity() >= 2 ? a.argument(0) : a;
            range = state.facts().range(value);
            other = state.facts().range(wide && a.arity() >= 2 ? a.argument(1) : b);
        }

        boolean isYesOrNo() {
            return jump.opcode() >= Opcodes.IFNULL
                    || (jump.opcode() <= Opcodes.IFNE && CodeSpelling.isBoolean(jump));
        }

        String inWords() {
            if (jump.opcode() >= Opcodes.IFNULL) {
                return left + " is " + (order == Order.EQUAL ? "always" : "never") + " null here";
            } else if (isYesOrNo()) {
                return left + " is always " + (order != Order.EQUAL) + " here";
            }
            int shown =
                    value.sort == Sort.REFERENCE && order != Order.EQUAL ? Order.UNEQUAL : order;
            String relation =
                    switch (shown) {
                        case Order.LESS -> " is always less than ";
                        case Order.EQUAL -> " always equals ";
                        case Order.GREATER -> " is always greater than ";
                        case Order.AT_MOST -> " is never greater than ";
                        case Order.AT_LEAST -> " is never less than ";
                        default -> " never equals ";
                    };
            boolean byRange =
                    value.sort.isWhole()
                            && range.orderTo(other) == order
                            && !range.contains(value.sort.all);
            return byRange && order != Order.EQUAL
                    ? left
                            + " is "
                            + ProofWording.inWords(range, value.sort)
                            + " here, so it"
                            + relation
                            + right
                    : left + relation + right + " here";
        }
    }
}
