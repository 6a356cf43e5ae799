package dev.mutastic.worker.protocol;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A connection that carries this package's messages, field by field. Java's own serialization is
 * slow to start, and a project's settings may filter it.
 */
public final class Wire implements Closeable {
    private static final String PACKAGE = "dev.mutastic.worker.protocol.";

    /** Most messages fit, and so wake the other side once. */
    private static final int BUFFER = 1 << 16;

    private static final int NULL = 0;
    private static final int TEXT = 1;
    private static final int INT = 2;
    private static final int LONG = 3;
    private static final int BOOLEAN = 4;
    private static final int DOUBLE = 5;
    private static final int BYTES = 6;
    private static final int INTS = 7;
    private static final int LIST = 8;
    private static final int MAP = 9;
    private static final int CONSTANT = 10;
    private static final int MESSAGE = 11;
    private static final int REPEATED = 12;
    private static final Map<String, Class<?>> TYPES = new ConcurrentHashMap<>();
    private static final Map<Class<?>, Field[]> FIELDS = new ConcurrentHashMap<>();

    private final DataInputStream in;
    private final DataOutputStream out;

    /**
     * The texts, terms and calls of the message so far, numbered. A batch of scripts has few that
     * differ.
     */
    private Map<Object, Integer> written = new HashMap<>();

    private List<Object> received = new ArrayList<>();

    public Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in, BUFFER));
        this.out = new DataOutputStream(new BufferedOutputStream(out, BUFFER));
    }

    public static Wire over(Socket socket) throws IOException {
        socket.setTcpNoDelay(true);
        return new Wire(socket.getInputStream(), socket.getOutputStream());
    }

    public synchronized void send(Object message) throws IOException {
        written = new HashMap<>();
        try {
            write(message);
        } catch (IllegalAccessException e) {
            throw new IOException(e);
        }
        out.flush();
    }

    public <T> T receive(Class<T> type) throws IOException {
        received = new ArrayList<>();
        try {
            Object message = read();
            if (!type.isInstance(message)) {
                throw new IOException("expected " + type.getSimpleName() + ", but got " + message);
            }
            return type.cast(message);
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Whether no receiver changes it, so that one object can stand for all its mentions. */
    private static boolean isShared(@Nullable Object value) {
        return value instanceof String || value instanceof Term || value instanceof Call;
    }

    private void write(@Nullable Object value) throws IOException, IllegalAccessException {
        Integer number = isShared(value) ? written.get(value) : null;
        if (number != null) {
            out.write(REPEATED);
            out.writeInt(number);
            return;
        }
        writeWhole(value);
        if (isShared(value)) {
            written.put(value, written.size());
        }
    }

    private void writeWhole(@Nullable Object value) throws IOException, IllegalAccessException {
        if (value == null) {
            out.write(NULL);
        } else if (value instanceof String) {
            out.write(TEXT);
            writeText((String) value);
        } else if (value instanceof Integer) {
            out.write(INT);
            out.writeInt((Integer) value);
        } else if (value instanceof Long) {
            out.write(LONG);
            out.writeLong((Long) value);
        } else if (value instanceof Boolean) {
            out.write(BOOLEAN);
            out.writeBoolean((Boolean) value);
        } else if (value instanceof Double) {
            out.write(DOUBLE);
            out.writeDouble((Double) value);
        } else if (value instanceof byte[]) {
            out.write(BYTES);
            writeBytes((byte[]) value);
        } else if (value instanceof int[]) {
            int[] ints = (int[]) value;
            java.nio.ByteBuffer buffer = java.nio.ByteBuffer.allocate(ints.length * Integer.BYTES);
            buffer.asIntBuffer().put(ints);
            out.write(INTS);
            writeBytes(buffer.array());
        } else if (value instanceof Collection) {
            out.write(LIST);
            out.writeInt(((Collection<?>) value).size());
            for (Object element : (Collection<?>) value) {
                write(element);
            }
        } else if (value instanceof Map) {
            out.write(MAP);
            out.writeInt(((Map<?, ?>) value).size());
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                write(entry.getKey());
                write(entry.getValue());
            }
        } else {
            out.write(value instanceof Enum ? CONSTANT : MESSAGE);
            write(value.getClass().getName());
            if (value instanceof Enum) {
                out.writeInt(((Enum<?>) value).ordinal());
                return;
            }
            for (Field field : fields(value.getClass())) {
                write(field.get(value));
            }
        }
    }

    private @Nullable Object read() throws IOException, ReflectiveOperationException {
        int kind = in.readUnsignedByte();
        if (kind == REPEATED) {
            return received.get(in.readInt());
        }
        Object value = readWhole(kind);
        if (isShared(value)) {
            received.add(value);
        }
        return value;
    }

    private @Nullable Object readWhole(int kind) throws IOException, ReflectiveOperationException {
        switch (kind) {
            case NULL:
                return null;
            case TEXT:
                return readText();
            case INT:
                return in.readInt();
            case LONG:
                return in.readLong();
            case BOOLEAN:
                return in.readBoolean();
            case DOUBLE:
                return in.readDouble();
            case BYTES:
                return readBytes();
            case INTS:
                byte[] packed = readBytes();
                int[] ints = new int[packed.length / Integer.BYTES];
                java.nio.ByteBuffer.wrap(packed).asIntBuffer().get(ints);
                return ints;
            case LIST:
                List<@Nullable Object> list = new ArrayList<>();
                for (int left = in.readInt(); left > 0; left--) {
                    list.add(read());
                }
                return list;
            case MAP:
                Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
                for (int left = in.readInt(); left > 0; left--) {
                    map.put(read(), read());
                }
                return map;
            case CONSTANT:
                return type(read()).getEnumConstants()[in.readInt()];
            case MESSAGE:
                Class<?> type = type(read());
                Object message = type.getConstructor().newInstance();
                for (Field field : fields(type)) {
                    field.set(message, read());
                }
                return message;
            default:
                throw new IOException("unknown kind of value: " + kind);
        }
    }

    /** By characters, as test names may hold lone surrogates that no encoding would keep. */
    private void writeText(String text) throws IOException {
        int piece = 20_000;
        out.writeInt((text.length() + piece - 1) / piece);
        for (int from = 0; from < text.length(); from += piece) {
            out.writeUTF(text.substring(from, Math.min(text.length(), from + piece)));
        }
    }

    private String readText() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int left = in.readInt(); left > 0; left--) {
            text.append(in.readUTF());
        }
        return text.toString();
    }

    private void writeBytes(byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private byte[] readBytes() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    private static Class<?> type(@Nullable Object named) throws ClassNotFoundException {
        String name = String.valueOf(named);
        Class<?> type = TYPES.get(name);
        if (type == null) {
            type = Class.forName(PACKAGE + name.substring(name.lastIndexOf('.') + 1));
            TYPES.put(name, type);
        }
        return type;
    }

    /** By name, as two JVMs need not list a class's fields in the same order. */
    private static Field[] fields(Class<?> type) {
        Field[] fields = FIELDS.get(type);
        if (fields == null) {
            Map<String, Field> byName = new TreeMap<>();
            for (Field field : type.getFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    byName.put(field.getName(), field);
                }
            }
            fields = byName.values().toArray(new Field[0]);
            FIELDS.put(type, fields);
        }
        return fields;
    }
}
