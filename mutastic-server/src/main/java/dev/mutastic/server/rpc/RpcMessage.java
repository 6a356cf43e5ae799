package dev.mutastic.server.rpc;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.mutastic.events.JsonBinding;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A request or a notification. The libraries of both protocols leave many a malformed message
 * unanswered, or end at it, so they get only what has been checked here.
 *
 * @param id a string or a whole number; null in a notification
 * @param params an empty object if there are none
 */
public record RpcMessage(@Nullable Object id, String method, JsonNode params) {
    public static final int MOST_BYTES = 32 << 20;

    /**
     * Empty for a response, since these servers send no requests.
     *
     * @throws RpcError if it is no message of JSON-RPC 2.0
     */
    public static Optional<RpcMessage> parse(byte[] bytes) {
        JsonNode json = json(bytes);
        if (!json.has("method") && (json.has("result") || json.has("error"))) {
            return Optional.empty();
        }
        Object id = idOf(json.path("id"));
        if (!"2.0".equals(json.path("jsonrpc").textValue())
                || !json.path("method").isTextual()
                || (json.has("id") && id == null)) {
            throw new RpcError(
                    RpcError.INVALID_REQUEST,
                    "A message must be one object with \"jsonrpc\": \"2.0\" and a \"method\". Its \"id\", if any, is a string or a whole number.",
                    id);
        }
        JsonNode params =
                json.hasNonNull("params")
                        ? json.get("params")
                        : JsonBinding.mapper().createObjectNode();
        return Optional.of(new RpcMessage(id, json.get("method").textValue(), params));
    }

    /** Null unless the value can be a request's id. */
    public static @Nullable Object idOf(JsonNode value) {
        return value.isIntegralNumber() && value.canConvertToLong()
                ? value.numberValue()
                : value.textValue();
    }

    private static JsonNode json(byte[] bytes) {
        try {
            return JsonBinding.mapper()
                    .readerFor(JsonNode.class)
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readValue(bytes);
        } catch (IOException e) {
            throw new RpcError(RpcError.PARSE_ERROR, "The message is not one JSON value in UTF-8.");
        }
    }
}
