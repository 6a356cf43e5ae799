package dev.mutastic.server.build;

import dev.mutastic.events.JsonBinding;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.frontend.PrintedValue;
import dev.mutastic.session.frontend.Secrets;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.BuildDescription.TypedProperty;
import dev.mutastic.session.stored.ToolCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * How to describe the build anew, with no secret in it. Only {@code serve} writes its file, so it
 * holds even when the description beside it is gone.
 *
 * @param engine the one that the launcher starts
 * @param command with the typed properties that may be shown
 * @param hidden for each other one, by all of its argument but the value, the variable with that
 */
record StoredCommand(
        BuildDescription.EngineJvm engine, ToolCommand command, Map<String, String> hidden) {
    /** A variable for the tool whose value may be a secret is left to the environment. */
    static StoredCommand of(ToolCommand.Handover handover, Map<String, String> environment) {
        BuildDescription build = handover.build();
        Secrets secrets = secretsOf(build, environment);
        List<String> arguments = new ArrayList<>(handover.command().arguments());
        Map<String, String> hidden = new TreeMap<>();
        for (TypedProperty property : build.repeated().values()) {
            boolean namesCode = property.kind() == TypedProperty.Kind.NAMES_CODE;
            if (secrets.ofProperty(property.name(), property.value(), namesCode)
                    instanceof PrintedValue.FromVariable variable) {
                hidden.put(property.start(), variable.name());
            } else {
                arguments.add(property.start() + property.value());
            }
        }
        Map<String, String> variables = new TreeMap<>(handover.command().environment());
        variables
                .entrySet()
                .removeIf(
                        variable ->
                                secrets.ofProperty(variable.getKey(), variable.getValue(), false)
                                        instanceof PrintedValue.FromVariable);
        return new StoredCommand(
                build.engine(), handover.command().with(arguments, variables), hidden);
    }

    static Secrets secretsOf(BuildDescription build, Map<String, String> environment) {
        return new Secrets(
                environment,
                build.typed().stream()
                        .collect(
                                Collectors.toMap(
                                        TypedProperty::name,
                                        TypedProperty::value,
                                        (earlier, later) -> later)));
    }

    static StoredCommand beside(Path description) {
        Path file = fileBeside(description);
        try {
            return JsonBinding.mapper().readValue(file.toFile(), StoredCommand.class);
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot read %s, which says how the project is built.\n%s"
                            .formatted(file, Launcher.WRITE_AGAIN),
                    e);
        }
    }

    void writeBeside(Path description) {
        OwnerFiles.write(fileBeside(description), json() + "\n", false);
    }

    String json() {
        return JsonBinding.mapper().valueToTree(this).toString();
    }

    /** With the hidden values put back. */
    ToolCommand in(Map<String, String> environment) {
        List<String> arguments = new ArrayList<>(command.arguments());
        hidden.forEach(
                (start, variable) -> {
                    String value = environment.get(variable);
                    if (value == null) {
                        throw new SetupException(
                                "The value after %s may be a secret, so it is not stored.\nSet the variable %s for the server."
                                        .formatted(start, variable));
                    }
                    arguments.add(start + value);
                });
        return command.with(arguments, command.environment());
    }

    private static Path fileBeside(Path description) {
        return description.resolveSibling("describe-command.json");
    }
}
