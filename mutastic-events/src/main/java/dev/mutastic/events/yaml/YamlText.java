package dev.mutastic.events.yaml;

import dev.mutastic.events.model.SetupException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Between a file's bytes and YAML's characters. */
public final class YamlText {
    /** The largest file that is read. */
    public static final int MOST_BYTES = 64 << 20;

    private static final Pattern CONFLICT = Pattern.compile("(<{7,}+|={7}|>{7,}+|\\|{7,}+)( .*)?");

    private YamlText() {}

    /** A scalar on one line that every YAML reader takes for exactly this text. */
    public static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int c : text.codePoints().toArray()) {
            if (c == '"' || c == '\\') {
                quoted.append('\\').append((char) c);
            } else if (visible(c)) {
                quoted.appendCodePoint(c);
            } else {
                quoted.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            }
        }
        return quoted.append('"').toString();
    }

    /** The file's text, with no byte order mark and every line ended by a line feed alone. */
    static String read(YamlFaults faults) {
        String text = decode(bytes(faults), faults).replace("\r\n", "\n").replace('\r', '\n');
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            number++;
            if (CONFLICT.matcher(lines.next()).matches()) {
                throw faults.at(
                        number,
                        "it has a merge-conflict marker",
                        "Finish the merge: keep the entries of both sides, and delete the marker lines.");
            }
        }
        return text;
    }

    private static byte[] bytes(YamlFaults faults) {
        try {
            if (!Files.isRegularFile(faults.file())) {
                throw new IOException("it is a folder, a broken link or no file at all");
            }
            if (Files.size(faults.file()) > MOST_BYTES) {
                throw faults.pastLimit(1, "it is over the limit of " + (MOST_BYTES >> 20) + " MB");
            }
            return Files.readAllBytes(faults.file());
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot read %s: %s.\nMake it a readable file, then run again."
                            .formatted(faults.file(), e),
                    e);
        }
    }

    /** As YAML asks: by the byte order mark, and as UTF-8 if there is none. */
    private static String decode(byte[] bytes, YamlFaults faults) {
        YamlUnicodeReader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes));
        StringWriter text = new StringWriter();
        try (reader) {
            reader.transferTo(text);
            return text.toString();
        } catch (IOException malformed) {
            String lenient = new String(bytes, reader.getEncoding());
            throw faults.at(
                    YamlFaults.lineAt(lenient, Math.max(0, lenient.indexOf('\uFFFD'))),
                    "it is not " + reader.getEncoding() + " text",
                    "Save it as UTF-8.");
        }
    }

    private static boolean visible(int c) {
        return c > 0xffff
                || switch (Character.getType(c)) {
                    case Character.CONTROL,
                            Character.FORMAT,
                            Character.SURROGATE,
                            Character.LINE_SEPARATOR,
                            Character.PARAGRAPH_SEPARATOR ->
                            false;
                    default -> c < 0xfffe;
                };
    }
}
