package dev.mutastic.core.advice.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.MethodInsnNode;

class AssertionsTest {
    private static final String CALLS =
            """
        org/junit/Assert.assertEquals CHECK EXACT
        org/junit/Assert.assertNotNull CHECK LOOSE
        org/junit/Assert.failNotEquals FAIL EXACT
        org/junit/Assert.format OTHER NONE
        org/junit/jupiter/api/Assertions.assertAll REPORT NONE
        org/junit/jupiter/api/Assertions.assertThrows OUTCOME LOOSE
        org/junit/rules/ExpectedException.expectMessage OUTCOME LOOSE
        org/junit/rules/ExpectedException.none OTHER NONE
        org/junit/rules/ErrorCollector.addError FAIL EXACT
        org/junit/rules/ErrorCollector.checkThat CHECK EXACT
        org/junit/rules/ErrorCollector.apply OTHER NONE
        kotlin/test/AssertionsKt.expect$default CHECK EXACT
        org/mockito/Mockito.verifyNoInteractions VERIFY EXACT
        org/mockito/Mockito.when OTHER NONE
        io/mockk/MockKKt.coVerify VERIFY EXACT
        org/assertj/core/api/Assertions.assertThat SUBJECT NONE
        org/assertj/core/api/Assertions.assertThatThrownBy OUTCOME LOOSE
        org/assertj/core/api/Assertions.failBecauseExceptionWasNotThrown FAIL EXACT
        org/assertj/core/api/Assertions.shouldHaveThrown FAIL EXACT
        org/assertj/core/api/Assertions.entry OTHER NONE
        org/assertj/core/api/SoftAssertions.assertSoftly REPORT NONE
        org/assertj/core/api/AutoCloseableSoftAssertions.close REPORT NONE
        org/assertj/core/api/ListAssert.containsExactly CHECK EXACT
        org/assertj/core/api/ListAssert.contains CHECK LOOSE
        org/assertj/core/api/ListAssert.extracting SUBJECT NONE
        org/assertj/core/groups/Tuple.toList OTHER NONE
        com/google/common/truth/StandardSubjectBuilder.withMessage OTHER NONE
        dev/mutastic/expect/ExpectGroup.field CHECK EXACT
        dev/mutastic/expect/ExpectGroup.check REPORT NONE
        dev/mutastic/expect/ExpectGroup.<init> OTHER NONE
        shop/Checks.looksRight CHECK EXACT
        shop/Other.looksRight OTHER NONE
        shop/Other.mustBalance CHECK EXACT
        """;

    @Test
    void tellsTheRoleOfACallAndHowTightlyItHolds() {
        Assertions assertions = new Assertions(List.of("shop.Checks.looks*", "must*"));
        for (String line : CALLS.lines().toList()) {
            String[] words = line.split("[. ]", -1);
            MethodInsnNode call =
                    new MethodInsnNode(Opcodes.INVOKESTATIC, words[0], words[1], "()V");

            assertThat(
                            call.owner
                                    + "."
                                    + call.name
                                    + " "
                                    + assertions.roleOf(call)
                                    + " "
                                    + assertions.strictnessOf(call))
                    .isEqualTo(line);
        }
    }

    @Test
    void takesTheTestsThatSurefireWould() {
        assertThat(takes("**/CartTest.java#add*+empties")).containsExactly("adds", "empties");
        assertThat(takes("a/shop/CartTest#adds[1]")).containsExactly("adds");
        assertThat(takes("#totals")).containsExactly("totals");
        assertThat(takes("CartTest", "!CartTest#adds")).containsExactly("empties", "totals");
        assertThat(takes("OtherTest")).isEmpty();
        assertThat(takes("%regex[.*Other.*]")).hasSize(3);
    }

    @Test
    void anExpressionOfGroupsLeavesNoTestOut() {
        assertThat(
                        Stream.of("fast, slow", "fast | other", "fast & !slow")
                                .map(
                                        groups ->
                                                new TestFilter(List.of(), Map.of("groups", groups))
                                                        .takes("A", "a", tagged("slow"))))
                .containsExactly(true, false, true);
    }

    private static TestAnnotations tagged(String tag) {
        AnnotationNode mark = new AnnotationNode("Lorg/junit/jupiter/api/Tag;");
        mark.visit("value", tag);
        return new TestAnnotations(List.of(mark));
    }

    private static Stream<String> takes(String... patterns) {
        TestFilter filter = new TestFilter(List.of(patterns), Map.of());
        return Stream.of("adds", "empties", "totals")
                .filter(
                        method ->
                                filter.takes(
                                        "a.shop.CartTest", method, new TestAnnotations(List.of())));
    }
}
