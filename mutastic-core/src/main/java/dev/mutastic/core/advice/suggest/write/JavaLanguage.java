package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.worker.protocol.Call;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.objectweb.asm.Type;

/** Java 8. */
final class JavaLanguage implements Language {
    private final NamesInScope scope;
    private final TestStyle.Habits habits;
    private final boolean fixedCollections;
    private boolean usedRawType;

    JavaLanguage(NamesInScope scope) {
        this(scope, TestStyle.Habits.PLAIN, false);
    }

    JavaLanguage(NamesInScope scope, TestStyle.Habits habits, boolean fixedCollections) {
        this.fixedCollections = fixedCollections;
        this.scope = scope;
        this.habits = habits;
    }

    @Override
    public NamesInScope scope() {
        return scope;
    }

    @Override
    public boolean isKotlin() {
        return false;
    }

    @Override
    public boolean passesFixedCollections() {
        return fixedCollections;
    }

    @Override
    public String type(SourceType type) {
        if (type.isArray()) {
            return type(type.element()) + "[]";
        }
        usedRawType |= scope.types().isRaw(type);
        return erased(type.erased())
                + (type.arguments().isEmpty()
                        ? ""
                        : type.arguments().stream()
                                .map(this::argument)
                                .collect(Collectors.joining(", ", "<", ">")));
    }

    @Override
    public Expression boxed(Expression value) {
        if (!value.type().isPrimitive()) {
            return value;
        }
        SourceType box = value.type().boxed();
        String text = value.text();
        String made =
                text.equals("true") || text.equals("false")
                        ? text.toUpperCase(Locale.ROOT)
                        : "valueOf(" + text + ")";
        return Expression.of(type(box) + "." + made, box);
    }

    @Override
    public Expression cast(Expression value, SourceType type) {
        Expression operand = type.isPrimitive() ? value : boxed(value);
        return new Expression("(" + type(type) + ") " + operand.tight(), type, true, false);
    }

    @Override
    public String constant(Value.Constant constant) {
        String owner = scope.types().classes().qualifiedName(constant.owner().getInternalName());
        String name = checked(constant.name());
        return scope.imports().gives(owner, name) ? name : erased(constant.owner()) + "." + name;
    }

    @Override
    public String classLiteral(Type type) {
        return erased(type) + ".class";
    }

    @Override
    public String array(Type type, List<Expression> elements) {
        boolean rawBefore = usedRawType;
        String name = type(SourceType.of(type));
        // An empty array is mostly left out, as a vararg.
        usedRawType = elements.isEmpty() ? rawBefore : usedRawType;
        return elements.isEmpty()
                ? "new " + name.replaceFirst("\\[]", "[0]")
                : "new " + name + " {" + listed(type, elements) + "}";
    }

    /** An array's initialiser narrows its constants, and makes its rows, by itself. */
    private String listed(Type type, List<Expression> elements) {
        if (type.getDimensions() > 1) {
            return elements.stream()
                    .map(each -> each.text().replaceFirst("^new [\\w.]+(\\[])+ (?=\\{)", ""))
                    .collect(Collectors.joining(", "));
        }
        String all = Expression.list(elements);
        if (!type.getDescriptor().matches("\\[[BS]")) {
            return all;
        }
        String numbers = all.replaceAll("(^|, )\\((?:byte|short)\\) (?=-?\\d+(?:,|$))", "$1");
        List<String> each = List.of(numbers.split(", ", -1));
        boolean text =
                habits.textBytes()
                        && type.getDescriptor().equals("[B")
                        && each.stream()
                                .allMatch(
                                        it ->
                                                it.matches("\\d+")
                                                        && Integer.parseInt(it) >= ' '
                                                        && Integer.parseInt(it) <= '~');
        if (text) {
            return each.stream()
                    .map(it -> Literals.of((char) Integer.parseInt(it), false))
                    .collect(Collectors.joining(", "));
        }
        return habits.hexBytes() && type.getDescriptor().equals("[B")
                ? each.stream().map(JavaLanguage::inHex).collect(Collectors.joining(", "))
                : numbers;
    }

    private static String inHex(String number) {
        return number.matches("-?\\d+")
                ? (number.startsWith("-") ? "(byte) " : "")
                        + "0x%02X".formatted(Integer.parseInt(number) & 0xff)
                : number;
    }

    @Override
    public Optional<String> collection(
            Value.CollectionOf.Kind kind,
            SourceType type,
            List<Expression> elements,
            boolean passed) {
        boolean map = kind == Value.CollectionOf.Kind.MAP;
        if (map && elements.size() > 2) {
            return Optional.empty();
        }
        String copy = "new " + erased(type.erased()) + "<>(%s)";
        if (elements.isEmpty()) {
            String empty = "empty" + Identifiers.camel(kind.name());
            return Optional.of(passed ? copy.formatted("") : collections(empty) + "()");
        }
        if (kind == Value.CollectionOf.Kind.SET && elements.size() == 1 && !passed) {
            return Optional.of(collections("singleton") + "(" + elements.get(0).text() + ")");
        }
        SourceType first = elements.get(0).type();
        // Arrays.asList would take a lone null or array for the list of elements.
        boolean lone = elements.size() == 1 && (first.isArray() || first.equals(SourceType.NULL));
        String maker =
                map || lone
                        ? collections(map ? "singletonMap" : "singletonList")
                        : scope.method("java/util/Arrays", "asList");
        String fixed = maker + "(" + Expression.list(elements) + ")";
        boolean copied = passed || kind == Value.CollectionOf.Kind.SET;
        return Optional.of(copied ? copy.formatted(fixed) : fixed);
    }

    @Override
    public String call(Call call) {
        ScriptStep step = call.step();
        List<Expression> arguments = call.arguments();
        Expression receiver = call.receiver();
        if (!step.constructs()) {
            String rest = "." + checked(step.name()) + "(" + Expression.list(arguments) + ")";
            if (receiver == null) {
                return scope.method(step.owner().getInternalName(), step.name())
                        + "("
                        + Expression.list(arguments)
                        + ")";
            }
            return receiver.tight() + rest;
        }
        String diamond = call.result().arguments().isEmpty() ? "" : "<>";
        usedRawType |= scope.types().isRaw(call.result());
        String creation =
                receiver == null
                        ? "new " + erased(step.owner())
                        : receiver.tight()
                                + ".new "
                                + scope.types().classes().simpleName(call.result().name());
        return creation + diamond + "(" + Expression.list(arguments) + ")";
    }

    @Override
    public String declaration(SourceType type, String name, String value) {
        // Without a declared type, a diamond or a generic call would infer another.
        boolean inferred =
                habits.inferred() && type.arguments().isEmpty() && !scope.types().isRaw(type);
        return (habits.isFinal() ? "final " : "")
                + (inferred ? "var" : type(type))
                + " "
                + name
                + " = "
                + (inferred || !type.isArray()
                        ? value
                        : value.replaceFirst("^new [\\w.]+(\\[])+ (?=\\{.*}$)", ""))
                + ";";
    }

    @Override
    public String statement(String expression) {
        return expression + ";";
    }

    @Override
    public String withLambda(String callee, String firstArgument, String body) {
        String first = firstArgument.isEmpty() ? "" : firstArgument + ", ";
        return callee + "(" + first + "() -> " + body + ")";
    }

    @Override
    public String repeated(String literal, int times) {
        return scope.isJava11()
                ? literal + ".repeat(" + times + ")"
                : "String.join(\"\", %s(%d, %s))".formatted(collections("nCopies"), times, literal);
    }

    @Override
    public boolean usedRawType() {
        return usedRawType;
    }

    private String collections(String method) {
        return scope.method("java/util/Collections", method);
    }

    private String argument(SourceType type) {
        return switch (type.role()) {
            case '*' -> "?";
            case '+' -> "? extends " + type(type);
            case '-' -> "? super " + type(type);
            default -> type(type);
        };
    }

    private String erased(Type type) {
        return switch (type.getSort()) {
            case Type.ARRAY -> erased(type.getElementType()) + "[]".repeat(type.getDimensions());
            case Type.OBJECT -> scope.className(type.getInternalName());
            default -> type.getClassName();
        };
    }

    /** Kotlin makes names that Java cannot spell. */
    private static String checked(String name) {
        if (!SourceVersion.isName(name)) {
            throw new Unwritable(name);
        }
        return name;
    }
}
