package dev.mutastic.aggregator.page;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Puts JSON into a page, in elements that a browser neither runs nor shows. */
record DataBlocks(OutputStream output) {
    void event(String id, Event<?> event) throws IOException {
        block(id, new String(EventJson.toLine(event), StandardCharsets.UTF_8));
    }

    void value(String id, Object value) throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        EventJson.writeDocument(value, json);
        block(id, json.toString(StandardCharsets.UTF_8));
    }

    /** Only a {@code <} can end the element or open a comment, and JSON has it only in strings. */
    private void block(String id, String json) throws IOException {
        text("<script type=\"application/json\" id=\"data-" + id + "\">");
        text(json.replace("<", "\\u003c"));
        text("</script>\n");
    }

    private void text(String text) throws IOException {
        output.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
