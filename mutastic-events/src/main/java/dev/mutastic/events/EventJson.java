package dev.mutastic.events;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonMappingException;
import dev.mutastic.events.model.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One event as one line of JSON, and back. */
public final class EventJson {
    private static final String SCHEMA = "mutastic.events/v1";

    private EventJson() {}

    /** The event's line in UTF-8, with its line feed. */
    public static byte[] toLine(Event<?> event) {
        byte[] stored = event.line;
        return stored != null
                ? stored.clone()
                : line(event.reason(), json -> writeFields(json, event));
    }

    /**
     * A result from the line that {@link #toLine} gave, without parsing its many tests.
     *
     * @param bare its line with no {@code coveredBy}
     */
    public static MutantResult restore(byte[] line, byte[] bare, List<String> coveredBy)
            throws IOException {
        try (JsonParser json = JsonBinding.mapper().createParser(bare)) {
            MutantResult result =
                    readFields(json, MutantResult.blank()).with(MutantResult.COVERED_BY, coveredBy);
            result.line = line;
            return result;
        }
    }

    /** The same for an event that is only shown, and never read back. */
    public static byte[] toLine(String reason, Map<String, Object> fields) {
        return line(
                reason,
                json -> {
                    for (Map.Entry<String, Object> field : fields.entrySet()) {
                        json.writePOJOField(field.getKey(), field.getValue());
                    }
                });
    }

    private interface Body {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private static byte[] line(String reason, Body body) {
        ByteArrayOutputStream line = new ByteArrayOutputStream(1024);
        try (JsonGenerator json = ascii(line)) {
            json.writeStartObject();
            json.writeStringField("schema", SCHEMA);
            json.writeStringField("edition", "java");
            json.writeStringField("reason", reason);
            body.writeTo(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        line.write('\n');
        return line.toByteArray();
    }

    /**
     * The event on a line, without the fields that this release does not know.
     *
     * @return null for a kind of event that this release does not know
     * @throws IOException if the line is not a whole event of this format
     */
    public static @Nullable Event<?> fromLine(byte[] line) throws IOException {
        Event<?> blank =
                switch (reasonOf(line)) {
                    case RunStarted.REASON -> RunStarted.blank();
                    case MutantResult.FINISHED -> MutantResult.blank();
                    case MutantResult.REVISED -> MutantResult.blank().asRevision();
                    case MutantResult.NEXT_ITEM -> MutantResult.blank().asNextItem();
                    case NextFinished.REASON -> NextFinished.blank();
                    case MutantExplained.REASON -> MutantExplained.blank();
                    case OraclesFinished.REASON -> OraclesFinished.blank();
                    case ReviewStage.REASON -> ReviewStage.blank();
                    case RunEstimated.REASON -> RunEstimated.blank();
                    case FileDone.REASON -> FileDone.blank();
                    case FileTail.REASON -> FileTail.blank();
                    case RunFinished.REASON -> RunFinished.blank();
                    default -> null;
                };
        if (blank == null) {
            return null;
        }
        try (JsonParser json = JsonBinding.mapper().createParser(line)) {
            return readFields(json, blank);
        }
    }

    /**
     * How the stream spells a constant: {@code NoCoverage}, a ghost's {@code notCovered}, but
     * otherwise {@code lower-case}.
     */
    public static String nameOf(Enum<?> constant) {
        if (constant instanceof Status status) {
            return switch (status) {
                case KILLED -> "Killed";
                case SURVIVED -> "Survived";
                case TIMEOUT -> "Timeout";
                case NO_COVERAGE -> "NoCoverage";
                case IGNORED -> "Ignored";
            };
        }
        if (constant instanceof OracleGraph.Quality) {
            return constant.name();
        }
        if (constant instanceof Ghost.Outcome || constant instanceof Ghost.Rule) {
            return Pattern.compile("_(.)")
                    .matcher(constant.name().toLowerCase(Locale.ROOT))
                    .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
        }
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Writes a record or a map as a file's one line, and leaves the output open. */
    public static void writeDocument(Object document, OutputStream output) throws IOException {
        try (JsonGenerator json = ascii(output)) {
            json.writePOJO(document);
            json.writeRaw('\n');
        }
    }

    public static <T extends Record> T readDocument(InputStream input, Class<T> type)
            throws IOException {
        T document = JsonBinding.mapper().readValue(input, type);
        if (document == null) {
            throw new IOException("it is empty");
        }
        return document;
    }

    /** Escapes all but ASCII, because some readers also break lines at U+0085 and U+2028. */
    private static JsonGenerator ascii(OutputStream output) throws IOException {
        return JsonBinding.writingTo(output).setHighestNonEscapedChar(0x7f);
    }

    private static @Nullable Object read(JsonParser json, Key<?, ?> key) throws IOException {
        try {
            return JsonBinding.mapper()
                    .readValue(json, JsonBinding.mapper().constructType(key.type()));
        } catch (JsonMappingException e) {
            throw new JsonParseException(
                    json,
                    "a field is missing or holds the wrong kind of value: "
                            + json.getParsingContext().pathAsPointer(),
                    e);
        }
    }

    private static <E extends Event<E>> void writeFields(JsonGenerator json, Event<E> event)
            throws IOException {
        for (Key<E, ?> key : event.keys().all()) {
            Object value =
                    key instanceof Key.Required<E, ?> required
                            ? event.get(required)
                            : event.valueOf(key);
            if (value != null
                    || (key instanceof Key.Extra<E, ?> extra && extra.writesNull(event))) {
                json.writePOJOField(key.name(), value);
            }
        }
    }

    private static <E extends Event<E>> E readFields(JsonParser json, Event<E> blank)
            throws IOException {
        @Nullable Object[] values = blank.keys().noValues();
        json.nextToken();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            Key<E, ?> key = blank.keys().named(name);
            if (key == null) {
                json.skipChildren();
            } else {
                values[key.index()] = read(json, key);
            }
        }
        if (json.nextToken() != null) {
            throw new JsonParseException(json, "more follows the event on its line");
        }
        for (Key<E, ?> key : blank.keys().all()) {
            if (key instanceof Key.Required && values[key.index()] == null) {
                throw new JsonParseException(
                        json, "\"" + key.name() + "\" is missing, or has an unknown value");
            }
        }
        return blank.create(blank.reason(), values);
    }

    /** Looks ahead, since the reason says how to read the fields and may come after them. */
    private static String reasonOf(byte[] line) throws IOException {
        try (JsonParser json = JsonBinding.mapper().createParser(line)) {
            String schema = null;
            String reason = null;
            boolean object = json.nextToken() == JsonToken.START_OBJECT;
            while (object && (schema == null || reason == null) && json.nextFieldName() != null) {
                String name = json.currentName();
                json.nextToken();
                if (name.equals("schema")) {
                    schema = json.getValueAsString();
                } else if (name.equals("reason")) {
                    reason = json.getValueAsString();
                }
                json.skipChildren();
            }
            if (reason == null || !SCHEMA.equals(schema)) {
                throw new JsonParseException(json, "it is not an event of " + SCHEMA);
            }
            return reason;
        }
    }
}
