package dev.mutastic.server.editor;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.live.LiveBuild;
import dev.mutastic.server.rpc.BuildCall;
import dev.mutastic.server.rpc.CallQueue;
import dev.mutastic.server.rpc.RpcError;
import dev.mutastic.server.rpc.RpcMessage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.messages.CancelParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;

/**
 * Serves one editor. LSP4J matches answers and cancellations to requests, and writes the frames.
 */
public final class EditorServer {
    private final MessageConsumer output;
    private final RemoteEndpoint endpoint;

    private EditorServer(CallQueue calls, OutputStream output) {
        this.output = new StreamMessageConsumer(output, new MessageJsonHandler(Map.of()));
        this.endpoint =
                new RemoteEndpoint(
                        this.output, new EditorMethods(calls, this::report), EditorServer::errorOf);
    }

    /** Returns when the client goes away, having cancelled its calls. */
    public static void run(LiveBuild build, InputStream input, OutputStream output) {
        try (CallQueue calls = new CallQueue(build)) {
            new EditorServer(calls, output).listen(new FrameReader(input));
        } catch (IOException | JsonRpcException brokenPipe) {
            // That is how a client that was killed goes away.
        }
    }

    private void listen(FrameReader frames) throws IOException {
        while (true) {
            try {
                Optional<byte[]> body = frames.next();
                if (body.isEmpty()) {
                    return;
                }
                RpcMessage.parse(body.get()).ifPresent(this::take);
            } catch (RpcError refused) {
                ResponseMessage response = new ResponseMessage();
                Optional.ofNullable(refused.id())
                        .map(EditorServer::either)
                        .ifPresent(response::setRawId);
                response.setError(errorOf(refused));
                output.consume(response);
            }
        }
    }

    private void take(RpcMessage message) {
        Object named = RpcMessage.idOf(message.params().path("id"));
        if (message.id() != null) {
            RequestMessage request = new RequestMessage();
            request.setRawId(either(message.id()));
            request.setMethod(message.method());
            request.setParams(message.params());
            endpoint.consume(request);
        } else if (named != null
                && message.method().equals(MessageJsonHandler.CANCEL_METHOD.getMethodName())) {
            CancelParams cancelled = new CancelParams();
            cancelled.setRawId(either(named));
            NotificationMessage notification = new NotificationMessage();
            notification.setMethod(message.method());
            notification.setParams(cancelled);
            endpoint.consume(notification);
        }
    }

    private void report(EditorMethods.ByFile progress) {
        endpoint.notify("reportMutationTestProgress", progress);
    }

    private static Either<String, Number> either(Object id) {
        return id instanceof Number number
                ? Either.forRight(number)
                : Either.forLeft(id.toString());
    }

    private static ResponseError errorOf(Throwable thrown) {
        Throwable failure =
                thrown instanceof CompletionException && thrown.getCause() != null
                        ? thrown.getCause()
                        : thrown;
        ResponseErrorCode kind =
                failure instanceof SetupException
                        ? ResponseErrorCode.RequestFailed
                        : ResponseErrorCode.InternalError;
        return new ResponseError(
                failure instanceof RpcError refused ? refused.code() : kind.getValue(),
                String.join("\n", BuildCall.explain(failure)),
                null);
    }
}
