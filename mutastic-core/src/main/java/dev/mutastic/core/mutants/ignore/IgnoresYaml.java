package dev.mutastic.core.mutants.ignore;

import static dev.mutastic.events.yaml.MutantKeys.FINGERPRINT;
import static dev.mutastic.events.yaml.MutantKeys.MODULE;
import static dev.mutastic.events.yaml.YamlText.quoted;

import dev.mutastic.events.MutantKey;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.yaml.MutantKeys;
import dev.mutastic.events.yaml.YamlFile;
import dev.mutastic.events.yaml.YamlList;
import dev.mutastic.events.yaml.YamlValue.Fields;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file's format, as in {@code schemas/ignores.schema.json}. */
final class IgnoresYaml {
    private static final String ID = "id";
    private static final String PROPOSED = "proposed";
    private static final String REASON = "reason";
    private static final String FILE = "file";
    private static final String LINE = "line";
    private static final String CHANGE = "change";
    private static final String CODE = "code";
    private static final String CLASS = "class";
    private static final String OPERATOR = "operator";
    private static final YamlList.Layout LAYOUT =
            new YamlList.Layout(
                    1,
                    "ignores",
                    List.of(
                            ID,
                            PROPOSED,
                            REASON,
                            FILE,
                            LINE,
                            CHANGE,
                            CODE,
                            MODULE,
                            CLASS,
                            OPERATOR,
                            FINGERPRINT));
    private static final Pattern ID_FORM = Pattern.compile("m?([0-9a-f]{8}|[0-9a-f]{16})");
    private static final Pattern LINE_FORM = Pattern.compile("([0-9]{1,9})(\\.0+)?");

    private IgnoresYaml() {}

    static YamlList<Ignore> read(YamlFile file) {
        return YamlList.read(file, LAYOUT, fields -> entry(file, fields));
    }

    static String write(YamlList<Ignore> list) {
        return list.write(LAYOUT, IgnoresYaml::scalars);
    }

    private static List<String> scalars(Ignore entry) {
        Ignore.Place place = entry.place();
        return List.of(
                quoted(entry.id()),
                entry.proposed() ? "true" : "",
                quoted(entry.reason()),
                quoted(place.file()),
                place.line() == 0 ? "" : Integer.toString(place.line()),
                quoted(place.change()),
                quoted(entry.code()),
                quoted(entry.module()),
                quoted(place.className()),
                quoted(place.operator()),
                quoted(entry.fingerprint()));
    }

    private static Ignore entry(YamlFile file, Fields fields) {
        String digits = digits(file, fields);
        return new Ignore(
                file.text(fields, MODULE).isEmpty() ? "" : MutantKeys.module(file, fields),
                MutantKey.idOf(digits),
                digits.length() == 8 ? "" : digits,
                new Ignore.Place(
                        file.text(fields, FILE),
                        line(file, fields),
                        file.text(fields, CLASS),
                        file.text(fields, OPERATOR),
                        file.text(fields, CHANGE)),
                file.text(fields, CODE),
                file.requiredText(fields, REASON),
                proposed(file, fields));
    }

    /** As much of the fingerprint as the entry gives. */
    private static String digits(YamlFile file, Fields fields) {
        if (file.text(fields, FINGERPRINT).isEmpty()) {
            return idDigits(file, fields);
        }
        String fingerprint = MutantKeys.fingerprint(file, fields, BuildTool.Term.IGNORE);
        if (!file.text(fields, ID).isEmpty() && !fingerprint.startsWith(idDigits(file, fields))) {
            throw file.wrong(
                    fields,
                    ID,
                    "is not that of the fingerprint " + fingerprint,
                    "Delete the one of the two that you do not mean.");
        }
        return fingerprint;
    }

    private static String idDigits(YamlFile file, Fields fields) {
        Matcher id = ID_FORM.matcher(file.requiredText(fields, ID).toLowerCase(Locale.ROOT));
        if (!id.matches()) {
            throw file.wrong(
                    fields,
                    ID,
                    "is not a mutant's id",
                    "An id is m and eight hex digits, as in m855c8e3c, or a fingerprint of sixteen.");
        }
        return id.group(1);
    }

    private static int line(YamlFile file, Fields fields) {
        String text = file.text(fields, LINE);
        Matcher number = LINE_FORM.matcher(text.isEmpty() ? "0" : text);
        if (!number.matches()) {
            throw file.wrong(fields, LINE, "is not a line number", "Mend it, or leave it out.");
        }
        return Integer.parseInt(number.group(1));
    }

    private static boolean proposed(YamlFile file, Fields fields) {
        return switch (file.text(fields, PROPOSED).toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "", "false", "no", "off" -> false;
            default ->
                    throw file.wrong(
                            fields,
                            PROPOSED,
                            "is neither true nor false",
                            "Write true for a proposal, or leave it out for an accepted ignore.");
        };
    }
}
