package dev.mutastic.core.incremental.cache;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.OraclesFinished;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The events of a run that takes every verdict from the cache.
 *
 * @param classes the names of the module's classes
 */
public record StoredEvents(Basis basis, List<String> classes, List<Event<?>> events) {
    private static final int USUAL_EVENT = 2000;
    private static final int USUAL_NAME = 100;

    /**
     * The part of the key that is known only once the tests have run.
     *
     * @param verdicts a hash of the file that they are stored in
     * @param inputs the hash of each input of the tests
     */
    public record Basis(long verdicts, Map<String, Long> inputs) {}

    record Keyed(long key, StoredEvents stored) {}

    /**
     * How an event is stored. Test names and the oracle graph are large, so they skip the parser.
     */
    private enum Form {
        LINE,
        RESULT,
        ORACLES
    }

    void writeTo(OutputStream bytes, long key) throws IOException {
        Map<List<String>, Integer> lists = new HashMap<>();
        Map<String, Integer> names = new HashMap<>();
        DataOutputStream output = new DataOutputStream(bytes);
        output.writeLong(key);
        output.writeLong(basis.verdicts());
        write(List.copyOf(basis.inputs().keySet()), names, output);
        for (long hash : basis.inputs().values()) {
            output.writeLong(hash);
        }
        write(classes, names, output);
        output.writeInt(events.size());
        for (Event<?> event : events) {
            if (event instanceof MutantResult result) {
                output.writeByte(Form.RESULT.ordinal());
                write(EventJson.toLine(result), output);
                write(EventJson.toLine(result.with(MutantResult.COVERED_BY, List.of())), output);
                if (isNew(result.coveredBy(), lists, output)) {
                    write(result.coveredBy(), names, output);
                }
            } else if (event instanceof OraclesFinished oracles) {
                output.writeByte(Form.ORACLES.ordinal());
                ByteArrayOutputStream document = new ByteArrayOutputStream();
                EventJson.writeDocument(oracles.get(OraclesFinished.ORACLES), document);
                write(document.toByteArray(), output);
                document.reset();
                oracles.writeGraphTo(document);
                write(document.toByteArray(), output);
            } else {
                output.writeByte(Form.LINE.ordinal());
                write(EventJson.toLine(event), output);
            }
        }
        output.flush();
    }

    /** Roughly what it takes to read it back, in bytes. */
    long size() {
        long size = 0;
        for (Event<?> event : events) {
            int tests = event instanceof MutantResult result ? result.coveredBy().size() : 0;
            size += USUAL_EVENT + (long) tests * USUAL_NAME;
        }
        return size;
    }

    static Keyed of(byte[] bytes) throws IOException {
        try {
            ByteBuffer input = ByteBuffer.wrap(bytes);
            return new Keyed(input.getLong(), read(input));
        } catch (RuntimeException e) {
            throw new IOException("it is in another format", e);
        }
    }

    private static StoredEvents read(ByteBuffer input) throws IOException {
        List<List<String>> lists = new ArrayList<>();
        List<String> names = new ArrayList<>();
        long verdicts = input.getLong();
        Map<String, Long> inputs = new HashMap<>();
        readNames(input, names).forEach(name -> inputs.put(name, input.getLong()));
        Basis basis = new Basis(verdicts, inputs);
        List<String> classes = readNames(input, names);
        List<Event<?>> events = new ArrayList<>();
        for (int left = input.getInt(); left > 0; left--) {
            events.add(
                    switch (Form.values()[input.get()]) {
                        case RESULT -> readResult(input, lists, names);
                        case ORACLES -> readOracles(input);
                        case LINE -> readLine(input);
                    });
        }
        return new StoredEvents(basis, classes, events);
    }

    private static MutantResult readResult(
            ByteBuffer input, List<List<String>> lists, List<String> names) throws IOException {
        byte[] line = readBytes(input);
        byte[] bare = readBytes(input);
        int list = input.getInt();
        if (list == lists.size()) {
            lists.add(readNames(input, names));
        }
        return EventJson.restore(line, bare, lists.get(list));
    }

    private static OraclesFinished readOracles(ByteBuffer input) throws IOException {
        OracleTotals totals =
                EventJson.readDocument(
                        new ByteArrayInputStream(readBytes(input)), OracleTotals.class);
        return OraclesFinished.ofWritten(totals, readBytes(input));
    }

    private static Event<?> readLine(ByteBuffer input) throws IOException {
        Event<?> event = EventJson.fromLine(readBytes(input));
        if (event == null) {
            throw new IOException("it holds an unknown event");
        }
        return event;
    }

    /** Writes the value's number. The value itself is to follow if this is its first mention. */
    private static <T> boolean isNew(T value, Map<T, Integer> numbers, DataOutputStream output)
            throws IOException {
        int next = numbers.size();
        Integer known = numbers.putIfAbsent(value, next);
        output.writeInt(known == null ? next : known);
        return known == null;
    }

    private static void write(
            List<String> list, Map<String, Integer> names, DataOutputStream output)
            throws IOException {
        output.writeInt(list.size());
        for (String name : list) {
            if (isNew(name, names, output)) {
                write(name.getBytes(StandardCharsets.UTF_8), output);
            }
        }
    }

    private static void write(byte[] bytes, DataOutputStream output) throws IOException {
        output.writeInt(bytes.length);
        output.write(bytes);
    }

    private static List<String> readNames(ByteBuffer input, List<String> names) {
        String[] list = new String[length(input)];
        for (int i = 0; i < list.length; i++) {
            int name = input.getInt();
            if (name == names.size()) {
                names.add(new String(readBytes(input), StandardCharsets.UTF_8));
            }
            list[i] = names.get(name);
        }
        return List.of(list);
    }

    private static byte[] readBytes(ByteBuffer input) {
        byte[] bytes = new byte[length(input)];
        input.get(bytes);
        return bytes;
    }

    private static int length(ByteBuffer input) {
        return Objects.checkIndex(input.getInt(), input.capacity());
    }
}
