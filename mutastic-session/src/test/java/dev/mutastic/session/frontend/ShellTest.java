package dev.mutastic.session.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '~',
            textBlock =
                    """
            SH;                    -Dtest=A#b*;    -Dtest='A#b*'
            POWERSHELL;            -Da.b=c;        "-Da.b=c"
            POWERSHELL;            -Da=it's $b;    '-Da=it''s $b'
            POWERSHELL_ON_WINDOWS; -Dgroups=a|b;   '"-Dgroups=a|b"'
            CMD;                   -Da.b=C:\\c,d;  -Da.b=C:\\c,d
            CMD;                   -Da=b & "c";    "-Da=b & ""c""\"
            CMD;                   -Da=C:\\b c\\;  "-Da=C:\\b c\\\\"
            CMD;                   -Da=%PATH%;     "-Da="^%"PATH"^%
            """)
    void quotesWhatTheShellWouldChange(Shell shell, String argument, String quoted) {
        assertThat(shell.quote(argument)).isEqualTo(quoted);
    }

    @Test
    void readsAVariableAsEachShellDoes() {
        assertThat(Shell.values())
                .extracting(shell -> shell.withVariable("-Da.b=", "B"))
                .containsExactly(
                        "-Da.b=\"$B\"",
                        "\"-Da.b=$env:B\"",
                        "\"`\"-Da.b=$env:B`\"\"",
                        "\"-Da.b=%B%\"");
    }

    @Test
    void isTheNearestShellAboveMavensOwnScript() {
        String cmd = "C:\\Windows\\System32\\cmd.exe";

        assertThat(Shell.among(List.of(cmd, "C:\\PowerShell.exe"), true))
                .isEqualTo(Shell.POWERSHELL_ON_WINDOWS);
        assertThat(Shell.among(List.of(cmd, "C:\\explorer.exe"), true)).isEqualTo(Shell.CMD);
        assertThat(Shell.among(List.of("C:\\Git\\bash.exe", "C:\\pwsh.exe"), true))
                .isEqualTo(Shell.SH);
        assertThat(Shell.among(List.of("/bin/env", "/bin/pwsh", "/bin/zsh"), false))
                .isEqualTo(Shell.POWERSHELL);
        assertThat(Shell.among(List.of(), false)).isEqualTo(Shell.SH);
    }
}
