package dev.mutastic.core.mutants.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.util.TreePath;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Writes a fixed value so that it has the type of the result that it stands for. */
final class ResultTypes {
    private static final Pattern FULL_NAME = Pattern.compile("\\bjava(?:\\.[a-z]+)+\\.([A-Z]\\w*)");

    private ResultTypes() {}

    static String withoutPackages(String value) {
        return FULL_NAME.matcher(value).replaceAll("$1");
    }

    /** The value with the names that the file imports, and any cast that its method needs. */
    static String written(JavaFile file, TreePath place, String value) {
        String plain =
                FULL_NAME
                        .matcher(value)
                        .replaceAll(name -> file.imports(name.group()) ? "$1" : "$0");
        MethodTree method = methodAround(place);
        String type = method == null ? "" : String.valueOf(method.getReturnType());
        // A method that returns M extends Map takes an empty map only with a cast.
        boolean variable =
                typeVariablesAt(place).anyMatch(each -> each.getName().contentEquals(type));
        return variable && !value.equals("null") ? "(" + type + ") (Object) " + plain : plain;
    }

    /** A type that a variable for the result can have. */
    static String ofResult(CompiledSource compiled) {
        MethodTree method = methodAround(compiled.path());
        if (method != null) {
            return compiled.file().textOf(method.getReturnType()).replaceAll("\\s+", " ");
        }
        Type type = compiled.returnType();
        return type.getSort() < Type.ARRAY ? type.getClassName() : "Object";
    }

    /** In {@code map(x -> x.name())}, the code after it has its types from the lambda's result. */
    static boolean isInferred(CompiledSource compiled) {
        Tree taker = takerOf(compiled.path());
        return compiled.returnType().getSort() >= Type.ARRAY
                && (Syntax.hasDiamond(taker)
                        || (taker instanceof MethodInvocationTree && compiled.isGeneric(taker)));
    }

    /** {@code flatMap} asks its lambda for a {@code Stream<R>}, and {@code map} for any R. */
    static boolean isNamedByTaker(CompiledSource compiled) {
        String signature = compiled.signatureOf(takerOf(compiled.path()));
        if (signature == null) {
            return false;
        }
        String wanted = "L" + compiled.returnType().getInternalName() + "<";
        int depth = 0;
        for (int at = signature.indexOf('('); at < signature.indexOf(')'); at++) {
            if (depth > 0 && signature.startsWith(wanted, at)) {
                return true;
            }
            depth += signature.charAt(at) == '<' ? 1 : signature.charAt(at) == '>' ? -1 : 0;
        }
        return false;
    }

    /** What the lambda or the method around a place is part of. */
    private static Tree takerOf(TreePath place) {
        TreePath outer = place.getParentPath();
        return place.getLeaf() instanceof LambdaExpressionTree
                        || place.getLeaf() instanceof MethodTree
                ? outer.getLeaf()
                : takerOf(outer);
    }

    /** The value with the lambda's result type; null if the class file has only part of that. */
    static @Nullable String typed(CompiledSource compiled, String value) {
        if (!value.equals("null")) {
            boolean narrow = compiled.returnType().getClassName().equals("java.lang.Short");
            return value.endsWith("()") ? null : narrow ? "(short) " + value : value;
        }
        Type type = compiled.returnType();
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        String name =
                element.getSort() == Type.OBJECT
                        ? nameOf(compiled, element.getInternalName())
                        : element.getClassName();
        int dimensions = type.getSort() == Type.ARRAY ? type.getDimensions() : 0;
        return name == null ? null : "(" + name + "[]".repeat(dimensions) + ") null";
    }

    /** Null for a class that may stand for a type variable, or lack its type arguments. */
    private static @Nullable String nameOf(CompiledSource compiled, String internalName) {
        ClassPath classes = compiled.classes();
        ClassNode type = classes.find(internalName);
        if (type == null
                || type.superName == null
                || type.outerClass != null
                || (type.signature != null && type.signature.startsWith("<"))) {
            return null;
        }
        String simple = classes.simpleName(internalName);
        if (typeVariablesAt(compiled.path())
                .flatMap(variable -> variable.getBounds().stream())
                .anyMatch(bound -> bound.toString().endsWith(simple))) {
            return null;
        }
        String full = classes.qualifiedName(internalName);
        String own = ClassPath.packageOf(compiled.site().owner().node().name);
        String itsPackage = ClassPath.packageOf(internalName);
        if (compiled.file().imports(full)) {
            return simple;
        } else if (itsPackage.equals(own) || itsPackage.equals("java/lang/")) {
            return full.substring(itsPackage.length());
        }
        return (type.access & Opcodes.ACC_PUBLIC) != 0 ? full : null;
    }

    /** Null in a lambda. */
    private static @Nullable MethodTree methodAround(TreePath place) {
        for (Tree outer : place) {
            if (outer instanceof LambdaExpressionTree) {
                return null;
            } else if (outer instanceof MethodTree method) {
                return method;
            }
        }
        return null;
    }

    private static Stream<TypeParameterTree> typeVariablesAt(TreePath place) {
        List<TypeParameterTree> variables = new ArrayList<>();
        for (Tree outer : place) {
            if (outer instanceof MethodTree method) {
                variables.addAll(method.getTypeParameters());
            } else if (outer instanceof ClassTree type) {
                variables.addAll(type.getTypeParameters());
            }
        }
        return variables.stream();
    }
}
