package dev.mutastic.server.build;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.mutastic.core.incremental.cache.Digest;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.session.stored.BuildDescription;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps a description for the next server. Wherever a secret would stand, the file names the
 * variable that has it.
 *
 * @param command the description holds only for the command that made it
 */
record DescriptionFile(Path path, StoredCommand command, Map<String, String> environment) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\u0001(\\w+)\u0001");

    /** A build may cut such a value into arguments, in which it cannot be found again. */
    private static final Pattern SEVERAL_WORDS = Pattern.compile("[\\s,'\"]");

    /** A description, and the state of what it was made from. */
    record Stamped(BuildDescription build, BuildStamps stamps) {}

    /**
     * @param variables those that the build read, and those in placeholders
     * @param key a hash of their values and of the command
     */
    record Contents(Set<String> variables, String key, JsonNode stamped) {}

    /** Empty if it is gone, or was made by another command or version, or with other variables. */
    Optional<Stamped> read() {
        ObjectMapper json = JsonBinding.mapper();
        try {
            Contents contents = json.readValue(path.toFile(), Contents.class);
            if (contents == null
                    || contents.variables() == null
                    || !keyOf(contents.variables()).equals(contents.key())) {
                return Optional.empty();
            }
            JsonNode whole = withTexts(contents.stamped(), this::filledIn);
            return Optional.of(json.treeToValue(whole, Stamped.class));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /**
     * If a secret cannot be taken out, there is no file, and each server asks the build tool.
     *
     * @return whether there is one
     */
    boolean write(Stamped stamped) {
        BuildDescription build = stamped.build();
        Map<String, String> variableOf = new HashMap<>();
        List<String> known = StoredCommand.secretsOf(build, environment).known();
        new TreeMap<>(environment)
                .forEach(
                        (name, value) -> {
                            if (known.contains(value) && name.matches("\\w+")) {
                                variableOf.putIfAbsent(value, name);
                            }
                        });
        Map<String, String> values = new HashMap<>(environment);
        boolean whole = true;
        for (BuildDescription.TypedProperty property : build.repeated().values()) {
            String variable = command.hidden().get(property.start());
            if (variable != null) {
                variableOf.put(property.value(), variable);
                values.put(variable, property.value());
                whole &= !SEVERAL_WORDS.matcher(property.value()).find();
            }
        }
        if (!whole || !variableOf.keySet().containsAll(known)) {
            path.toFile().delete();
            return false;
        }
        Set<String> variables = new TreeSet<>(command.command().variablesRead());
        ObjectMapper json = JsonBinding.mapper();
        JsonNode hidden = withTexts(json.valueToTree(stamped), hiding(variableOf, variables));
        String key = new DescriptionFile(path, command, values).keyOf(variables);
        OwnerFiles.write(
                path, json.valueToTree(new Contents(variables, key, hidden)) + "\n", false);
        return true;
    }

    /**
     * @param used gets the names of the variables that are put in
     */
    private static UnaryOperator<String> hiding(Map<String, String> variableOf, Set<String> used) {
        if (variableOf.isEmpty()) {
            return UnaryOperator.identity();
        }
        Pattern secrets =
                Pattern.compile(
                        variableOf.keySet().stream()
                                .sorted(Comparator.comparing(String::length).reversed())
                                .map(Pattern::quote)
                                .collect(Collectors.joining("|")));
        return text ->
                secrets.matcher(text)
                        .replaceAll(
                                found -> {
                                    String variable = variableOf.get(found.group());
                                    used.add(variable);
                                    return "\u0001" + variable + "\u0001";
                                });
    }

    private String filledIn(String text) {
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(
                        found ->
                                Matcher.quoteReplacement(
                                        environment.getOrDefault(found.group(1), found.group())));
    }

    private String keyOf(Set<String> variables) {
        Digest digest = new Digest().add("command", List.of(command.json()));
        for (String name : new TreeSet<>(variables)) {
            String value =
                    command.command().environment().getOrDefault(name, environment.get(name));
            digest.add(name, Stream.ofNullable(value).toList());
        }
        return digest.finish();
    }

    private static JsonNode withTexts(JsonNode node, UnaryOperator<String> change) {
        if (node instanceof ObjectNode object) {
            object.properties()
                    .forEach(field -> field.setValue(withTexts(field.getValue(), change)));
        } else if (node instanceof ArrayNode items) {
            for (int i = 0; i < items.size(); i++) {
                items.set(i, withTexts(items.get(i), change));
            }
        }
        return node.isTextual() ? new TextNode(change.apply(node.textValue())) : node;
    }
}
