package dev.mutastic.server.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.server.rpc.ServedShop;
import dev.mutastic.server.rpc.ServerPipes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class EditorServerTest {
    private static final String IN_PRICING = "{'files':[{'path':'" + ServedShop.PRICING + "'}]}";

    @TempDir Path folder;
    private ServedShop shop;
    private ServerPipes server;

    @BeforeEach
    void start() throws IOException {
        shop = new ServedShop(folder);
        server = new ServerPipes(shop, EditorServer::run);
    }

    @AfterEach
    void end() throws IOException {
        server.close();
    }

    @Test
    void aBadFrameGetsOneErrorAndTheNextRequestItsAnswer() throws IOException {
        String body = "{\"jsonrpc\":\"2.0\",\"id\":7,\"method\":\"configure\"}";
        Map<String, Integer> frames =
                Map.of(
                        "hello\n",
                        -32700,
                        body + "\n",
                        -32700,
                        "Content-Type: text/plain\r\n\r\n" + body,
                        -32700,
                        "Content-Length: many\r\n\r\n" + body,
                        -32700,
                        "Content-Length: -1\r\n\r\n" + body,
                        -32700,
                        "Content-Length: 9\r\n\r\n" + body,
                        -32700,
                        "Content-Length: 0\r\n\r\n",
                        -32700,
                        "Content-Length: 99999999999999999999\r\n\r\n{\n\n" + "x".repeat(5000),
                        -32600);
        for (Map.Entry<String, Integer> frame : frames.entrySet()) {
            server.send(frame.getKey());
            JsonNode error = receive();
            assertThat(error.at("/error/code").asInt())
                    .as(frame.getKey())
                    .isEqualTo(frame.getValue());
            assertThat(error.get("id").isNull()).isTrue();
            assertThat(ask("configure", "{}").at("/result/version").asText()).isEqualTo("0.4.0");
        }
    }

    @Test
    void aBadMessageGetsItsError() throws IOException {
        for (String broken : List.of("{", "{} {}", "{a:1}", "[".repeat(5000))) {
            send(broken);
            assertThat(receive().at("/error/code").asInt()).isEqualTo(-32700);
        }
        for (String noRequest :
                List.of(
                        "[]",
                        "null",
                        "{'id':1,'method':'configure'}",
                        "{'jsonrpc':'2.0','id':{},'method':'configure'}")) {
            send(noRequest);
            assertThat(receive().at("/error/code").asInt()).isEqualTo(-32600);
        }
        send("{'jsonrpc':'2.0','method':'$/cancelRequest','params':{'id':99}}");
        send("{'jsonrpc':'2.0','method':'unheardOf'}");
        assertThat(ask("unheardOf", "{}").at("/error/code").asInt()).isEqualTo(-32601);
        for (String params :
                List.of(
                        "[1]",
                        "{'files':'a'}",
                        "{'files':[{'path':1}]}",
                        "{'files':[{'path':'a\\u0000'}]}",
                        "{'files':[{'path':'a','range':{'start':{'line':1}}}]}",
                        "{'files':[{'path':'a','range':{'start':{'line':2,'column':1},'end':{'line':1,'column':1}}}]}",
                        "{'mutants':[]}",
                        "{'mutants':{'"
                                + ServedShop.PRICING
                                + "':{'mutants':[{'id':'m00000000'}]}}}")) {
            assertThat(ask("mutationTest", params).at("/error/code").asInt())
                    .as(params)
                    .isEqualTo(-32602);
        }
    }

    @Test
    void aPathOutsideTheProjectIsRefusedAndAMissingOnePassedOver() throws IOException {
        Files.createSymbolicLink(shop.file("link"), folder);
        for (String path :
                List.of("..", "app/../../Other.java", folder.toString(), "link/Other.java")) {
            JsonNode error =
                    ask("discover", "{'files':[{'path':'%s'}]}".formatted(path)).path("error");
            assertThat(error.path("code").asInt()).isEqualTo(-32602);
            assertThat(error.path("message").asText()).contains("outside the project");
        }
        assertThat(
                        ask(
                                        "discover",
                                        "{'files':[{'path':'Gone.java'},{'path':'%s'}]}"
                                                .formatted(ServedShop.TEST))
                                .at("/result/files"))
                .hasToString("{}");
    }

    @Test
    void discoveryFollowsEditsAndACompileErrorIsSaid() throws IOException {
        assertThat(ask("discover", IN_PRICING).findValuesAsText("replacement")).isNotEmpty();
        shop.write(ServedShop.PRICING, "package p; public class Pricing { oops }");
        JsonNode error = ask("discover", IN_PRICING).path("error");
        assertThat(error.path("code").asInt()).isEqualTo(-32803);
        assertThat(error.path("message").asText()).contains("Pricing.java");

        shop.write(
                ServedShop.PRICING,
                "package p; public class Pricing { static native int discount(int total); }");
        assertThat(ask("discover", IN_PRICING).at("/result/files"))
                .hasToString("{\"" + ServedShop.PRICING + "\":{\"mutants\":[]}}");
    }

    @Test
    void cancellingStopsThatRequestAloneAndEndsItsJvm() throws IOException {
        Supplier<ProcessHandle> endless = shop.pasteEndlessTest();
        send("{'jsonrpc':'2.0','id':'runs','method':'mutationTest','params':{}}");
        send("{'jsonrpc':'2.0','id':5000000000,'method':'mutationTest','params':{}}");
        send("{'jsonrpc':'2.0','id':3,'method':'discover','params':{}}");
        ProcessHandle jvm = endless.get();

        send("{'jsonrpc':'2.0','method':'$/cancelRequest','params':{'id':5000000000}}");
        assertThat(receive().toString()).contains("\"id\":5000000000", "-32800");
        assertThat(ask("configure", "{}").has("result")).isTrue();
        assertThat(jvm.isAlive()).isTrue();

        send("{'jsonrpc':'2.0','method':'$/cancelRequest','params':{'id':'runs'}}");
        assertThat(List.of(receive().toString(), receive().toString()))
                .satisfiesExactlyInAnyOrder(
                        answer -> assertThat(answer).contains("\"id\":\"runs\"", "-32800"),
                        answer -> assertThat(answer).contains("\"id\":3", ServedShop.STOCK));
        assertThat(jvm.isAlive()).isFalse();
    }

    private JsonNode ask(String method, String params) throws IOException {
        send("{'jsonrpc':'2.0','id':1,'method':'%s','params':%s}".formatted(method, params));
        JsonNode answer = receive();
        assertThat(answer.path("id").asInt()).isEqualTo(1);
        return answer;
    }

    private void send(String json) throws IOException {
        server.send(
                "Content-Length: %s\r\n\r\n%s"
                        .formatted(
                                json.getBytes(StandardCharsets.UTF_8).length,
                                json.replace('\'', '"')));
    }

    private JsonNode receive() throws IOException {
        int length = Integer.parseInt(server.line().substring("Content-Length: ".length()));
        assertThat(server.line()).isEmpty();
        return JsonBinding.mapper().readTree(server.answers.readNBytes(length));
    }
}
