package dev.mutastic.events.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A file that is a format version and one list, with people's comments. An entry is written as one
 * whole line, which leans on no other, so that no merge of lines can give a wrong file.
 *
 * @param top the comments above the list
 * @param end the comments after its last entry
 */
public record YamlList<T>(List<String> top, List<Item<T>> items, List<String> end) {
    /** An entry, and the comments above, in or beside it. */
    public record Item<T>(T entry, List<String> comments) {}

    /**
     * @param name the key of the list
     * @param keys those that an entry may have
     */
    public record Layout(int version, String name, List<String> keys) {}

    public static <T> YamlList<T> read(
            YamlFile file, Layout layout, Function<YamlValue.Fields, T> entry) {
        YamlValue.Fields top = file.top(layout.version(), List.of(layout.name()));
        List<YamlValue> values = file.items(top, layout.name());
        int line = top.named(layout.name()).orElseThrow().line();
        List<String> heading = file.comments(0, line);
        List<Item<T>> items = new ArrayList<>();
        for (YamlValue value : values) {
            YamlValue.Fields fields = file.fields(value, layout.keys());
            items.add(new Item<>(entry.apply(fields), file.comments(line, fields.lastLine())));
            line = Math.max(line, fields.lastLine());
        }
        return new YamlList<>(heading, items, file.comments(line, Integer.MAX_VALUE));
    }

    /**
     * @param scalars an entry's values as YAML, in the order of the keys. An empty one, quoted or
     *     not, is left out.
     */
    public String write(Layout layout, Function<T, List<String>> scalars) {
        StringBuilder text = new StringBuilder();
        top.forEach(comment -> text.append(comment).append('\n'));
        text.append("version: " + layout.version() + "\n" + layout.name() + ":\n");
        for (Item<T> item : items) {
            item.comments().forEach(comment -> text.append("  ").append(comment).append('\n'));
            text.append(line(layout.keys(), scalars.apply(item.entry())));
        }
        end.forEach(comment -> text.append("  ").append(comment).append('\n'));
        return text.toString();
    }

    private static String line(List<String> keys, List<String> scalars) {
        List<String> fields = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            String scalar = scalars.get(i);
            if (!scalar.isEmpty() && !scalar.equals("\"\"")) {
                fields.add(keys.get(i) + ": " + scalar);
            }
        }
        return "  - {" + String.join(", ", fields) + "}\n";
    }
}
