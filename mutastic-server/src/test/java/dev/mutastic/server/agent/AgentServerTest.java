package dev.mutastic.server.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.events.model.Background;
import dev.mutastic.server.rpc.RpcMessage;
import dev.mutastic.server.rpc.ServedShop;
import dev.mutastic.server.rpc.ServerPipes;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.client.McpClient;
import io.modelcontextprotocol.modern.client.McpSyncClient;
import io.modelcontextprotocol.modern.client.transport.StdioMcpClientTransport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class AgentServerTest {
    private static final String HELLO =
            "{'protocolVersion':'2025-06-18','capabilities':{},'clientInfo':{'name':'test','version':'1'}}";

    private ServedShop shop;
    private ServerPipes server;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = new ServedShop(folder);
        server = new ServerPipes(shop, AgentServer::run);
    }

    @AfterEach
    void end() throws IOException {
        server.close();
    }

    @Test
    void aBadMessageGetsItsErrorAndTheServerGoesOn() throws IOException {
        assertThat(ask("ping", "{}").get("result")).hasToString("{}");
        assertThat(ask("tools/list", "{}").at("/error/code").asInt()).isEqualTo(-32600);
        assertThat(ask("initialize", "{'capabilities':7}").at("/error/code").asInt())
                .isEqualTo(-32602);
        assertThat(ask("initialize", HELLO).at("/result/protocolVersion").asText())
                .isEqualTo("2025-06-18");

        Map<String, Integer> lines =
                Map.of(
                        "{",
                        -32700,
                        "\nhello",
                        -32700,
                        "[]",
                        -32600,
                        "{'jsonrpc':'2.0','id':null,'method':'ping'}",
                        -32600,
                        "x".repeat(RpcMessage.MOST_BYTES + 1),
                        -32600);
        for (Map.Entry<String, Integer> line : lines.entrySet()) {
            send(line.getKey());
            JsonNode error = receive();
            assertThat(error.at("/error/code").asInt()).isEqualTo(line.getValue());
            assertThat(error.get("id").isNull()).isTrue();
        }
        send("{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':99}}");
        assertThat(ask("unheardOf", "{}").at("/error/code").asInt()).isEqualTo(-32601);
        for (String params :
                List.of("{}", "[1]", "{'name':'baseline'}", "{'name':'run','arguments':7}")) {
            assertThat(ask("tools/call", params).at("/error/code").asInt())
                    .as(params)
                    .isEqualTo(-32602);
        }
        assertThat(ask("tools/list", "{}").at("/result/tools")).hasSize(6);
    }

    @Test
    void aCancelledCallEndsItsJvmAndGetsNoAnswer() throws IOException {
        ask("initialize", HELLO);
        Supplier<ProcessHandle> endless = shop.pasteEndlessTest();
        send("{'jsonrpc':'2.0','id':2,'method':'tools/call','params':{'name':'run'}}");
        ProcessHandle jvm = endless.get();

        send("{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':2}}");

        JsonNode next =
                ask(
                        "tools/call",
                        "{'name':'run','arguments':{'files':['%s']}}".formatted(ServedShop.TEST));
        assertThat(next.at("/result/structuredContent/missed").isInt()).isTrue();
        assertThat(jvm.isAlive()).isFalse();
    }

    @Test
    void aClientWithNoHandshakeIsServedAndItsCallEndsWhenItGoesAway() throws IOException {
        try (StdioMcpClientTransport transport =
                StdioMcpClientTransport.builder(server.answers, server.requests).start()) {
            McpSyncClient client =
                    McpClient.sync(transport).roundTimeout(Duration.ofMinutes(2)).build();
            assertThat(client.discover().instructions()).contains("propose_ignore");
            assertThat(client.listTools().list().tools()).hasSize(6);
            assertThat(client.tool("review").arguments(Map.of("gate", 0)).call().isError())
                    .isTrue();
            List<McpSchema.ProgressParams> progress = new CopyOnWriteArrayList<>();
            McpSchema.CallToolResult result =
                    client.tool("run")
                            .arguments(Map.of("files", List.of(ServedShop.TEST)))
                            .progress(progress::add)
                            .call();
            assertThat(result.structuredContent().toString()).contains("missed=0");
            assertThat(progress)
                    .extracting(McpSchema.ProgressParams::progress)
                    .hasSizeGreaterThan(1)
                    .isSorted()
                    .doesNotHaveDuplicates();

            Supplier<ProcessHandle> endless = shop.pasteEndlessTest();
            CompletableFuture.runAsync(() -> client.tool("run").call(), new Background("client"));
            ProcessHandle jvm = endless.get();
            server.hangUp();
            assertThat(jvm.isAlive()).isFalse();
        }
    }

    private JsonNode ask(String method, String params) throws IOException {
        send("{'jsonrpc':'2.0','id':1,'method':'%s','params':%s}".formatted(method, params));
        JsonNode answer = receive();
        assertThat(answer.path("id").asInt()).isEqualTo(1);
        return answer;
    }

    private void send(String json) throws IOException {
        server.send(json.replace('\'', '"') + "\n");
    }

    private JsonNode receive() throws IOException {
        return JsonBinding.mapper().readTree(server.line());
    }
}
