package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.testing.Snippet;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

/** Holds our type rules to javac's, for every pair of some types. */
class CastRulesTest {
    private static final List<String> TYPES =
            List.of(
                    "boolean",
                    "byte",
                    "char",
                    "short",
                    "int",
                    "long",
                    "float",
                    "double",
                    "Character",
                    "Integer",
                    "Long",
                    "Number",
                    "Object",
                    "String",
                    "CharSequence",
                    "int[]",
                    "long[]",
                    "String[]",
                    "Object[]",
                    "int[][]",
                    "List<Integer>",
                    "List<Number>",
                    "List<?>",
                    "List<? extends Number>",
                    "List<? super Integer>",
                    "ArrayList<Integer>",
                    "Collection<String>",
                    "Properties",
                    "Map<Object, Object>",
                    "Map<String, Object>");

    private final CastRules types = new CastRules(new ClassPath(List.of(), List.of()));

    @Test
    void whatConvertsIsWhatJavacAssigns() {
        String fields =
                IntStream.range(0, TYPES.size())
                        .mapToObj(i -> TYPES.get(i) + " f" + i + ";")
                        .collect(Collectors.joining());
        List<SourceType> all =
                Snippet.compile("import java.util.*; class A {" + fields + "}")
                        .classes()
                        .get(0)
                        .node()
                        .fields
                        .stream()
                        .map(Signature::typeOf)
                        .toList();
        StringBuilder source =
                new StringBuilder("import java.util.*; class A {" + fields + " void f() {");
        List<String> pairs = new ArrayList<>();
        List<String> refused = new ArrayList<>();
        for (int from = 0; from < all.size(); from++) {
            for (int to = 0; to < all.size(); to++) {
                source.append("\nf").append(to).append(" = f").append(from).append(';');
                pairs.add(TYPES.get(from) + " to " + TYPES.get(to));
                if (!types.converts(all.get(from), all.get(to))
                        || !types.argumentsFit(all.get(from), all.get(to))) {
                    refused.add(pairs.get(pairs.size() - 1));
                }
            }
        }

        assertThat(refused)
                .containsExactlyInAnyOrderElementsOf(
                        linesWithErrors(source + "}}").map(line -> pairs.get(line - 2)).toList());
    }

    @Test
    void aHiddenClassIsNamedByItsNearestVisibleParent() {
        Visibility access = new Visibility(types.classes(), "shop/CartTest");
        Type hidden = Type.getObjectType("java/util/Collections$EmptyList");

        assertThat(access.nearest(SourceType.of(hidden)).name())
                .isEqualTo("java/util/AbstractList");
        assertThat(
                        access.nearest(
                                        SourceType.of(
                                                Type.getType(List.class),
                                                List.of(SourceType.of(hidden))))
                                .arguments())
                .containsExactly(SourceType.WILDCARD);
        assertThat(
                        Stream.of(
                                        "[[I",
                                        "Ljava/util/Map$Entry;",
                                        "Lsun/nio/cs/UTF_8;",
                                        "[Ljava/lang/AbstractStringBuilder;",
                                        "Lshop/Gone;")
                                .map(Type::getType)
                                .map(access::allows))
                .containsExactly(true, true, false, false, false);
    }

    @Test
    void aVariableIsNamedAfterItsType() {
        VariableNames locals = new VariableNames();

        assertThat(
                        Stream.of(
                                        String.class,
                                        String.class,
                                        int[].class,
                                        int.class,
                                        Object.class,
                                        Class.class,
                                        java.net.URI.class,
                                        java.net.URLClassLoader.class)
                                .map(
                                        type ->
                                                locals.named(
                                                        SourceType.of(Type.getType(type)),
                                                        new ClassPath(List.of(), List.of()))))
                .containsExactly(
                        "text",
                        "otherText",
                        "values",
                        "value",
                        "otherValue",
                        "theClass",
                        "uri",
                        "urlClassLoader");
    }

    private static Stream<Integer> linesWithErrors(String source) {
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        JavaFileObject file =
                new SimpleJavaFileObject(URI.create("memory:/A.java"), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                        return source;
                    }
                };
        ToolProvider.getSystemJavaCompiler()
                .getTask(
                        null,
                        null,
                        errors,
                        List.of("-proc:none", "-Xmaxerrs", "1000"),
                        null,
                        List.of(file))
                .call();
        return errors.getDiagnostics().stream().map(error -> (int) error.getLineNumber());
    }
}
