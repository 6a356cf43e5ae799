package dev.mutastic.events.yaml;

import java.util.List;
import java.util.Optional;

/** A piece of a YAML file. Every scalar is text, so {@code 00123} and {@code 1e5} stay as typed. */
public sealed interface YamlValue {
    /** Where it starts, from 1. */
    int line();

    /** A scalar. YAML's spellings of "no value" give the empty text. */
    record Text(int line, String text) implements YamlValue {}

    /** A list. */
    record Items(int line, List<YamlValue> items) implements YamlValue {}

    /** Keys with their values, in the file's order. No key comes twice. */
    record Fields(int line, int lastLine, List<Field> fields) implements YamlValue {
        public Optional<Field> named(String key) {
            return fields.stream().filter(field -> field.key().equals(key)).findFirst();
        }
    }

    /** One key, on its line, and its value. */
    record Field(int line, String key, YamlValue value) {}
}
