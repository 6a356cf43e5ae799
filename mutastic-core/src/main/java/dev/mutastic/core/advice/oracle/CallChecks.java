package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.advice.oracle.Assertions.Role;
import dev.mutastic.core.advice.oracle.LiveAssertion.Form;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Reads one call to an assertion library. */
record CallChecks(Slicer slicer, Assertions assertions) {
    Optional<LiveAssertion> of(Site site, MethodInsnNode written, Paths paths) {
        MethodInsnNode call = slicer.program().asDeclared(written);
        boolean reference = written != site.instruction();
        Role role = assertions.isNamed(written) ? Role.CHECK : assertions.roleOf(call);
        return Optional.ofNullable(
                switch (role) {
                    case CHECK ->
                            reference
                                    ? new LiveAssertion(site, Form.PLAIN, ValueOrigin.PASSED_IN)
                                    : check(site, call, paths);
                    case FAIL ->
                            new LiveAssertion(
                                    site,
                                    Form.FAILS,
                                    reference ? ValueOrigin.PASSED_IN : ValueOrigin.CONSTANT);
                    case OUTCOME -> new LiveAssertion(site, Form.PLAIN, outcome(site, call));
                    // Alone, verify(mock) names no call to look for.
                    case VERIFY ->
                            call.name.equals("verify")
                                            && !call.desc.endsWith(")V")
                                            && ProjectMethod.of(site)
                                                    .takers(site.instruction())
                                                    .isEmpty()
                                    ? null
                                    : new LiveAssertion(
                                            site,
                                            Form.PLAIN,
                                            operands(site, 0).plus(ValueOrigin.PASSED_IN));
                    case REPORT ->
                            call.owner.startsWith("org/junit/")
                                    ? null
                                    : new LiveAssertion(site, Form.REPORT, ValueOrigin.CONSTANT);
                    case SUBJECT -> null;
                    case OTHER ->
                            seemsToCheck(call)
                                            || (call.owner.startsWith("org/spockframework/")
                                                    && GroovyCalls.checksOutcome(call.name))
                                    ? new LiveAssertion(
                                            site,
                                            Form.PLAIN,
                                            slicer.of(site).plus(ValueOrigin.PASSED_IN))
                                    : null;
                });
    }

    /** Reads a dynamic call, which only its name can show to be a check. */
    Optional<LiveAssertion> byName(Site site, String name) {
        if (GroovyCalls.checksOutcome(name)) {
            return Optional.of(new LiveAssertion(site, Form.PLAIN, ValueOrigin.PASSED_IN));
        }
        // Alone, assertThat(x) checks nothing.
        boolean checks =
                name.equals("assertThat")
                        ? site.flow().operands(site.instruction()).size()
                                        > GroovyCalls.firstOperand(site) + 2
                                || !ProjectMethod.of(site).takers(site.instruction()).isEmpty()
                        : name.matches("(assert|verify)([A-Z].*)?")
                                || assertions.isNamed(
                                        new MethodInsnNode(Opcodes.INVOKESTATIC, "", name, "()V"));
        return checks
                ? Optional.of(new LiveAssertion(site, Form.PLAIN, dynamicOperands(site)))
                : Optional.empty();
    }

    ValueOrigin dynamicOperands(Site site) {
        return operands(site, GroovyCalls.firstOperand(site));
    }

    private boolean seemsToCheck(MethodInsnNode call) {
        Program program = slicer.program();
        return program.has(call.owner)
                ? !program.isTest(call.owner) && call.name.startsWith("assert")
                : KnownLibraries.seemsToCheck(call);
    }

    /** A rule expects its exception of all that follows. */
    private ValueOrigin outcome(Site site, MethodInsnNode call) {
        return operands(site, 0)
                .plus(
                        call.owner.contains("/rules/")
                                ? ValueOrigin.PASSED_IN
                                : ValueOrigin.COMPUTED);
    }

    private LiveAssertion check(Site site, MethodInsnNode call, Paths paths) {
        Type[] types = Type.getArgumentTypes(call.desc);
        int first = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
        Form form = isDeferred(site, site.instruction()) ? Form.DEFERRED : Form.PLAIN;
        int flag = List.of(types).indexOf(Type.BOOLEAN_TYPE);
        if (flag >= 0 && (call.name.equals("assertTrue") || call.name.equals("assertFalse"))) {
            Integer value = paths.valueOf(site.instruction(), first + flag, 0);
            boolean fails = value != null && (value == 0) == call.name.equals("assertTrue");
            return new LiveAssertion(
                    site, fails ? Form.FAILS : form, slicer.operand(site, first + flag));
        }
        // The receiver of a chain holds its subject; that of a group holds nothing.
        ValueOrigin origin =
                first == 0 || Assertions.isDeferred(call)
                        ? ValueOrigin.CONSTANT
                        : slicer.operand(site, 0);
        int message = messageIn(call, types);
        for (int i = 0; i < types.length; i++) {
            origin = i == message ? origin : origin.plus(slicer.operand(site, first + i));
        }
        if (types.length == 0 && origin.isConstant() && !KnownLibraries.asserts(call.owner)) {
            origin = ValueOrigin.PASSED_IN;
        }
        return new LiveAssertion(site, form, origin);
    }

    private static int messageIn(MethodInsnNode call, Type[] types) {
        if (types.length < 3
                || !call.name.endsWith("Equals")
                || !KnownLibraries.asserts(call.owner)) {
            return -1;
        }
        boolean leads =
                call.owner.equals("org/junit/Assert")
                        || call.owner.startsWith("junit/")
                        || call.owner.endsWith("AssertJUnit")
                        || call.owner.endsWith("/Asserter");
        int index = leads ? 0 : types.length - 1;
        return types[index].getClassName().matches("java.lang.String|java.util.function.Supplier")
                ? index
                : -1;
    }

    /** Whether the call, or the one that starts its chain, is made on a group. */
    private static boolean isDeferred(Site site, AbstractInsnNode instruction) {
        AbstractInsnNode at = instruction;
        while (at.getOpcode() == Opcodes.CHECKCAST
                || (at instanceof MethodInsnNode call
                        && KnownLibraries.asserts(call.owner)
                        && at.getOpcode() != Opcodes.INVOKESTATIC)) {
            if (at instanceof MethodInsnNode call && Assertions.isDeferred(call)) {
                // JUnit's rules and extensions report by themselves.
                return !call.owner.contains("JUnit");
            }
            at = site.at(at).operand(0);
            if (at == null) {
                return false;
            }
        }
        return false;
    }

    private ValueOrigin operands(Site site, int first) {
        ValueOrigin origin = ValueOrigin.CONSTANT;
        int count = site.flow().operands(site.instruction()).size();
        for (int i = first; i < count; i++) {
            origin = origin.plus(slicer.operand(site, i));
        }
        return origin;
    }
}
