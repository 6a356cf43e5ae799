package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The constants and fields that the code around a mutant cares about. */
final class NearbyConstants {
    /** Beyond this, a number could be taken for a size and exhaust the worker. */
    static final long MODEST = 100_000;

    private static final int LONGEST_KEYWORD = 16;
    private static final int MOST_DECIDING = 8;

    private final Set<Object> compared = new LinkedHashSet<>();
    private final Set<FieldInsnNode> comparedFields = new LinkedHashSet<>();
    private final List<Number> numbers = new ArrayList<>();
    private final List<String> strings = new ArrayList<>();
    private final Set<String> fields = new HashSet<>();
    private final List<Type> classes = new ArrayList<>();
    private final Set<String> deciding = new LinkedHashSet<>();
    private final List<Integer> lengthLimits;
    private final String call;
    private final Optional<FieldInsnNode> filled;
    private final List<String> keywords;

    /** Nearer constants are listed more often, and so drawn more often. */
    NearbyConstants(Site site, Map<Member, Integer> callers, Hierarchy types) {
        call = site.instruction() instanceof MethodInsnNode called ? called.name : "";
        filled =
                Stream.iterate(site.instruction(), at -> at != null, AbstractInsnNode::getNext)
                        .filter(
                                at ->
                                        at.getOpcode() == Opcodes.PUTSTATIC
                                                && site.method().name.equals("<clinit>"))
                        .map(FieldInsnNode.class::cast)
                        .findFirst();
        keywords = texts(constantsIn(site.method()));
        lengthLimits = lengthLimitsAt(site);
        if (Instructions.isConditionalJump(site.opcode())) {
            trace(site, site.instruction(), 4);
        } else if (site.instruction() instanceof MethodInsnNode) {
            // What a changed call is given, as an entry of a table, is the input that shows it.
            site.flow().operands(site.instruction()).stream()
                    .flatMap(List::stream)
                    .flatMap(maker -> Stream.ofNullable(Instructions.constant(maker)))
                    .filter(
                            constant ->
                                    !(constant instanceof Number number)
                                            || Math.abs(number.doubleValue()) <= MODEST)
                    .forEach(compared::add);
        }
        findDeciding(site, callers, types);
        for (int i = 0; i < 4; i++) {
            compared.forEach(constant -> add(constant, true));
            compared.stream()
                    .filter(
                            constant ->
                                    constant instanceof Integer code && code > ' ' && code <= '~')
                    .forEach(code -> strings.add(Character.toString((Integer) code)));
            read(site.method(), true);
        }
        for (CodeUse use : CodeUse.of(site.method())) {
            if (use instanceof CodeUse.Call made && types.inProject(made.owner())) {
                types.resolve(made.owner(), made.name(), made.descriptor())
                        .forEach(callee -> read(callee.method(), true));
            }
        }
        callers.keySet().stream().limit(8).forEach(caller -> read(caller.method(), true));
        site.owner().node().methods.forEach(method -> read(method, false));
    }

    /** Those that are read at the mutant, then before it, and then on the way to its method. */
    private void findDeciding(Site site, Map<Member, Integer> callers, Hierarchy types) {
        for (AbstractInsnNode at = site.instruction(); at != null; at = at.getPrevious()) {
            noteRead(at);
            if (at instanceof MethodInsnNode made && types.inProject(made.owner)) {
                types.resolve(made.owner, made.name, made.desc)
                        .forEach(callee -> callee.method().instructions.forEach(this::noteRead));
            }
        }
        callers.keySet().stream()
                .limit(3)
                .forEach(caller -> caller.method().instructions.forEach(this::noteRead));
    }

    private void noteRead(AbstractInsnNode at) {
        if (at instanceof FieldInsnNode field && at.getOpcode() == Opcodes.GETFIELD) {
            deciding.add(field.owner + "#" + field.name);
        }
    }

    private void trace(Site site, AbstractInsnNode instruction, int depth) {
        Object constant = Instructions.constant(instruction);
        if (constant != null) {
            compared.add(constant);
        } else if (instruction instanceof FieldInsnNode field) {
            comparedFields.add(field);
        } else if (depth > 0) {
            int opcode = instruction.getOpcode();
            if (opcode >= Opcodes.IFLT
                    && opcode <= Opcodes.IFLE
                    && !followsComparison(instruction)) {
                compared.add(0);
            }
            site.flow().operands(instruction).stream()
                    .flatMap(List::stream)
                    .forEach(maker -> trace(site, maker, depth - 1));
        }
    }

    private static boolean followsComparison(AbstractInsnNode jump) {
        AbstractInsnNode before = Instructions.previous(jump);
        return before != null
                && before.getOpcode() >= Opcodes.LCMP
                && before.getOpcode() <= Opcodes.DCMPG;
    }

    private void read(MethodNode method, boolean near) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FieldInsnNode field && near) {
                fields.add(field.name);
            }
        }
        // A table of data would drown the rest.
        constantsIn(method).stream().limit(near ? 40 : 12).forEach(constant -> add(constant, near));
    }

    private static Set<Object> constantsIn(MethodNode method) {
        Set<Object> constants = new LinkedHashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            Stream.ofNullable(Instructions.constant(instruction)).forEach(constants::add);
            if (instruction instanceof LookupSwitchInsnNode choice) {
                constants.addAll(choice.keys);
            } else if (instruction instanceof TableSwitchInsnNode choice) {
                IntStream.rangeClosed(choice.min, choice.max).forEach(constants::add);
            }
        }
        return constants;
    }

    /** The short texts among them, and the numbers that may stand for a visible character. */
    private static List<String> texts(Set<Object> constants) {
        return constants.stream()
                .map(
                        constant ->
                                constant instanceof Integer code && code > ' ' && code <= '~'
                                        ? Character.toString(code)
                                        : constant)
                .filter(
                        constant ->
                                constant instanceof String text
                                        && !text.isEmpty()
                                        && text.length() <= LONGEST_KEYWORD)
                .map(String.class::cast)
                .distinct()
                .toList();
    }

    /**
     * The fields that may decide what the mutated code does, as {@code com/example/Cart#total},
     * nearest first.
     */
    List<String> decidingFields() {
        return deciding.stream().limit(MOST_DECIDING).toList();
    }

    /**
     * The numbers on the mutant's line, if its method measures something that they may be the
     * limits of.
     */
    private static List<Integer> lengthLimitsAt(Site site) {
        boolean measures =
                Instructions.in(site.method())
                        .anyMatch(
                                at ->
                                        at instanceof MethodInsnNode made
                                                && made.name.matches(
                                                        "length|remaining|readableBytes"));
        List<Integer> limits = new ArrayList<>();
        for (AbstractInsnNode at = site.instruction();
                measures && at != null && !(at instanceof LineNumberNode);
                at = at.getPrevious()) {
            if (Instructions.constant(at) instanceof Integer number
                    && number > 2
                    && number < InventedLiterals.LONGEST) {
                limits.add(number);
            }
        }
        return limits;
    }

    List<Integer> lengthLimits() {
        return lengthLimits;
    }

    /** The static field whose first value the mutated code works out. */
    Optional<FieldInsnNode> filled() {
        return filled;
    }

    /** The name of the mutated call; empty if the mutant is at no call. */
    String call() {
        return call;
    }

    /** The texts and characters that the mutated call or condition looks for. */
    List<String> needles() {
        return texts(compared);
    }

    /** Those that any part of the mutated method looks for. */
    List<String> keywords() {
        return keywords;
    }

    private void add(Object constant, boolean near) {
        if (constant instanceof Number number) {
            if (compared.contains(constant) || Math.abs(number.doubleValue()) <= MODEST) {
                numbers.add(number);
            }
        } else if (constant instanceof String text && text.length() <= (near ? 40 : 12)) {
            strings.add(text);
        } else if (constant instanceof Type type && Hierarchy.isReference(type)) {
            classes.add(type);
        }
    }

    /** The constants that the mutated condition compares with, or the mutated call is given. */
    Set<Object> compared() {
        return compared;
    }

    Set<FieldInsnNode> comparedFields() {
        return comparedFields;
    }

    /** The edges of the mutated condition, and their neighbours. */
    List<Number> edges() {
        return compared.stream()
                .filter(Number.class::isInstance)
                .flatMap(edge -> Numbers.around((Number) edge).stream())
                .toList();
    }

    List<Number> numbers() {
        return numbers;
    }

    List<String> strings() {
        return strings;
    }

    List<Type> classes() {
        return classes;
    }

    /** Whether the method uses a field that the code around the mutant uses too. */
    boolean sharesStateWith(Member member) {
        return Stream.of(member.method().instructions.toArray())
                .anyMatch(each -> each instanceof FieldInsnNode f && fields.contains(f.name));
    }
}
