package dev.mutastic.core.engine.reference;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells the missed from the uncovered, among mutants that have passed every test. In class files
 * with no mutant in, each of their sites sets one byte of a mapped file. That needs only the JDK,
 * so it works under any class loader and in any JVM that a test starts.
 */
final class SiteMarks {

    private static final Type MARKER = Type.getObjectType("mutastic/SiteMarker");

    private final List<Mutant> mutants;
    private final Path file;
    private final ByteBuffer marks;
    private final List<Set<String>> tests = new ArrayList<>();
    private final Set<CompiledClass> unmarked = new LinkedHashSet<>();

    SiteMarks(List<Mutant> mutants, Path file) throws IOException {
        this.mutants = mutants;
        this.file = file;
        try (FileChannel channel = FileChannel.open(file, CREATE_NEW, READ, WRITE)) {
            marks = channel.map(FileChannel.MapMode.READ_WRITE, 0, mutants.size());
        }
        mutants.forEach(mutant -> tests.add(new LinkedHashSet<>()));
    }

    /** The marked class files, and the class that they call, which goes into {@code classes}. */
    Map<Path, byte[]> classFiles(Path classes) {
        Map<CompiledClass, ClassNode> trees = new HashMap<>();
        List<Runnable> insertions = new ArrayList<>();
        for (int number = 0; number < mutants.size(); number++) {
            for (Site site : sites(mutants.get(number)).toList()) {
                ClassNode tree =
                        trees.computeIfAbsent(
                                site.owner(), owner -> CompiledClass.parse(owner.bytes()));
                insertions.add(insertion(MutatedClasses.methodOf(site, tree), site, number));
            }
        }
        // Only now, as each one moves the instructions after it.
        insertions.forEach(Runnable::run);

        Map<Path, byte[]> files = new HashMap<>();
        files.put(classes.resolve(MARKER.getInternalName() + ".class"), marker());
        trees.forEach(
                (owner, tree) -> {
                    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                    tree.accept(writer);
                    try {
                        files.put(owner.file(), writer.toByteArray());
                    } catch (MethodTooLargeException e) {
                        unmarked.add(owner);
                    }
                });
        return files;
    }

    /** Gives this test the sites that have run since the last call. */
    void creditTo(String test) {
        for (int number = 0; number < mutants.size(); number++) {
            if (marks.get(number) != 0) {
                marks.put(number, (byte) 0);
                tests.get(number).add(test);
            }
        }
    }

    /** By the mutant's place in the list. */
    Set<String> testsThatReach(int number) {
        return tests.get(number);
    }

    /** False if a mark made a method too large, so that a test may reach the mutant unseen. */
    boolean isMarked(int number) {
        return sites(mutants.get(number)).map(Site::owner).noneMatch(unmarked::contains);
    }

    /** An annotation is reached by a test that runs any code of its class. */
    private static Stream<Site> sites(Mutant mutant) {
        if (mutant.annotation() == null) {
            return mutant.copies().stream().map(Mutant.Copy::site);
        }
        CompiledClass owner = mutant.site().owner();
        return owner.node().methods.stream()
                .filter(method -> method.instructions.size() > 0)
                .map(method -> new Site(owner, method, method.instructions.getFirst()));
    }

    private static Runnable insertion(MethodNode method, Site site, int number) {
        AbstractInsnNode at = method.instructions.get(site.index());
        InsnList mark = new InsnList();
        mark.add(new LdcInsnNode(number));
        mark.add(
                new MethodInsnNode(Opcodes.INVOKESTATIC, MARKER.getInternalName(), "mark", "(I)V"));
        // Frames know an object under construction by the label in front of its NEW.
        return at.getOpcode() == Opcodes.NEW
                ? () -> method.instructions.insert(at, mark)
                : () -> method.instructions.insertBefore(at, mark);
    }

    /**
     * {@code static ByteBuffer marks = new RandomAccessFile(file, "rw").getChannel().map(...)}, and
     * {@code static void mark(int number) { marks.put(number, (byte) 1); }}.
     */
    private byte[] marker() {
        Type buffer = Type.getType(ByteBuffer.class);
        Type opened = Type.getType(RandomAccessFile.class);
        Type mode = Type.getType(FileChannel.MapMode.class);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(
                Opcodes.V1_8, ACC_PUBLIC, MARKER.getInternalName(), null, "java/lang/Object", null);
        writer.visitField(ACC_STATIC, "marks", buffer.getDescriptor(), null, null);

        GeneratorAdapter code = staticMethod(writer, "void <clinit>()");
        code.newInstance(opened);
        code.dup();
        code.push(file.toString());
        code.push("rw");
        code.invokeConstructor(opened, Method.getMethod("void <init>(String, String)"));
        code.invokeVirtual(opened, Method.getMethod("java.nio.channels.FileChannel getChannel()"));
        code.getStatic(mode, "READ_WRITE", mode);
        code.push(0L);
        code.push((long) mutants.size());
        code.invokeVirtual(
                Type.getType(FileChannel.class),
                Method.getMethod(
                        "java.nio.MappedByteBuffer map(" + mode.getClassName() + ", long, long)"));
        code.putStatic(MARKER, "marks", buffer);
        code.returnValue();
        code.endMethod();

        code = staticMethod(writer, "void mark(int)");
        code.getStatic(MARKER, "marks", buffer);
        code.loadArg(0);
        code.push(1);
        code.invokeVirtual(buffer, Method.getMethod("java.nio.ByteBuffer put(int, byte)"));
        code.returnValue();
        code.endMethod();
        return writer.toByteArray();
    }

    private static GeneratorAdapter staticMethod(ClassWriter writer, String declaration) {
        return new GeneratorAdapter(
                ACC_PUBLIC | ACC_STATIC, Method.getMethod(declaration), null, null, writer);
    }
}
