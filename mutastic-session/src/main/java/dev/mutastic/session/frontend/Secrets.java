package dev.mutastic.session.frontend;

import dev.mutastic.events.model.SafeText;
import dev.mutastic.session.project.Settings;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides which values a printed command may show. No list of names finds every secret, so a value
 * has to look harmless: a flag, the path of a file, or ordinary words and numbers.
 */
public final class Secrets {
    /** Matched against words in lower case, with spaces between them. */
    private static final Pattern SUGGESTS_A_SECRET =
            Pattern.compile(
                    "(?<!by|com)pass|pwd|secret|token|cred|priv|auth(?!ors?\\b)|key(?!board|word)"
                            + "|cookie|session|bearer|signature|licen[cs]e|hook"
                            + "|\\b(pw|pin|pat|otp|psk|jwt|sig|sas|dsn|salt|basic .+)\\b");

    /**
     * As in {@code https://user:word@host}, {@code https://word@host} and {@code user/word@host}.
     */
    private static final Pattern LOGIN = Pattern.compile("[:/]\\S*@");

    /**
     * Words in any of the usual cases, numbers, {@code 30ms} and {@code utf8}; not {@code x7Kq2}.
     */
    private static final Pattern ORDINARY =
            Pattern.compile(
                    "\\p{Lu}{0,6}[\\p{Ll}\\p{Lo}]{1,20}(\\p{Lu}\\p{Ll}{2,20}){0,6}|\\p{Lu}{1,15}"
                            + "|\\d{1,19}\\p{L}{0,2}|\\p{L}{1,4}\\d{1,2}|");

    private static final Pattern JVM_TUNING =
            Pattern.compile("-X(mx|ms|mn|ss)\\d+\\w?|-XX:[+-]?\\w+");
    private static final int SHORTEST_SECRET = 6;

    private final Map<String, String> environment;
    private final List<String> known;

    public Secrets(Map<String, String> environment, Map<String, String> properties) {
        this.environment = new TreeMap<>(environment);
        this.known =
                Stream.concat(environment.entrySet().stream(), properties.entrySet().stream())
                        .filter(entry -> suggestsASecret(entry.getKey()))
                        .map(Map.Entry::getValue)
                        .filter(value -> value.length() >= SHORTEST_SECRET && !isPath(value))
                        .toList();
    }

    /** The values of the variables and properties whose names suggest a secret. */
    public List<String> known() {
        return known;
    }

    /**
     * Our own parameters hold no secret, but for {@code jvmArgs}.
     *
     * @param namesCode whether the value has only names from the project
     */
    public PrintedValue ofProperty(String name, String value, boolean namesCode) {
        boolean shown = name.startsWith(Settings.PREFIX) ? !name.endsWith(".jvmArgs") : namesCode;
        return shown ? new PrintedValue.Shown(value) : inCommand(name, value);
    }

    /**
     * A value that is kept back comes from the variable that has it now, or else from a new one.
     */
    PrintedValue inCommand(String name, String value) {
        if (isSafe(name, value)) {
            return new PrintedValue.Shown(value);
        }
        String bare = name.replaceFirst("^mutastic\\.", "").replaceAll("\\W", "_");
        return new PrintedValue.FromVariable(
                environment.keySet().stream()
                        .filter(
                                each ->
                                        each.matches("\\p{Alpha}\\w*")
                                                && value.equals(environment.get(each)))
                        .findFirst()
                        .orElse("MUTASTIC_" + bare.toUpperCase(Locale.ROOT)));
    }

    private boolean isSafe(String name, String value) {
        if (!SafeText.of(value).equals(value)) {
            // It would be printed with escapes that no shell reads.
            return false;
        }
        if (value.matches("(?i)true|false|") || isPath(value)) {
            return true;
        }
        String text = JVM_TUNING.matcher(value).replaceAll("");
        return !suggestsASecret(name)
                && !suggestsASecret(value)
                && known.stream().noneMatch(value::contains)
                && !LOGIN.matcher(value).find()
                && Stream.of(text.split("[^\\p{L}\\d]+")).allMatch(ORDINARY.asMatchPredicate());
    }

    private static boolean suggestsASecret(String text) {
        String words = text.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}]+", " ");
        return SUGGESTS_A_SECRET.matcher(words.toLowerCase(Locale.ROOT)).find();
    }

    private static boolean isPath(String value) {
        return value.matches(".*[/\\\\.].*") && new File(value).exists();
    }
}
