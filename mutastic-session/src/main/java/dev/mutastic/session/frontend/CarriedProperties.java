package dev.mutastic.session.frontend;

import dev.mutastic.events.model.Notices;
import dev.mutastic.session.project.Settings;
import dev.mutastic.session.project.SharedValues;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Chooses the typed properties that a command needs to see the same mutants and tests. */
public record CarriedProperties(SharedValues shared, Notices notices) {
    /** Our parameters that decide which mutants there are, or their verdicts and diagnoses. */
    private static final Set<String> CARRIED =
            Set.of(
                    "operators",
                    "experimental",
                    "includes",
                    "excludes",
                    "excludeMethods",
                    "excludeCalls",
                    "arid",
                    "since",
                    "includeTests",
                    "excludeTests",
                    "testsFrom",
                    "integrationTests",
                    "skipFailingTests",
                    "jvmArgs",
                    "timeoutFactor",
                    "isolation",
                    "confirmCatches",
                    "tail",
                    "assertionMethods");

    /**
     * Any property but ours may reach the compiler or the tests.
     *
     * @param typed by their full names
     * @param namesCode tells the build tool's properties whose values are names from the project,
     *     which reports show anyway: {@code PasswordTest}
     */
    public Map<String, PrintedValue> among(Map<String, String> typed, Predicate<String> namesCode) {
        Secrets secrets = new Secrets(System.getenv(), typed);
        Map<String, PrintedValue> carried = new TreeMap<>();
        typed.forEach(
                (name, value) -> {
                    boolean ours = name.startsWith(Settings.PREFIX);
                    if (!ours || CARRIED.contains(name.substring(Settings.PREFIX.length()))) {
                        carried.put(name, secrets.ofProperty(name, value, namesCode.test(name)));
                    }
                });
        carried.forEach(this::askForVariable);
        return carried;
    }

    private void askForVariable(String name, PrintedValue value) {
        if (value instanceof PrintedValue.FromVariable variable
                && System.getenv(variable.name()) == null
                && shared.set("variables").add(name)) {
            notices.info(
                    "The value of %s may be a secret, so printed commands read it from the variable %s. Set that before you paste one."
                            .formatted(name, variable.name()));
        }
    }
}
