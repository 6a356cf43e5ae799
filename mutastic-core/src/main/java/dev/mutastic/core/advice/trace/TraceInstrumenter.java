package dev.mutastic.core.advice.trace;

import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.DataFlow;
import dev.mutastic.core.mutants.bytecode.MethodEdits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Has the project's classes report to the worker's tracing, on top of the form that they have. */
final class TraceInstrumenter {
    private final Map<String, ClassNode> main = new HashMap<>();
    private final Assertions assertions;
    private final Sites sites;

    TraceInstrumenter(List<CompiledClass> classes, Assertions assertions, Sites sites) {
        classes.forEach(type -> main.put(type.node().name, type.node()));
        this.assertions = assertions;
        this.sites = sites;
    }

    /** A method that would grow too large stays as it is. */
    byte[] instrument(byte[] bytes) {
        return MethodEdits.apply(bytes, this::instrument);
    }

    private void instrument(ClassNode owner, MethodNode method) {
        TracingCalls reports = new TracingCalls(owner, method, sites);
        if (main.containsKey(owner.name)) {
            new MainTracing(reports, this::declared).addTo(owner, method);
        } else {
            try {
                AssertedValues checks =
                        new AssertedValues(
                                new DataFlow(owner.name, method),
                                method,
                                assertions,
                                main::containsKey);
                new TestTracing(reports, checks, this::declared, main::containsKey).addTo(method);
            } catch (AnalyzerException unverifiable) {
                // The JVM would not run this method either.
            }
        }
    }

    /** Empty unless main code declares it, and not as the compiler's own. */
    private Optional<Sites.Field> declared(FieldInsnNode use) {
        for (ClassNode type = main.get(use.owner); type != null; type = main.get(type.superName)) {
            for (FieldNode field : type.fields) {
                if (field.name.equals(use.name)) {
                    boolean isStatic = (field.access & Opcodes.ACC_STATIC) != 0;
                    return (field.access & Opcodes.ACC_SYNTHETIC) != 0
                            ? Optional.empty()
                            : Optional.of(
                                    new Sites.Field(
                                            type.name,
                                            Sites.simpleName(type.name, type),
                                            field.name,
                                            field.desc,
                                            isStatic));
                }
            }
        }
        return Optional.empty();
    }
}
