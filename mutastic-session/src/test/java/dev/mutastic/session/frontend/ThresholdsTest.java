package dev.mutastic.session.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.session.frontend.Thresholds.Setting;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ThresholdsTest {
    @Test
    void whatAModuleInheritsFromTheTopIsNotItsOwn() {
        assertThat(
                        Thresholds.of(
                                80,
                                List.of(inherited("a", 80), declared("b", 80), declared("c", 0))))
                .isEqualTo(new Thresholds(80, Map.of("b", 80)));
    }

    @Test
    void aParentThatIsNotTheTopMaySetTheSharedOne() {
        assertThat(
                        Thresholds.of(
                                0,
                                List.of(inherited("a", 80), inherited("b", 80), declared("c", 90))))
                .isEqualTo(new Thresholds(80, Map.of("c", 90)));
    }

    @Test
    void aParentOfSomeModulesHoldsEachOfThem() {
        assertThat(Thresholds.of(0, List.of(inherited("a", 80), inherited("b", 0))))
                .isEqualTo(new Thresholds(0, Map.of("a", 80)));
        assertThat(Thresholds.of(50, List.of(inherited("a", 80), inherited("b", 50))))
                .isEqualTo(new Thresholds(50, Map.of("a", 80)));
    }

    private static Setting inherited(String module, int value) {
        return new Setting(module, value, false);
    }

    private static Setting declared(String module, int value) {
        return new Setting(module, value, true);
    }
}
