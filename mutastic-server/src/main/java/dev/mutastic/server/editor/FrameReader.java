package dev.mutastic.server.editor;

import dev.mutastic.server.rpc.RpcError;
import dev.mutastic.server.rpc.RpcMessage;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads messages that follow a {@code Content-Length} header. After a bad frame it finds the next
 * header, which LSP4J's reader does not: that follows the last body on the same line.
 */
final class FrameReader {
    private static final Pattern LENGTH = Pattern.compile("(?i)Content-Length:([^:]*)$");
    private static final Pattern OTHER_HEADER = Pattern.compile("[\\w-]+:.*");

    /** Of a longer line only the end is kept, since it is no header but may have one there. */
    private static final int LONGEST_LINE = 1024;

    private final InputStream input;

    /** Whether the input is what remains of a frame that has had its error. */
    private boolean lost;

    FrameReader(InputStream input) {
        this.input = new BufferedInputStream(input);
    }

    /**
     * The next body; empty at the end of the input.
     *
     * @throws RpcError for a bad frame, after which it can be called again
     */
    Optional<byte[]> next() throws IOException {
        String length = null;
        boolean begun = false;
        for (String line = line(); line != null; line = line()) {
            Matcher header = LENGTH.matcher(line);
            if (header.find()) {
                length = header.group(1).strip();
            } else if (line.isEmpty() && length != null) {
                return body(length);
            } else if (!lost && (line.isEmpty() ? begun : !OTHER_HEADER.matcher(line).matches())) {
                throw lose(badFrame());
            }
            begun |= !line.isEmpty();
        }
        return Optional.empty();
    }

    private Optional<byte[]> body(String length) throws IOException {
        if (!length.matches("\\d+")) {
            throw lose(badFrame());
        }
        // The length may be wrong, so a body that is too large is not skipped by it.
        if (Double.parseDouble(length) > RpcMessage.MOST_BYTES) {
            throw lose(RpcError.tooLarge());
        }
        lost = false;
        int size = Integer.parseInt(length);
        return Optional.of(input.readNBytes(size)).filter(body -> body.length == size);
    }

    private RpcError lose(RpcError error) {
        lost = true;
        return error;
    }

    private static RpcError badFrame() {
        return new RpcError(
                RpcError.PARSE_ERROR,
                "A message must follow the header \"Content-Length: \" with its number of bytes, and an empty line.");
    }

    private @Nullable String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = input.read(); next != '\n'; next = input.read()) {
            if (next < 0) {
                return null;
            }
            if (line.length() == LONGEST_LINE) {
                line.delete(0, LONGEST_LINE / 2);
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }
}
