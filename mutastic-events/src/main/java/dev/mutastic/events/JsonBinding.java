package dev.mutastic.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.mutastic.events.model.Background;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Sets Jackson up for the events' records, and for the reports. */
public final class JsonBinding {
    /** Loading Jackson takes tenths of a second, which it spends while the build compiles. */
    private static final CompletableFuture<ObjectMapper> MAPPER =
            CompletableFuture.supplyAsync(JsonBinding::create, new Background("mutastic-json"));

    private JsonBinding() {}

    public static ObjectMapper mapper() {
        return Background.await(MAPPER);
    }

    /** Writes JSON with its text in UTF-8, to a stream that someone else closes. */
    public static JsonGenerator writingTo(OutputStream output) throws IOException {
        return mapper().createGenerator(output);
    }

    private static ObjectMapper create() {
        return JsonMapper.builder()
                .annotationIntrospector(new EnumNames())
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(Include.NON_NULL, Include.ALWAYS))
                .disable(
                        MapperFeature.AUTO_DETECT_IS_GETTERS,
                        MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .enable(
                        DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                        DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                // A later release may add fields and constants, which this one passes over.
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_AS_NULL)
                .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.SKIP))
                .build();
    }

    private static final class EnumNames extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1L;

        @Override
        public String[] findEnumValues(
                MapperConfig<?> config, AnnotatedClass type, Enum<?>[] constants, String[] names) {
            return Stream.of(constants).map(EventJson::nameOf).toArray(String[]::new);
        }
    }
}
