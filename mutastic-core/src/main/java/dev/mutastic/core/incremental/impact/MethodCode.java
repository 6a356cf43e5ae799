package dev.mutastic.core.incremental.impact;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.MethodRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method's body, with those of its lambdas.
 *
 * @param classes those that it names
 * @param calls the methods outside the JDK that it names
 * @param writes the static fields that it may change, as {@code a.B.field}
 * @param changesSettings whether it sets a system property, or a default such as the locale
 * @param lambdas by name and descriptor
 */
record MethodCode(
        long hash,
        Set<ProjectPart> classes,
        Set<ProjectPart.Body> calls,
        Set<String> writes,
        boolean changesSettings,
        Set<String> lambdas) {
    private static final Pattern SETTER =
            Pattern.compile("java/lang/System\\.(set|clear).*|.*\\.setDefault.*");

    /** These lead to classes that only a signature names. */
    private static final Pattern SIGNATURE =
            Pattern.compile(
                    "java/lang/reflect/\\w+\\.get(Generic)?(ReturnType|ParameterTypes|Parameters)");

    private static final Pattern UPDATE =
            Pattern.compile(
                    "(add|put|remove|retain|replace|clear|set|compute|merge|push|pop|offer|poll"
                            + "|append|getAnd|incrementAnd|decrementAnd|compareAnd|update).*");

    static boolean isLambda(MethodNode method) {
        return (method.access & Opcodes.ACC_PRIVATE) != 0
                && (method.name.startsWith("lambda$") || method.name.contains("$lambda"));
    }

    static MethodCode of(ClassNode owner, MethodNode method, Map<String, MethodNode> lambdas) {
        Reader reader = new Reader(owner.name, lambdas);
        long hash = reader.hash(method);
        Set<ProjectPart> classes = reader.classes();
        if (reader.followsSignatures) {
            classes.add(ProjectPart.Wildcard.ALL_DECLARATIONS);
        }
        if (reader.startsProcess) {
            classes.add(ProjectPart.Wildcard.ALL_CODE);
        }
        if (reader.updates) {
            reader.writes.addAll(reader.containers);
        }
        if (method.name.equals("<clinit>")) {
            String own = owner.name.replace('/', '.') + ".";
            reader.writes.removeIf(field -> field.startsWith(own));
        }
        return new MethodCode(
                hash,
                classes,
                reader.calls,
                reader.writes,
                reader.changesSettings,
                reader.inner.keySet());
    }

    /** Writes a body into a class of its own, with each lambda named by its hash. */
    private static final class Reader extends Mentions {
        private final String owner;
        private final Map<String, MethodNode> lambdas;
        private final Map<String, String> inner = new HashMap<>();
        private final Set<ProjectPart.Body> calls = new HashSet<>();
        private final Set<String> writes = new HashSet<>();
        private final Set<String> containers = new HashSet<>();
        private boolean updates;
        private boolean changesSettings;
        private boolean startsProcess;
        private boolean followsSignatures;

        Reader(String owner, Map<String, MethodNode> lambdas) {
            this.owner = owner;
            this.lambdas = lambdas;
        }

        long hash(MethodNode method) {
            ClassWriter writer = new ClassWriter(0);
            writer.visit(Opcodes.V1_8, 0, "C", null, null, null);
            method.localVariables = null;
            method.visibleLocalVariableAnnotations = null;
            method.invisibleLocalVariableAnnotations = null;
            mapMethodDesc(method.desc);
            MethodVisitor target = writer.visitMethod(method.access, "m", method.desc, null, null);
            method.accept(new WithoutLines(new MethodRemapper(target, this)));
            return Hashes.of(writer.toByteArray());
        }

        @Override
        public String mapMethodName(String type, String name, String descriptor) {
            String signature = name + descriptor;
            MethodNode lambda = type.equals(owner) ? lambdas.get(signature) : null;
            if (lambda != null) {
                // Its name stands in while it is read, in case it calls itself.
                if (inner.putIfAbsent(signature, name) == null) {
                    inner.put(signature, Long.toHexString(hash(lambda)));
                }
                return inner.getOrDefault(signature, name);
            }
            if (type.startsWith("java/")) {
                changesSettings |= SETTER.matcher(type + "." + name).matches();
                updates |= UPDATE.matcher(name).matches();
                startsProcess |= type.equals("java/lang/Runtime") && name.equals("exec");
                followsSignatures |= SIGNATURE.matcher(type + "." + name).matches();
            } else {
                calls.add(new ProjectPart.Body(type.replace('/', '.'), signature));
            }
            return name;
        }

        /** Leaves out the line numbers, and notes the static fields. */
        private final class WithoutLines extends MethodVisitor {
            WithoutLines(MethodVisitor next) {
                super(Opcodes.ASM9, next);
            }

            @Override
            public void visitLineNumber(int line, Label start) {
                // Moving code changes nothing.
            }

            @Override
            public void visitInsn(int opcode) {
                updates |= opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE;
                super.visitInsn(opcode);
            }

            @Override
            public void visitFieldInsn(int opcode, String type, String name, String descriptor) {
                if (opcode == Opcodes.PUTSTATIC) {
                    writes.add(type.replace('/', '.') + "." + name);
                } else if (opcode == Opcodes.GETSTATIC && isContainer(descriptor)) {
                    containers.add(type.replace('/', '.') + "." + name);
                }
                super.visitFieldInsn(opcode, type, name, descriptor);
            }

            private boolean isContainer(String descriptor) {
                return descriptor.startsWith("[")
                        || descriptor.startsWith("Ljava/lang/ThreadLocal")
                        || descriptor.startsWith("Ljava/lang/StringBu")
                        || (descriptor.startsWith("Ljava/util/") && !descriptor.contains("regex"));
            }
        }
    }
}
