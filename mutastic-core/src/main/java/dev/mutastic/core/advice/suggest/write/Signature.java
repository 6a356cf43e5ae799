package dev.mutastic.core.advice.suggest.write;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The generic signature of a class, a method or a field. */
final class Signature extends SignatureVisitor {
    /** Each type variable with its first bound, in order. */
    private final Map<String, SourceType> variables = new LinkedHashMap<>();

    /** A class's supertypes, or a method's parameters. */
    private final List<SourceType> types = new ArrayList<>();

    private SourceType result = SourceType.NULL;
    private String latest = "";

    private Signature() {
        super(Opcodes.ASM9);
    }

    static Signature of(ClassNode node) {
        Signature read = new Signature();
        if (node.signature != null) {
            new SignatureReader(node.signature).accept(read);
        } else {
            Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream())
                    .forEach(name -> read.types.add(SourceType.of(Type.getObjectType(name))));
        }
        return read;
    }

    static Signature of(MethodNode method) {
        Signature read = parse(Objects.requireNonNullElse(method.signature, method.desc));
        // An inner class's constructor leaves the outer instance out of its signature.
        boolean whole = read.types.size() == Type.getArgumentCount(method.desc);
        return whole ? read : parse(method.desc);
    }

    static SourceType typeOf(FieldNode field) {
        return parse("()" + Objects.requireNonNullElse(field.signature, field.desc)).result;
    }

    private static Signature parse(String text) {
        Signature read = new Signature();
        new SignatureReader(text).accept(read);
        return read;
    }

    Map<String, SourceType> variables() {
        return variables;
    }

    List<SourceType> types() {
        return types;
    }

    SourceType result() {
        return result;
    }

    @Override
    public void visitFormalTypeParameter(String name) {
        latest = name;
    }

    @Override
    public SignatureVisitor visitClassBound() {
        return new TypeReader('=', bound -> variables.putIfAbsent(latest, bound));
    }

    @Override
    public SignatureVisitor visitInterfaceBound() {
        return visitClassBound();
    }

    @Override
    public SignatureVisitor visitSuperclass() {
        return visitParameterType();
    }

    @Override
    public SignatureVisitor visitInterface() {
        return visitParameterType();
    }

    @Override
    public SignatureVisitor visitParameterType() {
        return new TypeReader('=', types::add);
    }

    @Override
    public SignatureVisitor visitReturnType() {
        return new TypeReader('=', type -> result = type);
    }

    private static final class TypeReader extends SignatureVisitor {
        private final char role;
        private final Consumer<SourceType> done;
        private final List<SourceType> arguments = new ArrayList<>();
        private String brackets = "";
        private String name = "";

        TypeReader(char role, Consumer<SourceType> done) {
            super(Opcodes.ASM9);
            this.role = role;
            this.done = done;
        }

        @Override
        public void visitBaseType(char descriptor) {
            finish(String.valueOf(descriptor), null);
        }

        @Override
        public void visitTypeVariable(String variable) {
            finish("Ljava/lang/Object;", variable);
        }

        @Override
        public SignatureVisitor visitArrayType() {
            brackets += "[";
            return this;
        }

        @Override
        public void visitClassType(String internalName) {
            name = internalName;
        }

        @Override
        public void visitInnerClassType(String inner) {
            name += "$" + inner;
            arguments.clear();
        }

        @Override
        public void visitTypeArgument() {
            arguments.add(SourceType.WILDCARD);
        }

        @Override
        public SignatureVisitor visitTypeArgument(char wildcard) {
            return new TypeReader(wildcard, arguments::add);
        }

        @Override
        public void visitEnd() {
            finish("L" + name + ";", null);
        }

        private void finish(String descriptor, @Nullable String variable) {
            Type erased = Type.getType(brackets + descriptor);
            done.accept(new SourceType(erased, List.copyOf(arguments), role, variable));
        }
    }
}
