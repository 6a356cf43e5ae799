package dev.mutastic.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DocsLinkTest {
    @Test
    void onlyBuiltInOperatorsLinkToTheManual() {
        assertThat(MutantEvents.docsOf("mutastic/boundary"))
                .isEqualTo("docs/operators.md#boundary");
        assertThat(MutantEvents.docsOf("stream/remove-stage"))
                .isEqualTo("docs/operators.md#remove-stage");
        assertThat(MutantEvents.docsOf("acme/remove-stage")).isNull();
        assertThat(MutantEvents.docsOf("mutastic/from-a-plugin")).isNull();
    }
}
