package dev.mutastic.core.engine.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.BasicVerifier;

class HooksTest {
    @Test
    void everyHookedClassOfThisJdkGainsSoundCode() throws Exception {
        int found = 0;
        for (String name : Hooks.classes()) {
            try (InputStream in =
                    ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
                if (in != null) {
                    found++;
                    byte[] bytes = in.readAllBytes();
                    ClassNode hooked = CompiledClass.parse(Hooks.addTo(name, bytes));
                    assertThat(size(hooked))
                            .as(name)
                            .isGreaterThan(size(CompiledClass.parse(bytes)));
                    for (MethodNode method : hooked.methods) {
                        new Analyzer<>(new BasicVerifier()).analyze(hooked.name, method);
                    }
                }
            }
        }
        assertThat(found).isPositive();
    }

    private static int size(ClassNode type) {
        return type.methods.stream().mapToInt(method -> Calls.real(method).size()).sum();
    }
}
