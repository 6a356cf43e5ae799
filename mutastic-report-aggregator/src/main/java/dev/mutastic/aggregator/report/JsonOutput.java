package dev.mutastic.aggregator.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;

/** A JSON object on a stream that someone else closes. */
final class JsonOutput {
    private JsonOutput() {}

    static JsonGenerator to(OutputStream output) throws IOException {
        return new JsonFactory()
                .createGenerator(output)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
    }

    /** Ends the outermost object and its line. */
    static void end(JsonGenerator json) throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
        json.close();
    }
}
