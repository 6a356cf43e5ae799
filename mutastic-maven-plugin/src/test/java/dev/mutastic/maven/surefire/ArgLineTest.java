package dev.mutastic.maven.surefire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.SetupException;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ArgLineTest {
    @Test
    void fillsInLatePropertiesAndDropsOnlyJacoco() {
        Properties project = new Properties();
        project.setProperty(
                "argLine",
                "\"-javaagent:/my repo/org.jacoco.agent-0.8.13-runtime.jar=destfile=/t/jacoco.exec\"");

        assertThat(
                        ArgLine.read(
                                "@{argLine}\n\t-javaagent:/jacocoagent/mockito.jar -Dn=${surefire.threadNumber}",
                                project))
                .containsExactly(
                        "-javaagent:/jacocoagent/mockito.jar", "-Dn=" + TestSetup.FORK_NUMBER);
    }

    @Test
    void anOpenQuoteIsNamed() {
        assertThatThrownBy(() -> ArgLine.read("-Da=\"b", new Properties()))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("Surefire's argLine has a quote that is never closed");
    }

    @Property(seed = "1", tries = 100)
    void quotedArgumentsComeBackWhole(
            @ForAll @Size(max = 4)
                    List<
                                    @Chars({'a', ' ', '-', '=', ',', '\'', '$'})
                                    @StringLength(min = 1, max = 8) String>
                            arguments) {
        String line =
                arguments.stream()
                        .map(argument -> '"' + argument + '"')
                        .collect(Collectors.joining("\n "));

        assertThat(ArgLine.read(line, new Properties())).isEqualTo(arguments);
    }
}
