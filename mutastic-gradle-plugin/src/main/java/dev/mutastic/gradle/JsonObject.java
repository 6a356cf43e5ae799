package dev.mutastic.gradle;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A part of the description. Its names are those of the engine's records. */
record JsonObject(Map<String, Object> map) {
    JsonObject() {
        this(new LinkedHashMap<>());
    }

    /** Null leaves the name out. A value may be one of {@link LateValues}. */
    JsonObject with(String name, @Nullable Object value) {
        if (value != null) {
            // Gradle 8's configuration cache cannot load the JDK's immutable lists.
            map.put(name, value instanceof Collection<?> items ? new ArrayList<>(items) : value);
        }
        return this;
    }
}
