package dev.mutastic.events.yaml;

import dev.mutastic.events.model.BuildTool;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the two keys by which an entry names a mutant. */
public final class MutantKeys {
    public static final String MODULE = "module";
    public static final String FINGERPRINT = "fingerprint";

    private static final Pattern SIXTEEN_DIGITS = Pattern.compile("[0-9a-f]{16}");
    private static final Pattern COORDINATES = Pattern.compile("[^:\\s]+:[^:\\s]+");

    private MutantKeys() {}

    public static String module(YamlFile file, YamlValue.Fields fields) {
        String module = file.requiredText(fields, MODULE);
        if (!COORDINATES.matcher(module).matches()) {
            throw file.wrong(
                    fields, MODULE, "is not a {MODULE_ID}", "Write it like \"com.example:shop\".");
        }
        return module;
    }

    /**
     * @param goal the one that writes such entries
     */
    public static String fingerprint(YamlFile file, YamlValue.Fields fields, BuildTool.Term goal) {
        String fingerprint = file.requiredText(fields, FINGERPRINT).toLowerCase(Locale.ROOT);
        if (!SIXTEEN_DIGITS.matcher(fingerprint).matches()) {
            throw file.wrong(
                    fields,
                    FINGERPRINT,
                    "is not 16 hexadecimal digits",
                    "Copy it from events.jsonl, or delete the entry and run the {GOAL} {%s}."
                            .formatted(goal));
        }
        return fingerprint;
    }
}
