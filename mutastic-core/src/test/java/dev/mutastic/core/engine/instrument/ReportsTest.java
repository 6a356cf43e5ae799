package dev.mutastic.core.engine.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.worker.protocol.Form;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What instrumented code tells the worker, read from the calls that were added to it. */
class ReportsTest {
    private final Snippet snippet =
            Snippet.compile(
                    """
        import java.util.*;
        interface Limits { List<String> NAMES = new ArrayList<>(); }
        class Base { static long total; }
        class Till extends Base implements Limits {
            static final int FIXED = 3;
            static int sold = 1;
            int own;
            int readsConstant() { return FIXED + own; }
            void sells() { sold++; }
            void inherits() { total = NAMES.size(); }
            Object outside() { assert own > 0; return Locale.UK; }
            long timed() { return System.nanoTime() + new Date().getTime() + new Date(1).getTime(); }
            int loops(int n) { while (n > 9) { n /= 2; } for (int i = 0; i < 3; i++) { n++; } return n; }
            int own() { return own; }
            void prints() throws Exception { new java.io.PrintStream("log"); }
        }
        enum Size { SMALL }
        """);
    private final List<Mutant> mutants = snippet.mutants("mutastic/arithmetic");
    private final Instrumenter instrumenter =
            new Instrumenter(snippet.classes(), mutants, Map.of());

    @Test
    void watchesTheStaticFieldsThatCanChange() {
        assertThat(
                        IntStream.range(0, instrumenter.plan(Form.SWITCHED).staticFields.size())
                                .mapToObj(instrumenter::nameOfField))
                .containsExactlyInAnyOrder(
                        "Base.total", "Limits.NAMES", "Size.SMALL", "Size.$VALUES", "Till.sold");
    }

    @Test
    void namesAFieldByTheClassThatDeclaresIt() {
        assertThat(fieldsUsedBy("Till", "sells"))
                .containsExactly("read Till.sold", "write Till.sold");
        assertThat(fieldsUsedBy("Till", "inherits"))
                .containsExactly("read Limits.NAMES", "write Base.total");
        assertThat(fieldsUsedBy("Till", "readsConstant")).isEmpty();
        assertThat(fieldsUsedBy("Till", "outside")).isEmpty();
        assertThat(fieldsUsedBy("Size", "valueOf")).containsExactly("read Size.$VALUES");
    }

    @Test
    void bracketsAnInitialiserOnEachWayOut() {
        assertThat(reports("Till", "<clinit>", Form.SWITCHED))
                .filteredOn(call -> call.startsWith("Statics"))
                .containsExactly("Statics.enter", "Statics.leave", "Statics.leave");
    }

    @Test
    void marksCallsThatVary() {
        assertThat(
                        Calls.real(method("Till", "timed", Form.SWITCHED)).stream()
                                .map(Instructions::constant)
                                .filter(text -> text instanceof String mark && mark.contains(";")))
                .containsExactly("Till;System.nanoTime", "Till;new Date()");
    }

    @Test
    void countsStepsExceptInAccessors() {
        assertThat(reports("Till", "loops", Form.SWITCHED))
                .containsExactly(
                        "Steps.work",
                        "Switch.reach",
                        "Differs.ints",
                        "Steps.bareTurn",
                        "Steps.bareWork");
        assertThat(reports("Till", "own", Form.SWITCHED)).isEmpty();
    }

    @Test
    void saysWhenCodeMayUseUnwatchedState() {
        assertThat(reports("Till", "prints", Form.SWITCHED)).startsWith("OutwardCalls.make");
        assertThat(reports("Till", "sells", Form.SWITCHED)).doesNotContain("OutwardCalls.make");
        assertThat(instrumenter.seesEveryOutwardCall()).isTrue();
    }

    @Test
    void onlyTheRecordingHasProbesAndThePlainFormHasNothing() {
        assertThat(reports("Till", "loops", Form.RECORDING))
                .anyMatch(call -> call.startsWith("Probes."));
        assertThat(reports("Till", "timed", Form.PLAIN)).isEmpty();
        assertThat(instrumenter.plan(Form.RECORDING).probes)
                .isEqualTo(instrumenter.probes().size());
        assertThat(instrumenter.plan(Form.SWITCHED).probes).isZero();
        assertThat(instrumenter.plan(Form.SWITCHED).mainClasses)
                .containsExactlyInAnyOrder("Base", "Limits", "Size", "Till");
        assertThat(instrumenter.singleClasses(0)).isEmpty();
    }

    @Test
    void knowsClocksAndDice() {
        assertThat(varying("java/util/Random", "<init>", "()V")).contains("new Random()");
        assertThat(varying("java/util/Random", "<init>", "(J)V")).isEmpty();
        assertThat(varying("java/util/ArrayList", "<init>", "()V")).isEmpty();
        assertThat(varying("java/io/RandomAccessFile", "read", "()I")).isEmpty();
        assertThat(varying("net/datafaker/Faker", "name", "()I")).contains("Faker.name");
        assertThat(varying("kotlin/random/Default", "nextInt", "()I")).contains("Default.nextInt");
        assertThat(varying("java/time/Instant", "now", "()I")).contains("Instant.now");
        assertThat(varying("java/time/Instant", "plus", "()I")).isEmpty();
        assertThat(varying("shop/Sale", "now", "()I")).isEmpty();
    }

    private static Optional<String> varying(String owner, String name, String descriptor) {
        return VaryingCalls.describe(Calls.call(owner, name, descriptor));
    }

    private List<String> fieldsUsedBy(String type, String name) {
        return added(type, name, Form.SWITCHED)
                .filter(call -> call.name.equals("read") || call.name.equals("write"))
                .map(
                        call ->
                                call.name
                                        + " "
                                        + instrumenter.nameOfField(
                                                (Integer)
                                                        Instructions.constant(call.getPrevious())))
                .toList();
    }

    private List<String> reports(String type, String name, Form form) {
        return added(type, name, form)
                .map(call -> call.owner.substring("java/mutastic/".length()) + "." + call.name)
                .toList();
    }

    private Stream<MethodInsnNode> added(String type, String name, Form form) {
        return Calls.real(method(type, name, form)).stream()
                .filter(MethodInsnNode.class::isInstance)
                .map(MethodInsnNode.class::cast)
                .filter(call -> call.owner.startsWith("java/mutastic/"));
    }

    private MethodNode method(String type, String name, Form form) {
        byte[] bytes =
                snippet.classes().stream()
                        .filter(each -> each.name().equals(type))
                        .findFirst()
                        .orElseThrow()
                        .bytes();
        return CompiledClass.parse(
                        instrumenter.instrument(type, bytes, form, form == Form.PLAIN ? 0 : -1))
                .methods
                .stream()
                .filter(method -> method.name.equals(name))
                .findFirst()
                .orElseThrow();
    }
}
