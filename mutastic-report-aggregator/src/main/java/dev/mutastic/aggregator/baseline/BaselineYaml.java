package dev.mutastic.aggregator.baseline;

import static dev.mutastic.core.yaml.YamlText.quoted;

import dev.mutastic.core.yaml.YamlFile;
import dev.mutastic.core.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The baseline's format, as in {@code schemas/baseline.schema.json}. An entry is one whole line,
 * which leans on no other, so that no merge of lines can give a wrong file.
 */
final class BaselineYaml {
    private static final int VERSION = 1;
    private static final String MUTANTS = "mutants";
    private static final String MODULE = "module";
    private static final String CLASS = "class";
    private static final String METHOD = "method";
    private static final String CHANGE = "change";
    private static final String OPERATOR = "operator";
    private static final String ID = "id";
    private static final String FINGERPRINT = "fingerprint";
    private static final List<String> KEYS =
            List.of(MODULE, CLASS, METHOD, CHANGE, OPERATOR, ID, FINGERPRINT);
    private static final Pattern SIXTEEN_DIGITS = Pattern.compile("[0-9a-f]{16}");
    private static final Pattern COORDINATES = Pattern.compile("[^:\\s]+:[^:\\s]+");

    private BaselineYaml() {}

    static Baseline read(YamlFile file) {
        YamlValue.Fields top = file.top(VERSION, List.of(MUTANTS));
        List<YamlValue> items = file.items(top, MUTANTS);
        int line = top.named(MUTANTS).orElseThrow().line();
        List<String> heading = file.comments(0, line);
        Map<Entry.Key, Entry> entries = new HashMap<>();
        Map<Entry.Key, List<String>> above = new HashMap<>();
        for (YamlValue item : items) {
            YamlValue.Fields fields = file.fields(item, KEYS);
            Entry entry = entry(file, fields);
            // A merge that keeps both sides may well list a mutant twice.
            entries.merge(entry.key(), entry, (first, again) -> first.placed() ? first : again);
            for (String comment : file.comments(line, fields.lastLine())) {
                above.computeIfAbsent(entry.key(), key -> new ArrayList<>()).add(comment);
            }
            line = Math.max(line, fields.lastLine());
        }
        return new Baseline(
                entries,
                new Baseline.Comments(heading, above, file.comments(line, Integer.MAX_VALUE)));
    }

    static String write(Baseline baseline) {
        StringBuilder text = new StringBuilder();
        Baseline.Comments comments = baseline.comments();
        comments.top().forEach(comment -> text.append(comment).append('\n'));
        text.append("version: " + VERSION + "\n" + MUTANTS + ":\n");
        for (Entry entry : baseline.entries().values().stream().sorted(Entry.ORDER).toList()) {
            for (String comment : comments.above().getOrDefault(entry.key(), List.of())) {
                text.append("  ").append(comment).append('\n');
            }
            text.append(line(entry));
        }
        comments.end().forEach(comment -> text.append("  ").append(comment).append('\n'));
        return text.toString();
    }

    private static String line(Entry entry) {
        List<String> values =
                List.of(
                        entry.key().module(),
                        entry.className(),
                        entry.method(),
                        entry.change(),
                        entry.operator(),
                        entry.key().id(),
                        entry.key().fingerprint());
        return IntStream.range(0, KEYS.size())
                .filter(i -> !values.get(i).isEmpty())
                .mapToObj(i -> KEYS.get(i) + ": " + quoted(values.get(i)))
                .collect(Collectors.joining(", ", "  - {", "}\n"));
    }

    private static Entry entry(YamlFile file, YamlValue.Fields fields) {
        String module = file.requiredText(fields, MODULE);
        if (!COORDINATES.matcher(module).matches()) {
            throw file.wrong(
                    fields,
                    MODULE,
                    "is not a groupId:artifactId",
                    "Write it like \"com.example:shop\".");
        }
        String fingerprint = file.requiredText(fields, FINGERPRINT).toLowerCase(Locale.ROOT);
        if (!SIXTEEN_DIGITS.matcher(fingerprint).matches()) {
            throw file.wrong(
                    fields,
                    FINGERPRINT,
                    "is not 16 hexadecimal digits",
                    "Copy it from events.jsonl, or delete the entry and run the goal mutastic:baseline.");
        }
        return new Entry(
                new Entry.Key(module, fingerprint),
                file.text(fields, CLASS),
                file.text(fields, METHOD),
                file.text(fields, CHANGE),
                file.text(fields, OPERATOR));
    }
}
