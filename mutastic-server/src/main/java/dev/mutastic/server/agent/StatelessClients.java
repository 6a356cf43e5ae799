package dev.mutastic.server.agent;

import dev.mutastic.server.rpc.RpcMessage;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.McpSchema.CallToolOutcome;
import io.modelcontextprotocol.modern.McpSchema.CallToolRequest;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.McpAsyncTool;
import io.modelcontextprotocol.modern.server.feature.McpAsyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.util.List;
import java.util.function.Consumer;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The SDK's server for later clients, which name their version of MCP in every request. */
final class StatelessClients implements McpAsyncToolRepository {
    private final AgentTools tools;
    private final McpJsonMapper json;
    private final Consumer<Object> send;
    private final List<McpSchema.Tool> definitions;
    private final McpServer server;

    StatelessClients(
            AgentTools tools,
            McpJsonMapper json,
            JsonSchemaValidator schemas,
            Consumer<Object> send) {
        this.tools = tools;
        this.json = json;
        this.send = send;
        this.definitions =
                tools.definitions().stream()
                        .map(tool -> json.convertValue(tool, McpSchema.Tool.class))
                        .toList();
        this.server =
                McpServer.builder()
                        .serverInfo(
                                McpSchema.Implementation.builder(
                                                AgentTools.SERVER, AgentTools.version())
                                        .build())
                        .instructions(AgentTools.INSTRUCTIONS)
                        .jsonMapper(json)
                        .feature(
                                ToolsFeature.ofAsync(
                                        this, json, schemas, 0, McpSchema.CacheScope.PRIVATE))
                        .build();
    }

    static boolean sent(RpcMessage request) {
        return request.params().path("_meta").has(McpSchema.MetaKeys.PROTOCOL_VERSION);
    }

    /** Sends the answer when subscribed to. */
    Mono<Void> answer(Object id, RpcMessage request) {
        Object params = json.convertValue(request.params(), Object.class);
        return server.handle(
                        McpTransportContext.EMPTY,
                        new JsonRpc.JSONRPCRequest(request.method(), id, params))
                .flatMapMany(StatelessClients::messagesOf)
                .doOnNext(send)
                .then();
    }

    @Override
    public Mono<ToolsPage> list(McpRequestContext context, String cursor) {
        return Mono.just(ToolsPage.of(definitions));
    }

    @Override
    public Mono<McpAsyncTool> find(McpRequestContext context, String name) {
        return Mono.justOrEmpty(
                        definitions.stream().filter(tool -> tool.name().equals(name)).findFirst())
                .map(tool -> McpAsyncTool.of(tool, this::call));
    }

    private Mono<McpAsyncResponse<CallToolOutcome>> call(
            McpRequestContext context, CallToolRequest request) {
        return Mono.just(
                McpAsyncResponse.streaming(
                        client ->
                                tools.call(
                                                request.name(),
                                                request.arguments(),
                                                (done, total, message) ->
                                                        client.progress(done, total, message)
                                                                .subscribe())
                                        .map(
                                                result ->
                                                        json.convertValue(
                                                                result,
                                                                McpSchema.CallToolResult.class))));
    }

    private static Flux<JsonRpc.JSONRPCMessage> messagesOf(McpTransportResponse response) {
        if (response instanceof McpTransportResponse.Streaming stream) {
            return stream.messages();
        }
        return Flux.just(
                response instanceof McpTransportResponse.Error error
                        ? error.response()
                        : ((McpTransportResponse.Result) response).response());
    }
}
