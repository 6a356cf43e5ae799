package dev.mutastic.server.agent;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.server.live.LiveBuild;
import dev.mutastic.server.rpc.CallQueue;
import dev.mutastic.server.rpc.RpcError;
import dev.mutastic.server.rpc.RpcMessage;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.json.schema.jackson2.DefaultJsonSchemaValidator;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;

/**
 * Serves one coding agent, a message a line. This stands in for the SDK's own transports: each
 * serves only one kind of client, and the older ends at a malformed line and cannot cancel.
 */
public final class AgentServer {
    private final InputStream input;
    private final OutputStream output;
    private final McpJsonMapper json = new JacksonMcpJsonMapper(new ObjectMapper());
    private final HandshakeClients handshake;
    private final StatelessClients stateless;

    /** By the ids of the requests that have no answer yet. */
    private final Map<Object, Disposable> open = new ConcurrentHashMap<>();

    private AgentServer(CallQueue calls, InputStream input, OutputStream output) {
        this.input = new BufferedInputStream(input);
        this.output = output;
        AgentTools tools = new AgentTools(calls);
        JsonSchemaValidator schemas = new DefaultJsonSchemaValidator();
        this.handshake = new HandshakeClients(tools, json, schemas, this::send);
        this.stateless = new StatelessClients(tools, json, schemas, this::send);
    }

    /** Returns when the client goes away, having cancelled its calls. */
    public static void run(LiveBuild build, InputStream input, OutputStream output) {
        // The SDK's log is dropped, which SLF4J would otherwise warn of at every start.
        System.setProperty("slf4j.internal.verbosity", "ERROR");
        try (CallQueue calls = new CallQueue(build)) {
            new AgentServer(calls, input, output).listen();
        }
    }

    private void listen() {
        try {
            for (byte[] line = line(); line != null; line = line()) {
                take(line);
            }
        } catch (IOException brokenPipe) {
            // That is how a client that was killed goes away.
        }
        open.values().forEach(Disposable::dispose);
    }

    private void take(byte[] line) {
        try {
            if (line.length > RpcMessage.MOST_BYTES) {
                throw RpcError.tooLarge();
            }
            if (!new String(line, StandardCharsets.UTF_8).isBlank()) {
                RpcMessage.parse(line).ifPresent(this::take);
            }
        } catch (RpcError refused) {
            ObjectNode response = JsonBinding.mapper().createObjectNode().put("jsonrpc", "2.0");
            response.putPOJO("id", refused.id());
            response.putObject("error")
                    .put("code", refused.code())
                    .put("message", refused.getMessage());
            send(response);
        }
    }

    private void take(RpcMessage message) {
        Object id = message.id();
        if (id == null) {
            if (message.method().equals("notifications/cancelled")) {
                Optional.ofNullable(RpcMessage.idOf(message.params().path("requestId")))
                        .map(open::remove)
                        .ifPresent(Disposable::dispose);
            }
            return;
        }
        if (open.containsKey(id)) {
            throw new RpcError(
                    RpcError.INVALID_REQUEST,
                    "Another request with this id has no answer yet. Use a new id.",
                    id);
        }
        Mono<Void> answer =
                StatelessClients.sent(message)
                        ? stateless.answer(id, message)
                        : handshake.answer(id, message);
        Disposable.Swap work = Disposables.swap();
        open.put(id, work);
        work.update(answer.doFinally(end -> open.remove(id, work)).subscribe());
    }

    /** Of a line that is too long, only enough to tell that. Null at the end of the input. */
    private byte @Nullable [] line() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int room = RpcMessage.MOST_BYTES + 1;
        for (int next = input.read(); next != '\n'; next = input.read()) {
            if (next < 0) {
                return line.size() == 0 ? null : line.toByteArray();
            }
            if (room > 0) {
                room--;
                line.write(next);
            }
        }
        return line.toByteArray();
    }

    private synchronized void send(Object message) {
        try {
            output.write(json.writeValueAsBytes(message));
            output.write('\n');
            output.flush();
        } catch (IOException brokenPipe) {
            // The client is gone, and so its input ends too.
        }
    }
}
