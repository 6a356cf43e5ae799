package dev.mutastic.core.advice.suggest.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.testing.Snippet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class SafetyTest {
    private final Snippet snippet =
            Snippet.compile(
                    """
                    import java.io.*;
                    import java.util.*;
                    import java.util.function.*;
                    public class Calls {
                        interface Sink { void take(String s); }
                        static class Quiet implements Sink { public void take(String s) {} }
                        static class Deleting implements Sink {
                            public void take(String s) { new File(s).delete(); }
                        }
                        static class Loud { public String toString() { System.exit(1); return ""; } }
                        static class Early { static int n = 1; static { System.exit(1); } }
                        static class Base { public void run() { Runtime.getRuntime().halt(1); } }
                        static class Task extends Base implements Runnable {}
                        static class Bus { final List<Sink> sinks = new ArrayList<>(); }
                        static class Holder {
                            Sink sink;
                            public boolean isDone() { sink.take(""); return true; }
                            public boolean isSet() { return sink != null; }
                        }
                        static class Shared { static final Bus BUS = new Bus(); }
                        static class Box<T> { final List<T> all = new ArrayList<>(); }
                        static class Boxed { static final Box<Sink> BOX = new Box<>(); }
                        static class Kinds { static final Class<Object> ANY = Object.class; }
                        static Writer log;
                        @SuppressWarnings("rawtypes") static final List RAW = new ArrayList();
                        @SuppressWarnings("rawtypes") static final Map BY_NAME = new HashMap();
                        static native void outside();
                        private static void pass(Sink sink, String s) { sink.take(s); }

                        static void safeText(String s) { System.out.println(s.trim() + 1); }
                        static void safeWriter(String s) { new PrintWriter(new StringWriter()).print(s); }
                        static void safeOverrider(String s) { pass(new Quiet(), s); }
                        static void safeLambda(String s) { pass(t -> t.length(), s); }
                        static void safeUncalledLambda(String s) { Sink k = t -> System.exit(1); }

                        static void safeClass(String s) { Kinds.ANY.getName(); }

                        static void raw(String s) { RAW.toString(); }
                        static void rawMap(String s) { BY_NAME.toString(); }
                        static void boxed(String s) { Boxed.BOX.all.get(0).take(s); }
                        static void exit(String s) { System.exit(1); }
                        static void overrider(String s) { pass(new Deleting(), s); }
                        static void lambda(String s) { pass(t -> exit(t), s); }
                        static void reference(String s) { Optional.of(1).ifPresent(System::exit); }
                        static void callback(String s) { String.valueOf(new Loud()); }
                        static void inheritedCallback(String s) { ((Runnable) new Task()).run(); }
                        static void initialiser(String s) { int n = Early.n; }
                        static void leftOver(String s) { Shared.BUS.sinks.get(0).take(s); }
                        static void leftOpen(String s) throws Exception { log.write(s); }
                        static void named(String s) throws Exception { new PrintWriter(s); }
                        static void byName(String s) throws Exception { Class.forName(s); }
                        static void process(String s) throws Exception { new ProcessBuilder(s).start(); }
                        static void network(String s) throws Exception { java.net.InetAddress.getByName(s); }
                        static void library(String s) { System.loadLibrary(s); }
                        static void nativeCode(String s) { outside(); }
                    }
                    """);

    private List<String> allowed(Hierarchy types) {
        Safety safety = new ModuleCode(types, site -> "").safety();

        return types.find("Calls").methods.stream()
                .filter(method -> method.desc.equals("(Ljava/lang/String;)V"))
                .filter(method -> !Methods.isSynthetic(method))
                .filter(method -> safety.mayAllow(new Member(types.find("Calls"), method)))
                .map(method -> method.name)
                .toList();
    }

    @Test
    void allowsOnlyWhatStaysInsideTheJvm() {
        assertThat(allowed(new Hierarchy(snippet.classes(), List.of())))
                .containsExactly(
                        "safeText",
                        "safeWriter",
                        "safeOverrider",
                        "safeLambda",
                        "safeUncalledLambda",
                        "safeClass",
                        "byName");
    }

    @Test
    void followsAChainOfFieldsThatIsLongerThanAnyStack() {
        int links = 2_000;
        List<CompiledClass> classes = new ArrayList<>();
        for (int i = 0; i < links; i++) {
            ClassWriter link = new ClassWriter(0);
            link.visit(Opcodes.V17, Opcodes.ACC_FINAL, "Link" + i, null, "java/lang/Object", null);
            String next = i + 1 < links ? "LLink" + (i + 1) + ";" : "Ljava/io/Writer;";
            link.visitField(0, "next", next, null, null);
            link.visitField(Opcodes.ACC_STATIC, "first", "LLink0;", null, null);
            classes.add(new CompiledClass(Path.of("Link" + i + ".class"), link.toByteArray()));
        }
        StaticObjects objects = new StaticObjects(new Hierarchy(classes, List.of()));

        assertThat(objects.in(new CodeUse.Read("Link0", "first"))).contains(new CodeUse.Unsafe());
    }

    @Test
    void followsDependencies() {
        List<CompiledClass> main =
                snippet.classes().stream().filter(each -> each.name().equals("Calls")).toList();

        assertThat(allowed(new Hierarchy(main, List.of(snippet.folder()))))
                .contains("safeOverrider")
                .doesNotContain("exit", "named", "process", "network", "leftOpen");
    }

    @Test
    void stopsScriptsAtEveryCallThatIsNotKnownToStayInside() {
        List<CompiledClass> main =
                snippet.classes().stream().filter(each -> each.name().equals("Calls")).toList();
        Hierarchy whole = new Hierarchy(main, List.of(snippet.folder()));
        assertThat(stopped(whole))
                .contains("byName", "exit", "callback", "initialiser", "leftOver", "network")
                .doesNotContain("safeText", "safeWriter", "safeOverrider");
        assertThat(stopped(new Hierarchy(main, List.of()))).contains("safeOverrider");
    }

    private static List<String> stopped(Hierarchy types) {
        ModuleCode code = new ModuleCode(types, site -> "");
        return types.find("Calls").methods.stream()
                .filter(
                        method ->
                                Stream.of(method.instructions.toArray())
                                        .anyMatch(code::stopsScripts))
                .map(method -> method.name)
                .toList();
    }

    @Test
    void readsBackOnlyThroughAccessorsThatAreSafeOnAnyObject() {
        Hierarchy types = new Hierarchy(snippet.classes(), List.of());
        Safety safety = new ModuleCode(types, site -> "").safety();

        assertThat(List.of("isSet", "isDone"))
                .filteredOn(
                        name ->
                                safety.allowsAfterAnyScript(
                                        types.resolve("Calls$Holder", name, "()Z").get(0)))
                .containsExactly("isSet");
    }
}
