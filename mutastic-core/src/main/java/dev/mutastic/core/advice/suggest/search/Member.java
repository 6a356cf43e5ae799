package dev.mutastic.core.advice.suggest.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A method or a constructor, with the class that declares it. */
record Member(ClassNode owner, MethodNode method) {
    boolean is(int flags) {
        return (method.access & flags) != 0;
    }

    boolean constructs() {
        return method.name.equals("<init>");
    }

    boolean initialises() {
        return method.name.equals("<clinit>");
    }

    boolean needsReceiver() {
        return !constructs() && !is(Opcodes.ACC_STATIC);
    }

    Type type() {
        return Type.getObjectType(owner.name);
    }

    Type result() {
        return constructs() ? type() : Type.getReturnType(method.desc);
    }

    /** For each parameter, the classes that its type arguments name. */
    List<List<Type>> typeArguments() {
        List<List<Type>> found = new ArrayList<>();
        if (method.signature != null) {
            new SignatureReader(method.signature)
                    .accept(
                            new SignatureVisitor(Opcodes.ASM9) {
                                @Override
                                public SignatureVisitor visitParameterType() {
                                    found.add(new ArrayList<>());
                                    return collector(found.get(found.size() - 1));
                                }
                            });
        }
        int count = Type.getArgumentCount(method.desc);
        return found.size() == count
                ? found.stream().map(named -> named.stream().skip(1).toList()).toList()
                : Collections.nCopies(count, List.of());
    }

    private static SignatureVisitor collector(List<Type> named) {
        return new SignatureVisitor(Opcodes.ASM9) {
            @Override
            public void visitClassType(String name) {
                named.add(Type.getObjectType(name));
            }
        };
    }
}
