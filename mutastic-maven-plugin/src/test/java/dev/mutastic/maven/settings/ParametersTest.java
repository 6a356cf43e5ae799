package dev.mutastic.maven.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.config.Configurations;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParametersTest {
    private final Properties commandLine = new Properties();

    @Test
    void theCommandLineWinsOverTheBoundRunWhichWinsOverDefaults() {
        String goal = "<threshold default-value='0'>${mutastic.threshold}</threshold>";
        assertThat(parameters(goal, "").text("threshold")).contains("0");
        assertThat(parameters(goal, "<threshold>80</threshold>").text("threshold")).contains("80");
        commandLine.setProperty("mutastic.threshold", "5");
        assertThat(parameters(goal, "<threshold>80</threshold>").text("threshold")).contains("5");
    }

    @Test
    void listsAreTextOrElementsAndCanBeCleared() {
        Parameters parameters =
                parameters(
                        "<includes>a.*,\n b.*,</includes>",
                        "<excludes><x>c</x><x/><x>d</x></excludes>");
        assertThat(parameters.list("includes")).containsExactly("a.*", "b.*");
        assertThat(parameters.list("excludes")).containsExactly("c", "d");
        commandLine.setProperty("mutastic.excludes", "");
        assertThat(parameters.list("excludes")).isEmpty();
    }

    @Test
    void aCommaInsideAJvmArgumentStays() {
        assertThat(
                        parameters("<jvmArgs>--add-modules=a,b, -Xmx1g -Dn='x y'</jvmArgs>", "")
                                .jvmArguments())
                .containsExactly("--add-modules=a,b", "-Xmx1g", "-Dn=x y");
        assertThat(
                        parameters("<jvmArgs><a>--add-opens</a><a>m/p=q,-r</a></jvmArgs>", "")
                                .jvmArguments())
                .containsExactly("--add-opens", "m/p=q,-r");
    }

    @ParameterizedTest
    @ValueSource(strings = {"80%", "0.8", "101", "-1", "high", "99999999999"})
    void aBadNumberIsNamed(String value) {
        commandLine.setProperty("mutastic.threshold", value);
        assertThatThrownBy(() -> parameters("", "").wholeNumber("threshold", 0, 100))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll(
                        '"' + value + '"',
                        "Set mutastic.threshold to a whole number from 0 to 100.");
    }

    @Test
    void aBadChoiceGetsTheNearest() {
        assertThatThrownBy(() -> parameters("<cache>flase</cache>", "").flag("cache"))
                .hasMessageContaining("Did you mean \"false\"?");
        assertThat(parameters("<cache>TRUE</cache>", "").flag("cache")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"skipTests", "maven.test.skip"})
    void skippingTestsSkipsMutants(String property) {
        assertThat(
                        new Parameters(
                                        commandLine,
                                        Configurations.of("", Map.of(property, "true")),
                                        null)
                                .skipped())
                .isTrue();
        assertThat(
                        new Parameters(
                                        commandLine,
                                        Configurations.of("", Map.of(property, "false")),
                                        null)
                                .skipped())
                .isFalse();
    }

    private Parameters parameters(String goal, String boundRun) {
        return new Parameters(commandLine, Configurations.of(goal), Configurations.xml(boundRun));
    }
}
