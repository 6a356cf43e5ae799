package dev.mutastic.core.engine.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.testing.Snippet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.ClassNode;

class OutwardCodeTest {
    private final Snippet snippet =
            Snippet.compile(
                    """
                    import java.util.*;
                    class A {
                        static int count;
                        void own() { count++; new A(); }
                        Object values(int[] all) { return List.of(all.clone(), "a" + count, new TreeMap<>()); }
                        void prints() { System.out.println(getClass().getName()); }
                        Object refers() { return (java.util.function.Supplier<Object>) ArrayList::new; }
                        void outsideFile() throws Exception { new java.io.PrintStream("log"); }
                        void outsideSetting() { java.security.Security.setProperty("a", "b"); }
                        void outsideThread() { new Timer(); }
                        Object outsideReflection() throws Exception { return Class.forName("B"); }
                        Object outsideReference() { return (Runnable) System::gc; }
                        int outsideIdentity() { return new Object().hashCode(); }
                        Object outsideField() { return javax.xml.datatype.DatatypeConstants.DAYS; }
                    }
                    class Plain extends ArrayList<A> implements Runnable { @Deprecated public void run() {} }
                    class OutsideParent extends Thread {}
                    class OutsideAnnotation { void run(@Extended int n) {} }
                    @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
                    @interface Extended {}
                    """);

    private final OutwardCode outwardCode = new OutwardCode(Set.of("A", "Extended")::contains);

    @Test
    void onlyCallsKnownToKeepNoStateAreNoContact() {
        assertThat(type("A").methods)
                .allSatisfy(
                        method ->
                                assertThat(outwardCode.areIn(method))
                                        .as(method.name)
                                        .isEqualTo(method.name.startsWith("outside")));
    }

    @Test
    void aLibraryMayActThroughAParentOrAnAnnotation() {
        assertThat(outwardCode.surround(type("Plain"))).isFalse();
        assertThat(outwardCode.surround(type("OutsideParent"))).isTrue();
        assertThat(outwardCode.surround(type("OutsideAnnotation"))).isTrue();
    }

    private ClassNode type(String name) {
        return snippet.classes().stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElseThrow()
                .node();
    }
}
