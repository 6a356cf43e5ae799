package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Kotlin, calling Kotlin or Java. */
record KotlinLanguage(NamesInScope scope, KotlinMembers members) implements Language {
    private static final Map<String, String> BUILT_IN =
            Map.of(
                    "java/lang/Object", "Any",
                    "java/lang/String", "String",
                    "java/lang/CharSequence", "CharSequence",
                    "java/lang/Number", "Number",
                    "java/lang/Throwable", "Throwable",
                    "java/lang/Iterable", "Iterable",
                    "java/util/Collection", "Collection",
                    "java/util/List", "List",
                    "java/util/Set", "Set",
                    "java/util/Map", "Map");

    @Override
    public boolean isKotlin() {
        return true;
    }

    @Override
    public String type(SourceType type) {
        if (type.unboxed().isPrimitive()) {
            return Identifiers.upperFirst(type.unboxed().erased().getClassName());
        }
        if (type.isArray()) {
            String element = type(type.element());
            return type.element().isPrimitive() ? element + "Array" : "Array<" + element + ">";
        }
        boolean raw = scope.types().isRaw(type);
        return name(type) + arguments(raw ? scope.types().withWildcards(type.erased()) : type);
    }

    @Override
    public Expression boxed(Expression value) {
        return value;
    }

    @Override
    public Expression cast(Expression value, SourceType type) {
        if (value.type().isPrimitive() && type.isPrimitive()) {
            return Expression.of(value.tight() + ".to" + type(type) + "()", type);
        }
        boolean none = value.type().equals(SourceType.NULL);
        String text = value.text() + " as " + type(type) + (none ? "?" : "");
        return new Expression(text, type, true, none);
    }

    @Override
    public String constant(Value.Constant constant) {
        ClassNode owner =
                Unwritable.unlessFound(scope.types().classes(), constant.owner().getInternalName());
        String type = constant.type().getInternalName();
        boolean object = constant.name().equals("INSTANCE") && type.equals(owner.name);
        boolean companion = type.equals(owner.name + "$" + constant.name());
        return KotlinMembers.isKotlin(owner) && (object || (companion && isCompanion(type)))
                ? scope.className(owner.name)
                : member(owner, constant.name());
    }

    @Override
    public String classLiteral(Type erased) {
        SourceType type = SourceType.of(erased);
        boolean box = type.isClass() && type.unboxed().isPrimitive();
        String name = type.isClass() && !box ? name(type) : type(type);
        return name + (box ? "::class.javaObjectType" : "::class.java");
    }

    @Override
    public String array(Type type, List<Expression> elements) {
        SourceType element = SourceType.of(type).element();
        String maker =
                element.isPrimitive() ? element.erased().getClassName() + "ArrayOf" : "arrayOf";
        boolean plain =
                element.isPrimitive()
                        || elements.stream()
                                .anyMatch(each -> each.type().boxed().raw().equals(element));
        String nullable = elements.stream().anyMatch(Expression::nullable) ? "?" : "";
        String explicit = plain ? "" : "<" + type(element) + nullable + ">";
        return maker + explicit + "(" + Expression.list(elements) + ")";
    }

    @Override
    public Optional<String> collection(
            Value.CollectionOf.Kind kind,
            SourceType type,
            List<Expression> elements,
            boolean passed) {
        String name = Identifiers.camel(kind.name());
        List<String> items = new ArrayList<>();
        boolean map = kind == Value.CollectionOf.Kind.MAP;
        for (int i = 0; i < elements.size(); i += map ? 2 : 1) {
            items.add(elements.get(i).text() + (map ? " to " + elements.get(i + 1).text() : ""));
        }
        String maker = passed ? "mutable" + name + "Of" : Identifiers.lowerFirst(name) + "Of";
        String explicit = items.isEmpty() ? arguments(type) : "";
        return Optional.of(maker + explicit + "(" + String.join(", ", items) + ")");
    }

    @Override
    public String call(Call call) {
        Callee callee = call.callee();
        List<Expression> arguments = checkedForNull(call);
        Expression receiver = call.receiver();
        if (call.step().constructs()) {
            String name =
                    receiver == null
                            ? name(call.result())
                            : left(receiver)
                                    + scope.types().classes().simpleName(call.result().name());
            return name + arguments(call.result()) + "(" + Expression.list(arguments) + ")";
        }
        Optional<String> mapped = members.mapped(callee);
        if (receiver != null && mapped.isPresent()) {
            return left(receiver) + mapped.get();
        }
        boolean extension = KotlinMembers.isExtension(callee);
        List<Expression> rest = arguments.subList(extension ? 1 : 0, arguments.size());
        Optional<String> property = members.property(callee, rest.size());
        String name = property.orElseGet(() -> KotlinMembers.nameOf(callee));
        String named =
                receiver == null
                        ? member(callee.owner(), name)
                        : left(receiver) + Identifiers.quotedIfKotlinKeyword(name);
        if (extension) {
            // An extension has no qualified name.
            if (named.contains(".")) {
                throw new Unwritable(named);
            }
            named = arguments.get(0).tight() + "." + named;
        }
        if (property.isPresent()) {
            return rest.isEmpty() ? named : named + " = " + rest.get(0).text();
        }
        boolean inferable = !rest.isEmpty() || callee.signature().variables().size() != 1;
        return named + (inferable || extension ? "(" : "<Any>(") + Expression.list(rest) + ")";
    }

    @Override
    public String declaration(SourceType type, String name, String value) {
        return "val " + name + " = " + value;
    }

    @Override
    public String statement(String expression) {
        // A line that opens with a parenthesis would go on from the last.
        return expression.startsWith("(") ? "run { " + expression + " }" : expression;
    }

    @Override
    public String withLambda(String callee, String firstArgument, String body) {
        return callee
                + (firstArgument.isEmpty() ? "" : "(" + firstArgument + ")")
                + " { "
                + body
                + " }";
    }

    @Override
    public String repeated(String literal, int times) {
        return literal + ".repeat(" + times + ")";
    }

    @Override
    public boolean usedRawType() {
        return false;
    }

    private List<Expression> checkedForNull(Call call) {
        List<Expression> arguments = new ArrayList<>(call.arguments());
        for (int i = 0; i < arguments.size(); i++) {
            Expression argument = arguments.get(i);
            boolean primitive =
                    !call.spread()
                            && SourceType.of(call.callee().parameters().get(i)).isPrimitive();
            if (argument.nullable() && (primitive || call.callee().refusesNull(i))) {
                if (argument.text().matches("null( as .*)?")) {
                    throw new Unwritable("null");
                }
                arguments.set(i, Expression.of(argument.tight() + "!!", argument.type()));
            }
        }
        if (call.callee().is(Opcodes.ACC_VARARGS) && !call.spread()) {
            Expression array = arguments.remove(arguments.size() - 1);
            arguments.add(Expression.of("*" + array.tight(), array.type()));
        }
        return arguments;
    }

    private boolean isCompanion(String type) {
        return !scope.types().classes().extendsType(type, "java/lang/Enum");
    }

    private static String left(Expression receiver) {

        return receiver.tight() + (receiver.nullable() ? "!!" : "") + ".";
    }

    private String member(ClassNode owner, String name) {
        String quoted = Identifiers.quotedIfKotlinKeyword(name);
        if (!KotlinMembers.isFile(owner)) {
            return scope.className(owner.name) + "." + quoted;
        }
        String folder = ClassPath.packageOf(owner.name);
        return scope.topLevel(NamesInScope.dotted(folder.replaceFirst("/$", "")), quoted);
    }

    private String name(SourceType type) {
        String builtIn = BUILT_IN.get(type.name());
        return builtIn != null ? builtIn : scope.className(type.name());
    }

    private String arguments(SourceType type) {
        return type.arguments().isEmpty()
                ? ""
                : type.arguments().stream()
                        .map(each -> each.role() == '*' ? "*" : type(each))
                        .collect(Collectors.joining(", ", "<", ">"));
    }
}
