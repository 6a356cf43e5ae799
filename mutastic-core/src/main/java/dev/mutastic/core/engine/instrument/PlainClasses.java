package dev.mutastic.core.engine.instrument;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.worker.agent.ClassReads;
import dev.mutastic.worker.agent.Reached;
import dev.mutastic.worker.protocol.Form;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes the class files that stand in for the project's own, each by the path of its original. */
public record PlainClasses(Instrumenter instrumenter) {
    private interface MethodChange {
        void apply(ClassNode owner, MethodCopy method, List<ProbeTable.Placement> placements);
    }

    /** Those that the mutant changes. */
    public Map<Path, byte[]> mutated(int mutant) {
        return instrumenter.probes().placements(mutant).stream()
                .map(placement -> placement.copy().site().owner())
                .distinct()
                .collect(
                        Collectors.toMap(
                                CompiledClass::file,
                                owner ->
                                        instrumenter.instrument(
                                                owner.name(), owner.bytes(), Form.PLAIN, mutant)));
    }

    /** Empty if a method has no room for them all. No two may change the same instruction. */
    public Optional<Map<Path, byte[]>> mutatedTogether(Collection<Integer> mutants) {
        Set<Integer> chosen = Set.copyOf(mutants);
        Map<Path, byte[]> files =
                changed(
                        (owner, method, placements) ->
                                Schemata.applyPlainly(
                                        owner,
                                        method,
                                        placements.stream()
                                                .filter(placed -> chosen.contains(placed.mutant()))
                                                .toList()));
        return Optional.of(files).filter(all -> all.size() == owners().count());
    }

    /** Each site tells {@link Reached} its probe. A class that has no room for that is left out. */
    public Map<Path, byte[]> reportingSites() {
        return changed(
                (owner, method, placements) ->
                        placements.forEach(placed -> addReport(method, placed)));
    }

    /** These classes with all of their declarations, and with code that nobody can decode. */
    public Map<Path, byte[]> undecodable(Collection<String> names) {
        return owners().filter(owner -> names.contains(owner.name()))
                .collect(Collectors.toMap(CompiledClass::file, PlainClasses::undecodable));
    }

    /** The classes that hold a mutant of their code, by their files. */
    public Map<Path, CompiledClass> byFile() {
        return owners().collect(Collectors.toMap(CompiledClass::file, owner -> owner));
    }

    /** The methods that hold a mutant of their code. */
    public Stream<ProbeTable.Method> mutatedMethods() {
        ProbeTable probes = instrumenter.probes();
        return IntStream.range(0, probes.size())
                .filter(probe -> probes.methodOf(probe).probe() == probe)
                .mapToObj(probes::methodOf)
                .filter(method -> !method.placements().isEmpty());
    }

    private Stream<CompiledClass> owners() {
        return mutatedMethods().map(ProbeTable.Method::owner).distinct();
    }

    private Map<Path, byte[]> changed(MethodChange change) {
        ProbeTable probes = instrumenter.probes();
        Map<Path, byte[]> files = new HashMap<>();
        for (CompiledClass owner : owners().toList()) {
            ClassNode node = CompiledClass.parse(owner.bytes());
            for (int i = 0; i < node.methods.size(); i++) {
                MethodNode compiled = owner.node().methods.get(i);
                if (probes.has(compiled) && !probes.of(compiled).placements().isEmpty()) {
                    if (!Frames.needed(node)) {
                        Frames.strip(node.methods.get(i));
                    }
                    MethodCopy copy = MethodCopy.of(compiled, node.methods.get(i)).orElseThrow();
                    change.apply(node, copy, probes.of(compiled).placements());
                }
            }
            try {
                files.put(owner.file(), write(node, ClassWriter.COMPUTE_MAXS));
            } catch (MethodTooLargeException noRoom) {
                // The caller sees that the class is missing.
            }
        }
        return files;
    }

    private static void addReport(MethodCopy method, ProbeTable.Placement placement) {
        method.insertBefore(
                method.counterpart(placement.copy().site().instruction()),
                Calls.code(
                        Calls.push(placement.siteProbe()),
                        Calls.call(Bridges.to(Reached.class), "site", "(I)V")));
    }

    private static byte[] undecodable(CompiledClass owner) {
        ClassNode node = new ClassNode();
        new ClassReader(owner.bytes()).accept(node, ClassReader.SKIP_CODE);
        node.methods.stream()
                .filter(
                        method ->
                                (method.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) == 0)
                .forEach(method -> method.attrs = List.of(new UndecodableCode()));
        return write(node, 0);
    }

    private static byte[] write(ClassNode node, int flags) {
        ClassWriter writer = new ClassWriter(flags);
        node.accept(writer);
        return writer.toByteArray();
    }

    /** Every arithmetic instruction, for a rule that forbids one, and then a call of nothing. */
    private static final class UndecodableCode extends Attribute {
        private static final int STACK_AND_LOCALS = 255;

        UndecodableCode() {
            super("Code");
        }

        @Override
        protected ByteVector write(
                ClassWriter writer, byte @Nullable [] code, int length, int stack, int locals) {
            ByteVector out = new ByteVector();
            out.putShort(STACK_AND_LOCALS).putShort(STACK_AND_LOCALS);
            out.putInt(Opcodes.IINC - Opcodes.IADD + 4);
            IntStream.range(Opcodes.IADD, Opcodes.IINC).forEach(out::putByte);
            out.putByte(Opcodes.INVOKESTATIC).putShort(ClassReads.MISSING_CONSTANT);
            out.putByte(Opcodes.RETURN);
            // It has no handlers and no attributes.
            return out.putShort(0).putShort(0);
        }
    }
}
