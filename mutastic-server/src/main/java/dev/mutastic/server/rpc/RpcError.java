package dev.mutastic.server.rpc;

import dev.mutastic.events.model.SetupException;
import org.jspecify.annotations.Nullable;

/** Why a client's message is refused. */
public final class RpcError extends SetupException {
    public static final int PARSE_ERROR = -32700;
    public static final int INVALID_REQUEST = -32600;
    public static final int METHOD_NOT_FOUND = -32601;
    public static final int INVALID_PARAMS = -32602;

    private final int code;
    private final @Nullable Object id;

    public RpcError(int code, String message) {
        this(code, message, null);
    }

    /**
     * @param id that of the request, if the message is well enough formed to have one
     */
    public RpcError(int code, String message, @Nullable Object id) {
        super(message);
        this.code = code;
        this.id = id;
    }

    public static RpcError invalidParams(String template, Object... values) {
        return new RpcError(INVALID_PARAMS, template.formatted(values));
    }

    public static RpcError tooLarge() {
        return new RpcError(
                INVALID_REQUEST,
                "The message is larger than %s MiB. Ask for less at a time."
                        .formatted(RpcMessage.MOST_BYTES >> 20));
    }

    public int code() {
        return code;
    }

    public @Nullable Object id() {
        return id;
    }
}
