package dev.mutastic.events.yaml;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.yaml.YamlValue.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds values from the parser's events, so that nothing is typed and each limit acts at once. */
final class YamlParser {
    static final int MOST_DEPTH = 50;

    /** An alias counts as all that it stands for. */
    static final int MOST_VALUES = 10_000_000;

    private static final Set<String> NO_VALUE = Set.of("~", "null", "Null", "NULL");
    private static final String MEND = "Mend that line, or restore the file from version control.";

    private record Anchored(YamlValue value, long size) {}

    private final YamlFaults faults;
    private final String text;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final Map<String, String> words = new HashMap<>();

    /** The code points that belong to scalars, where a {@code #} starts no comment. */
    private final BitSet inScalar = new BitSet();

    private long values;
    private int lastLine = 1;

    YamlParser(YamlFaults faults, String text) {
        this.faults = faults;
        this.text = text;
        // The scanner copies an unfinished token at each refill: a small buffer makes that
        // quadratic.
        LoadSettings settings =
                LoadSettings.builder()
                        .setCodePointLimit(Integer.MAX_VALUE)
                        .setBufferSize(Math.min(text.length() + 2, 8 << 20))
                        .build();
        this.events = new Parse(settings).parseString(text).iterator();
    }

    /** The file's one document; the empty text if it has none. */
    YamlValue document() {
        YamlValue root = new YamlValue.Text(1, "");
        try {
            while (events.hasNext()) {
                if (events.next() instanceof DocumentStartEvent start) {
                    YamlValue value = value(events.next(), 1);
                    if (YamlFile.isEmpty(root)) {
                        root = value;
                    } else if (!YamlFile.isEmpty(value)) {
                        throw faults.at(
                                lineOf(start),
                                "a second YAML document starts here",
                                "Move its entries into the first.");
                    }
                }
            }
        } catch (MarkedYamlEngineException e) {
            throw broken(e);
        } catch (ReaderException e) {
            throw faults.at(
                    YamlFaults.lineAt(text, text.indexOf(e.getCodePoint())),
                    "it has the character U+%04X, which YAML does not allow"
                            .formatted(e.getCodePoint()),
                    MEND);
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw faults.at(lastLine, "it is not valid YAML: " + e.getMessage(), MEND);
        }
        return root;
    }

    /** Each comment from its {@code #} on, by line. The document must have been read. */
    NavigableMap<Integer, String> comments() {
        NavigableMap<Integer, String> comments = new TreeMap<>();
        int line = 1;
        int point = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            if (text.charAt(i) == '\n') {
                line++;
            } else if (text.charAt(i) == '#'
                    && !inScalar.get(point)
                    && !comments.containsKey(line)) {
                int end = text.indexOf('\n', i);
                comments.put(line, text.substring(i, end < 0 ? text.length() : end).strip());
            }
            point++;
        }
        return comments;
    }

    private YamlValue value(Event event, int depth) {
        int line = lineOf(event);
        lastLine = line;
        if (depth > MOST_DEPTH) {
            throw faults.pastLimit(line, "it nests deeper than the limit of " + MOST_DEPTH);
        }
        if (event instanceof AliasEvent alias) {
            String name = alias.getAlias().getValue();
            Anchored anchored = anchors.get(name);
            if (anchored == null) {
                throw faults.at(
                        line,
                        "the alias " + YamlFaults.quote(name) + " has no anchor before it",
                        MEND);
            }
            count(anchored.size(), line);
            return anchored.value();
        }
        long before = values;
        count(1, line);
        YamlValue value;
        if (event instanceof ScalarEvent scalar) {
            value = text(scalar, line);
        } else {
            value = event instanceof MappingStartEvent ? fields(line, depth) : items(line, depth);
        }
        Anchored anchored = new Anchored(value, values - before);
        ((NodeEvent) event).getAnchor().ifPresent(name -> anchors.put(name.getValue(), anchored));
        return value;
    }

    private YamlValue text(ScalarEvent scalar, int line) {
        inScalar.set(
                scalar.getStartMark().orElseThrow().getIndex(),
                scalar.getEndMark().orElseThrow().getIndex());
        String word = scalar.getValue();
        // Keys, modules and classes repeat in every entry.
        return new YamlValue.Text(
                line,
                scalar.isPlain() && NO_VALUE.contains(word)
                        ? ""
                        : words.computeIfAbsent(word, same -> same));
    }

    private YamlValue items(int line, int depth) {
        List<YamlValue> items = new ArrayList<>();
        for (Event next = events.next();
                !(next instanceof CollectionEndEvent);
                next = events.next()) {
            items.add(value(next, depth + 1));
        }
        return new YamlValue.Items(line, List.copyOf(items));
    }

    private YamlValue fields(int line, int depth) {
        Map<String, Field> fields = new LinkedHashMap<>();
        for (Event next = events.next();
                !(next instanceof CollectionEndEvent);
                next = events.next()) {
            if (!(value(next, depth + 1) instanceof YamlValue.Text key)) {
                throw faults.at(lineOf(next), "a key must be a word", MEND);
            }
            Field first = fields.get(key.text());
            if (first != null) {
                throw faults.at(
                        lineOf(next),
                        "duplicate key %s, which is also on line %s"
                                .formatted(YamlFaults.quote(key.text()), first.line()),
                        "Keep one of the two, or start a new entry with \"- \".");
            }
            fields.put(
                    key.text(),
                    new Field(lineOf(next), key.text(), value(events.next(), depth + 1)));
        }
        return new YamlValue.Fields(line, lastLine, List.copyOf(fields.values()));
    }

    private void count(long more, int line) {
        values += more;
        if (values > MOST_VALUES) {
            throw faults.pastLimit(
                    line,
                    "it is over the limit of %s million values, counting all that its aliases repeat"
                            .formatted(MOST_VALUES / 1_000_000));
        }
    }

    /** A bracket or quote that is left open shows only later, so name where it opened too. */
    private SetupException broken(MarkedYamlEngineException e) {
        int found = e.getProblemMark().map(Mark::getLine).orElse(lastLine - 1) + 1;
        int opened = e.getContextMark().map(Mark::getLine).orElse(found - 1) + 1;
        List<String> near = text.lines().limit(found).skip(Math.max(0, found - 2)).toList();
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i).contains("\u00a0")) {
                return faults.at(
                        Math.max(1, found - 1) + i,
                        "it is not valid YAML, and has a no-break space",
                        "Type a plain space in its place.");
            }
        }
        String context = Objects.toString(e.getContext(), "");
        String cause = "it is not valid YAML: " + e.getProblem();
        if (opened == found || context.isEmpty() || context.contains("parsing a block")) {
            return faults.at(found, cause, MEND);
        }
        return faults.at(
                opened,
                "%s on line %s, %s that starts here".formatted(cause, found, context),
                MEND);
    }

    private static int lineOf(Event event) {
        return event.getStartMark().orElseThrow().getLine() + 1;
    }
}
