package dev.mutastic.events.yaml;

import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.yaml.YamlValue.Field;
import dev.mutastic.events.yaml.YamlValue.Fields;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file that people edit, and the checks that its reader needs. Each throws a {@link
 * SetupException} that names the file, the line and the cause.
 */
public final class YamlFile {
    private static final String VERSION = "version";
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0*([1-9][0-9]{0,8})(\\.0+)?");

    private final YamlFaults faults;
    private final YamlValue root;
    private final NavigableMap<Integer, String> comments;

    private YamlFile(YamlFaults faults) {
        this.faults = faults;
        YamlParser parser = new YamlParser(faults, YamlText.read(faults));
        this.root = parser.document();
        this.comments = parser.comments();
    }

    /** Empty if there is no such file, and then the YAML library is not even loaded. */
    public static Optional<YamlFile> read(Path file) {
        return Files.notExists(file, LinkOption.NOFOLLOW_LINKS)
                ? Optional.empty()
                : Optional.of(new YamlFile(new YamlFaults(file)));
    }

    /**
     * The top of the file. Its version is checked first, since a newer format has other keys.
     *
     * @param keys those allowed beside {@code version}
     */
    public Fields top(int newestVersion, List<String> keys) {
        if (isEmpty(root)) {
            throw fault(1, "it is empty", "Restore it from version control, or delete it.");
        }
        if (root instanceof Fields fields) {
            fields.named(VERSION).ifPresent(version -> check(version, newestVersion));
        }
        Fields top = fields(root, Stream.concat(Stream.of(VERSION), keys.stream()).toList());
        if (top.named(VERSION).isEmpty()) {
            throw fault(
                    top.line(),
                    "it has no format version",
                    "Add the line \"version: %s\".".formatted(newestVersion));
        }
        return top;
    }

    /** A value that must be keys with values, and have none but the known keys. */
    public Fields fields(YamlValue value, List<String> known) {
        if (!(value instanceof Fields fields)) {
            throw fault(
                    value.line(),
                    "expected keys with values, but found " + kind(value),
                    keysAre(known));
        }
        for (Field field : fields.fields()) {
            String key = field.key();
            if (!known.contains(key)) {
                String hint = Nearest.hint(key.substring(0, Math.min(key.length(), 100)), known);
                throw fault(
                        field.line(),
                        "unknown key " + YamlFaults.quote(key),
                        (hint + " " + keysAre(known)).strip());
            }
        }
        return fields;
    }

    /** The list under a key that must be there. No value is an empty list. */
    public List<YamlValue> items(Fields fields, String key) {
        YamlValue value = fields.named(key).orElseThrow(() -> lacks(fields, key)).value();
        if (value instanceof YamlValue.Items list) {
            return list.items().stream().filter(item -> !isEmpty(item)).toList();
        } else if (isEmpty(value)) {
            return List.of();
        }
        throw fault(
                value.line(),
                "\"%s\" must be a list, but is %s".formatted(key, kind(value)),
                "Start each entry with \"- \".");
    }

    /** The text under a key, without the space around it; empty if the key is not there. */
    public String text(Fields fields, String key) {
        return fields.named(key).map(this::text).orElse("");
    }

    public String requiredText(Fields fields, String key) {
        String text = text(fields, key);
        if (text.isEmpty()) {
            throw lacks(fields, key);
        }
        return text;
    }

    /** The comments after one line, up to and with another. */
    public List<String> comments(int after, int last) {
        return after >= last
                ? List.of()
                : List.copyOf(comments.subMap(after, false, last, true).values());
    }

    /** For text under a key that is not what it should be. */
    public SetupException wrong(Fields fields, String key, String problem, String nextStep) {
        return faults.at(
                fields.named(key).map(Field::line).orElse(fields.line()),
                "the %s %s ".formatted(key, YamlFaults.quote(text(fields, key))),
                problem,
                nextStep);
    }

    static boolean isEmpty(YamlValue value) {
        return value instanceof YamlValue.Text scalar && scalar.text().isEmpty();
    }

    private void check(Field version, int newest) {
        Matcher number = WHOLE_NUMBER.matcher(text(version));
        if (!number.matches()) {
            throw fault(
                    version.line(),
                    YamlFaults.quote(text(version)) + " is no format version",
                    "Write \"version: %s\", or upgrade Mutastic if a newer one wrote it."
                            .formatted(newest));
        }
        if (Integer.parseInt(number.group(1)) > newest) {
            throw fault(
                    version.line(),
                    "its format version %s is newer than %s, the latest that this Mutastic reads"
                            .formatted(number.group(1), newest),
                    "Upgrade {PLUGIN}.");
        }
    }

    private String text(Field field) {
        if (field.value() instanceof YamlValue.Text scalar) {
            return scalar.text().strip();
        }
        throw fault(
                field.line(),
                "\"%s\" must be text, but is %s".formatted(field.key(), kind(field.value())),
                "Put it in quotes.");
    }

    private SetupException lacks(Fields fields, String key) {
        return fault(
                fields.line(),
                "\"" + key + "\" is missing",
                "Add it, or restore the file from version control.");
    }

    private SetupException fault(int line, String cause, String nextStep) {
        return faults.at(line, cause, nextStep);
    }

    private static String keysAre(List<String> known) {
        return "The keys here are " + String.join(", ", known) + ".";
    }

    private static String kind(YamlValue value) {
        if (value instanceof YamlValue.Text scalar) {
            return "the text " + YamlFaults.quote(scalar.text());
        }
        return value instanceof Fields ? "keys with values" : "a list";
    }
}
