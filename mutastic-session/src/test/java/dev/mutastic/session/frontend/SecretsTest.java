package dev.mutastic.session.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.session.frontend.PrintedValue.FromVariable;
import dev.mutastic.session.frontend.PrintedValue.Shown;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    private final Secrets secrets =
            new Secrets(Map.of("DB_PASSWORD", "open sesame"), Map.of("api.key", "swordfish"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "region=EU",
                "user.timezone=Europe/Paris",
                "seed=1234567890",
                "wait=30ms",
                "auth.enabled=false",
                "keyStore=pom.xml",
                "author=Ann O'Neil",
                "charset=utf8",
                "factory=org.example.HTTPClientFactory",
                "mode=basic",
                "revision=1.2.0-RC1",
                "url=jdbc:h2:mem:shop",
                "url=https://example.org:8443/a?page=2",
                "argLine=-Xmx512m -XX:+UseG1GC -DmaxItems=3 --add-opens=java.base/java.io=ALL-UNNAMED"
            })
    void showsFlagsPathsWordsAndNumbers(String property) {
        String[] parts = property.split("=", 2);

        assertThat(secrets.inCommand(parts[0], parts[1])).isEqualTo(new Shown(parts[1]));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "db.password=plain",
                "cardPin=1234",
                "GH_PAT=plain",
                "a=hunter2",
                "a=xKqPzRtWmN",
                "a=550e8400-e29b-41d4",
                "url=https://ann:plain@example.org",
                "url=https://plain@example.org",
                "url=jdbc:oracle:thin:ann/plain@db",
                "url=jdbc:x://db?password=plain",
                "header=Bearer plain",
                "url=https://example.org/T01/x9Kq2LmZ",
                "argLine=-Xmx1g -Dapi.token=plain",
                "a=with swordfish",
                "a=two\nlines"
            })
    void keepsBackAllElse(String property) {
        String[] parts = property.split("=", 2);

        assertThat(secrets.inCommand(parts[0], parts[1])).isInstanceOf(FromVariable.class);
    }

    @Test
    void namesTheVariableThatHasTheValueOrElseANewOne() {
        assertThat(secrets.inCommand("db.login", "open sesame"))
                .isEqualTo(new FromVariable("DB_PASSWORD"));
        assertThat(secrets.inCommand("api.key", "swordfish"))
                .isEqualTo(new FromVariable("MUTASTIC_API_KEY"));
    }
}
