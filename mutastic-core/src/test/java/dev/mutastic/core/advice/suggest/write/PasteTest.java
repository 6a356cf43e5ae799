package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PasteTest {
    private static final List<String> METHOD = List.of("void b() {\n}");

    @Test
    void findsTheBraceOfTheNamedClassAmongOthersAndComments() {
        String before = "class Z { class A {} }\r\nclass A {\r\n\tchar c = '}'; // }";
        String after = "} // end }\r\nclass B {}";
        assertThat(Paste.into(before + "\r\n" + after, "A", false, METHOD))
                .isEqualTo(before + "\r\n\r\n\tvoid b() {\r\n\t}\r\n" + after);
    }

    @Test
    void givesAKotlinClassABody() {
        assertThat(
                        Paste.into(
                                "class A :\n    Base({ 1 })\n\nclass B {}\n",
                                "A",
                                true,
                                List.of("fun b() {}")))
                .isEqualTo("class A :\n    Base({ 1 }) {\n    fun b() {}\n}\n\nclass B {}\n");
    }

    @Test
    void pastesATestOfTwoMutantsOnce() {
        assertThat(Paste.into("class A {}", "A", false, List.of(METHOD.get(0), METHOD.get(0))))
                .isEqualTo("class A {\n    void b() {\n    }\n}");
    }
}
