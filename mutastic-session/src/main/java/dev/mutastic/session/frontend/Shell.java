package dev.mutastic.session.frontend;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How to spell an argument so that a shell hands it to the build tool unchanged. */
public enum Shell {
    SH,
    POWERSHELL,
    /** A build tool is a batch file on Windows, so cmd reads what PowerShell hands on. */
    POWERSHELL_ON_WINDOWS,
    CMD;

    private static final Pattern SH_NAMES = Pattern.compile("(ba|da|a|z|k|fi)?sh");
    private static final Pattern PLAIN_IN_SH = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern OPTION_NAME = Pattern.compile("-[DP][\\w.-]+=|-P");
    private static final Pattern PLAIN_IN_CMD = Pattern.compile("[\\w@+=:,./\\\\-]+");

    /** PowerShell splits a word that starts with a dash at its first dot or colon. */
    private static final Pattern PLAIN_IN_POWERSHELL =
            Pattern.compile("-\\w+|\\p{Alpha}[\\w@:./\\\\-]*");

    /** Double quotes around these mean the same to PowerShell and to cmd. */
    private static final Pattern SAME_IN_BOTH = Pattern.compile("[\\w@+=:,./\\\\*?#!-]+");

    /** The shell that this process was started from. */
    public static Shell ofUser() {
        List<String> programs =
                Stream.iterate(
                                ProcessHandle.current(),
                                Objects::nonNull,
                                process -> process.parent().orElse(null))
                        .flatMap(process -> process.info().command().stream())
                        .toList();
        return among(programs, System.getProperty("os.name").startsWith("Windows"));
    }

    /**
     * A cmd among the programs says nothing, since it also runs the tool's own script for
     * PowerShell.
     *
     * @param programs the paths of a process's program and its ancestors', the nearest first
     */
    static Shell among(List<String> programs, boolean windows) {
        for (String program : programs) {
            String name = program.toLowerCase(Locale.ROOT).replaceAll(".*[/\\\\]|\\.exe$", "");
            if (name.equals("pwsh") || name.equals("powershell")) {
                return windows ? POWERSHELL_ON_WINDOWS : POWERSHELL;
            }
            if (SH_NAMES.matcher(name).matches()) {
                return SH;
            }
        }
        return windows ? CMD : SH;
    }

    public String quote(String argument) {
        return switch (this) {
            case SH -> forSh(argument);
            case CMD -> forCmd(argument);
            case POWERSHELL -> forPowerShell(argument, argument);
            case POWERSHELL_ON_WINDOWS -> forPowerShell(argument, forCmd(argument));
        };
    }

    /** One argument: some text, and then the value of an environment variable. */
    String withVariable(String start, String variable) {
        return switch (this) {
            case SH -> forSh(start) + "\"$" + variable + "\"";
            case CMD -> "\"" + start + "%" + variable + "%\"";
            case POWERSHELL -> "\"" + withoutExpansion(start) + "$env:" + variable + "\"";
            case POWERSHELL_ON_WINDOWS ->
                    "\"`\"" + withoutExpansion(start) + "$env:" + variable + "`\"\"";
        };
    }

    /** An option's name stays outside the quotes, as people write it. */
    private static String forSh(String argument) {
        if (PLAIN_IN_SH.matcher(argument).matches()) {
            return argument;
        }
        Matcher name = OPTION_NAME.matcher(argument);
        int value = name.lookingAt() ? name.end() : 0;
        return argument.substring(0, value)
                + "'"
                + argument.substring(value).replace("'", "'\\''")
                + "'";
    }

    /**
     * Nothing escapes a percent sign inside quotes, so each stands between them. Java takes
     * backslashes in pairs before a quote, and two quotes for one.
     */
    private static String forCmd(String argument) {
        if (PLAIN_IN_CMD.matcher(argument).matches()) {
            return argument;
        }
        return Stream.of(argument.split("%", -1))
                .map(part -> part.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\""))
                .map(part -> part.isEmpty() ? "" : '"' + part + '"')
                .collect(Collectors.joining("^%"));
    }

    /** PowerShell also ends a string at a typographic quote. */
    private static String forPowerShell(String argument, String toHandOn) {
        if (PLAIN_IN_POWERSHELL.matcher(argument).matches()) {
            return argument;
        }
        return SAME_IN_BOTH.matcher(argument).matches()
                ? '"' + argument + '"'
                : "'" + toHandOn.replaceAll("['\u2018-\u201b]", "$0$0") + "'";
    }

    private static String withoutExpansion(String text) {
        return text.replaceAll("[`$\"]", "`$0");
    }
}
