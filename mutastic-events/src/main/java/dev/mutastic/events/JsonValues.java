package dev.mutastic.events;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Binds the values of events' fields to Jackson's streaming API. Jackson's own ObjectMapper does
 * this too, but loading it would add hundreds of milliseconds to every run.
 */
final class JsonValues {
    private record Shape(Constructor<?> constructor, List<String> names, List<Method> accessors) {}

    private static final ClassValue<Shape> SHAPES =
            new ClassValue<>() {
                @Override
                protected Shape computeValue(Class<?> type) {
                    return shapeOf(type);
                }
            };

    private static final ClassValue<Map<String, Object>> CONSTANTS =
            new ClassValue<>() {
                @Override
                protected Map<String, Object> computeValue(Class<?> type) {
                    Map<String, Object> byName = new LinkedHashMap<>();
                    for (Object constant : type.getEnumConstants()) {
                        byName.put(EventJson.nameOf((Enum<?>) constant), constant);
                    }
                    return byName;
                }
            };

    private JsonValues() {}

    static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Enum<?> constant) {
            json.writeString(EventJson.nameOf(constant));
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                write(json, element);
            }
            json.writeEndArray();
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName((String) entry.getKey());
                write(json, entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Record record) {
            write(json, componentsOf(record));
        } else {
            json.writeObject(value);
        }
    }

    /** Reads the value at the current token. Null stands for null, or an enum's unknown value. */
    static @Nullable Object read(JsonParser json, Type wanted) throws IOException {
        JsonToken token = json.currentToken();
        if (token == JsonToken.VALUE_NULL) {
            return null;
        }
        Class<?> type =
                (Class<?>)
                        (wanted instanceof ParameterizedType generic
                                ? generic.getRawType()
                                : wanted);
        boolean any = type == Object.class;
        if (token == JsonToken.VALUE_STRING && (any || type == String.class)) {
            return json.getText();
        } else if (token == JsonToken.VALUE_STRING && type.isEnum()) {
            return constantOf(type, json.getText());
        } else if (token == JsonToken.START_ARRAY && (any || type == List.class)) {
            return readList(json, elementOf(wanted));
        } else if (token == JsonToken.START_OBJECT && (any || type == Map.class)) {
            return readMap(json, elementOf(wanted));
        } else if (token == JsonToken.START_OBJECT && type.isRecord()) {
            return readRecord(json, SHAPES.get(type));
        } else if (token.isBoolean() && (any || type == Boolean.class || type == boolean.class)) {
            return json.getBooleanValue();
        } else if (token.isNumeric() && (type == Integer.class || type == int.class)) {
            return json.getIntValue();
        } else if (token.isNumeric() && (type == Long.class || type == long.class)) {
            return json.getLongValue();
        } else if (token.isNumeric() && (type == Double.class || type == double.class)) {
            return json.getDoubleValue();
        } else if (token.isNumeric() && any) {
            return json.getNumberValue();
        }
        throw new JsonParseException(
                json,
                "a field holds the wrong kind of value: "
                        + json.getParsingContext().pathAsPointer());
    }

    private static List<Object> readList(JsonParser json, Type element) throws IOException {
        List<Object> list = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            Object value = read(json, element);
            if (value != null) {
                list.add(value);
            }
        }
        return Collections.unmodifiableList(list);
    }

    private static Map<String, Object> readMap(JsonParser json, Type element) throws IOException {
        Map<String, Object> map = new LinkedHashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            Object value = read(json, element);
            if (value != null) {
                map.put(name, value);
            }
        }
        return Collections.unmodifiableMap(map);
    }

    private static Object readRecord(JsonParser json, Shape shape) throws IOException {
        @Nullable Object[] values = new Object[shape.names().size()];
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            int index = shape.names().indexOf(name);
            if (index < 0) {
                json.skipChildren();
            } else {
                values[index] = read(json, shape.accessors().get(index).getGenericReturnType());
            }
        }
        try {
            return shape.constructor().newInstance(values);
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw new JsonParseException(
                    json,
                    "an object lacks a field: " + json.getParsingContext().pathAsPointer(),
                    e);
        }
    }

    private static Map<String, Object> componentsOf(Record record) {
        Shape shape = SHAPES.get(record.getClass());
        Map<String, Object> components = new LinkedHashMap<>();
        try {
            for (int i = 0; i < shape.names().size(); i++) {
                Object value = shape.accessors().get(i).invoke(record);
                if (value != null) {
                    components.put(shape.names().get(i), value);
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("A record in an event must be public", e);
        }
        return components;
    }

    private static @Nullable Object constantOf(Class<?> type, String name) {
        return CONSTANTS.get(type).get(name);
    }

    /** A list's elements, or a map's values. */
    private static Type elementOf(Type container) {
        if (container instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            return arguments[arguments.length - 1];
        }
        return Object.class;
    }

    private static Shape shapeOf(Class<?> type) {
        List<String> names = new ArrayList<>();
        List<Method> accessors = new ArrayList<>();
        List<Class<?>> types = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
            names.add(renamed == null ? component.getName() : renamed.value());
            accessors.add(component.getAccessor());
            types.add(component.getType());
        }
        try {
            return new Shape(
                    type.getDeclaredConstructor(types.toArray(new Class<?>[0])), names, accessors);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("Every record has a canonical constructor", e);
        }
    }
}
