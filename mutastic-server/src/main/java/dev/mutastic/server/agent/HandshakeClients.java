package dev.mutastic.server.agent;

import dev.mutastic.server.rpc.RpcError;
import dev.mutastic.server.rpc.RpcMessage;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.AsyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The SDK's server for clients that begin with {@code initialize}: those up to MCP 2025-11-25. */
final class HandshakeClients implements McpServerTransportProvider {
    private final AgentTools tools;
    private final McpJsonMapper json;
    private final JsonSchemaValidator schemas;
    private final Consumer<Object> send;
    private @Nullable McpServerSession session;

    HandshakeClients(
            AgentTools tools,
            McpJsonMapper json,
            JsonSchemaValidator schemas,
            Consumer<Object> send) {
        this.tools = tools;
        this.json = json;
        this.schemas = schemas;
        this.send = send;
    }

    /**
     * Sends the answer when subscribed to.
     *
     * @throws RpcError where the SDK would not answer, or blame itself
     */
    Mono<Void> answer(Object id, RpcMessage request) {
        if (request.method().equals(McpSchema.METHOD_PING)) {
            return Mono.fromRunnable(
                    () -> send.accept(McpSchema.JSONRPCResponse.result(id, Map.of())));
        }
        boolean first = request.method().equals(McpSchema.METHOD_INITIALIZE);
        if (first) {
            read(request, McpSchema.InitializeRequest.class);
            start();
        } else if (request.method().equals(McpSchema.METHOD_TOOLS_CALL)) {
            tools.checkName(id, read(request, CallToolRequest.class).name());
        }
        if (session == null) {
            throw new RpcError(RpcError.INVALID_REQUEST, "Send \"initialize\" first.", id);
        }
        Mono<Void> answer =
                session.handle(
                        new McpSchema.JSONRPCRequest(request.method(), id, request.params()));
        // The SDK holds every request back until it hears this, which a client may never send.
        return first
                ? answer.then(
                        session.handle(
                                new McpSchema.JSONRPCNotification(
                                        McpSchema.METHOD_NOTIFICATION_INITIALIZED)))
                : answer;
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session =
                factory.create(
                        new McpServerTransport() {
                            @Override
                            public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
                                return Mono.fromRunnable(() -> send.accept(message));
                            }

                            @Override
                            public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
                                return json.convertValue(data, type);
                            }

                            @Override
                            public Mono<Void> closeGracefully() {
                                return Mono.empty();
                            }
                        });
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return session == null ? Mono.empty() : session.sendNotification(method, params);
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    /** The SDK calls {@link #setSessionFactory} as it builds. */
    private void start() {
        McpServer.async(this)
                .serverInfo(AgentTools.SERVER, AgentTools.version())
                .instructions(AgentTools.INSTRUCTIONS)
                .capabilities(McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(json)
                .jsonSchemaValidator(schemas)
                .tools(
                        tools.definitions().stream()
                                .map(
                                        tool ->
                                                new AsyncToolSpecification(
                                                        json.convertValue(
                                                                tool, McpSchema.Tool.class),
                                                        this::call))
                                .toList())
                .build();
    }

    private Mono<CallToolResult> call(McpAsyncServerExchange client, CallToolRequest request) {
        Object token = request.progressToken();
        ToolProgress.Listener listener =
                (done, total, message) -> {
                    if (token != null) {
                        client.progressNotification(
                                        new McpSchema.ProgressNotification(
                                                token, done, total, message, null))
                                .subscribe();
                    }
                };
        return tools.call(request.name(), request.arguments(), listener)
                .map(result -> json.convertValue(result, CallToolResult.class));
    }

    private <T> T read(RpcMessage request, Class<T> type) {
        try {
            return json.convertValue(request.params(), type);
        } catch (IllegalArgumentException e) {
            throw new RpcError(
                    RpcError.INVALID_PARAMS,
                    "The params of %s do not fit the protocol's schema."
                            .formatted(request.method()),
                    request.id());
        }
    }
}
