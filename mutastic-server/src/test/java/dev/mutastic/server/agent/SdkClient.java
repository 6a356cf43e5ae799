package dev.mutastic.server.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.events.model.Background;
import dev.mutastic.server.rpc.ServerPipes;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/** The SDK's client that begins with {@code initialize}. Its own transport needs a process. */
final class SdkClient implements McpClientTransport {
    final List<McpSchema.ProgressNotification> progress = new CopyOnWriteArrayList<>();
    final McpSyncClient client;
    private final McpJsonMapper json = new JacksonMcpJsonMapper(new ObjectMapper());
    private final ServerPipes server;
    private int calls;

    SdkClient(ServerPipes server) {
        this.server = server;
        this.client =
                McpClient.sync(this)
                        .requestTimeout(Duration.ofMinutes(2))
                        .enableCallToolSchemaCaching(true)
                        .progressConsumer(progress::add)
                        .build();
        client.initialize();
        client.listTools();
    }

    /** The structured answer, which the client has held to the tool's schema. */
    JsonNode call(String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = result(tool, arguments);
        assertThat(result.isError()).as(result.toString()).isFalse();
        return JsonBinding.mapper().valueToTree(result.structuredContent());
    }

    /** The text of a call that must fail. */
    String error(String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = result(tool, arguments);
        assertThat(result.isError()).as(result.toString()).isTrue();
        return ((McpSchema.TextContent) result.content().get(0)).text();
    }

    private McpSchema.CallToolResult result(String tool, Map<String, Object> arguments) {
        return client.callTool(
                new McpSchema.CallToolRequest(tool, arguments, Map.of("progressToken", ++calls)));
    }

    @Override
    public Mono<Void> connect(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
        new Background("client")
                .execute(
                        () -> {
                            try {
                                for (String line = server.line();
                                        !line.isEmpty();
                                        line = server.line()) {
                                    handler.apply(
                                                    Mono.just(
                                                            McpSchema.deserializeJsonRpcMessage(
                                                                    json, line)))
                                            .subscribe();
                                }
                            } catch (IOException closed) {
                                // The test is over.
                            }
                        });
        return Mono.empty();
    }

    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        return Mono.fromCallable(
                () -> {
                    server.send(json.writeValueAsString(message) + "\n");
                    return null;
                });
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return json.convertValue(data, type);
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }
}
