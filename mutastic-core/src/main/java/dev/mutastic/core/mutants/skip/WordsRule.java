package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.DeclaredField;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * Skips what neither {@link LoggingRule} nor {@link ExceptionMessageRule} can tell alone: a value
 * that serves both, and one that is kept for them in a field, such as a parser's count of lines.
 */
final class WordsRule extends PatternRule {
    private final LoggingRule logging;
    private final ExceptionMessageRule messages;
    private final ToStringRule descriptions;
    private final Map<FieldNode, Boolean> fields = new IdentityHashMap<>();

    WordsRule(LoggingRule logging, ExceptionMessageRule messages, ToStringRule descriptions) {
        super(SkipKind.ARID, "value that only goes into logs and the messages of exceptions");
        this.logging = logging;
        this.messages = messages;
        this.descriptions = descriptions;
    }

    @Override
    boolean coversHelpers() {
        return true;
    }

    @Override
    boolean isServedBy(Site call) {
        return matches(call) || descriptions.servesOnlyIt(call);
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        boolean answers = givesOnlyWords(site);
        List<AbstractInsnNode> writes = new ArrayList<>();
        for (AbstractInsnNode at = site.method().instructions.getFirst();
                at != null;
                at = at.getNext()) {
            if (isWrite(at)
                    ? holdsOnlyWords(site, (FieldInsnNode) at)
                    : answers && Instructions.returnsValue(at.getOpcode())) {
                writes.add(at);
            }
        }
        Set<AbstractInsnNode> logged = logging.foundIn(site);
        Set<AbstractInsnNode> thrown = messages.foundIn(site);
        if (writes.isEmpty() && (logged.isEmpty() || thrown.isEmpty())) {
            return logged.isEmpty() ? thrown : logged;
        }
        return feeders(site, writes);
    }

    private Set<AbstractInsnNode> feeders(Site site, List<AbstractInsnNode> writes) {
        List<AbstractInsnNode> made = ExceptionMessageRule.constructions(site);
        List<AbstractInsnNode> ends = new ArrayList<>(writes);
        ends.addAll(made);
        ends.addAll(logging.foundIn(site));
        ends.addAll(messages.foundIn(site));
        Set<AbstractInsnNode> found =
                Feeders.of(site, ends, at -> Loggers.prepares(at) || Helpers.isPure(site, at));
        made.forEach(found::remove);
        return found;
    }

    /** For a helper that also has an effect: {@code log.debug("{} dropped", dropOld())}. */
    private boolean givesOnlyWords(Site site) {
        return !site.method().desc.endsWith(")V") && Helpers.isOnlyCalled(site, this::isOnlyWorded);
    }

    private boolean isOnlyWorded(Site call) {
        if (!hasWords(call)) {
            return false;
        }
        List<AbstractInsnNode> users = call.flow().users(call.instruction());
        for (AbstractInsnNode user : users) {
            if (!logging.matches(call.at(user)) && !messages.matches(call.at(user))) {
                return false;
            }
        }
        return !users.isEmpty();
    }

    private boolean holdsOnlyWords(Site site, FieldInsnNode write) {
        DeclaredField declared = DeclaredField.of(site.owner(), write);
        if (declared == null
                || !declared.has(Opcodes.ACC_PRIVATE)
                || declared.has(Opcodes.ACC_SYNTHETIC)) {
            return false;
        }
        Boolean known = fields.get(declared.field());
        if (known == null) {
            known =
                    areOnlyWords(
                            declared.owner()
                                    .packageUses()
                                    .accessesTo(declared.owner(), declared.field()));
            fields.put(declared.field(), known);
        }
        return known;
    }

    /** Some read must get to a log or a message: other fields are there for a framework to read. */
    private boolean areOnlyWords(List<Site> accesses) {
        List<Site> reads = new ArrayList<>();
        for (Site access : accesses) {
            if (!isWrite(access.instruction()) && !descriptions.servesOnlyIt(access)) {
                if (!hasWords(access) && writesBeside(access, accesses).isEmpty()) {
                    return false;
                }
                reads.add(access);
            }
        }
        boolean worded = false;
        for (Site read : reads) {
            if (logging.matches(read) || messages.matches(read)) {
                worded = true;
            }
        }
        for (int i = 0; worded && i < reads.size(); i++) {
            Site read = reads.get(i);
            worded = feeders(read, writesBeside(read, accesses)).contains(read.instruction());
        }
        return worded;
    }

    private boolean hasWords(Site site) {
        return !messages.foundIn(site).isEmpty() || !logging.foundIn(site).isEmpty();
    }

    private static List<AbstractInsnNode> writesBeside(Site read, List<Site> accesses) {
        List<AbstractInsnNode> writes = new ArrayList<>();
        for (Site access : accesses) {
            if (access.method() == read.method() && isWrite(access.instruction())) {
                writes.add(access.instruction());
            }
        }
        return writes;
    }

    private static boolean isWrite(AbstractInsnNode at) {
        return at.getOpcode() == Opcodes.PUTFIELD || at.getOpcode() == Opcodes.PUTSTATIC;
    }
}
