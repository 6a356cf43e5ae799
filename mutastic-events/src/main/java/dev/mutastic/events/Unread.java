package dev.mutastic.events;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** A field's large value, left as the document that it was stored as until someone asks for it. */
final class Unread {
    private final byte[] document;
    private final Class<? extends Record> type;

    Unread(byte[] document, Class<? extends Record> type) {
        this.document = document;
        this.type = type;
    }

    Record value() {
        try {
            return EventJson.readDocument(new ByteArrayInputStream(document), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void writeTo(OutputStream output) throws IOException {
        output.write(document);
    }
}
