package dev.mutastic.events.yaml;

import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.regex.Pattern;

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

    private static String decode(byte[] bytes, YamlFaults faults) {
        Charset charset = charsetOf(bytes);
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean broken = decoder.decode(ByteBuffer.wrap(bytes), text, true).isError();
        text.flip();
        if (broken) {
            throw faults.at(
                    YamlFaults.lineAt(text, text.length()),
                    "it is not " + charset + " text",
                    "Save it as UTF-8.");
        }
        while (text.hasRemaining() && text.charAt(0) == '\uFEFF') {
            text.get();
        }
        return text.toString();
    }

    /** By the byte order mark, or by where the zeros of a first ASCII character are. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 4) {
            return StandardCharsets.UTF_8;
        }
        int start = ByteBuffer.wrap(bytes).getInt();
        if (start >>> 16 == 0) {
            return Charset.forName("UTF-32BE");
        } else if ((start & 0xffff) == 0) {
            return Charset.forName("UTF-32LE");
        } else if (start >>> 16 == 0xfeff || bytes[0] == 0) {
            return StandardCharsets.UTF_16BE;
        }
        return start >>> 16 == 0xfffe || bytes[1] == 0
                ? StandardCharsets.UTF_16LE
                : StandardCharsets.UTF_8;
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
