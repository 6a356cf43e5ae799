package dev.mutastic.core.engine.workers;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.Test;

class WorkerPortTest {
    @Test
    void findsTheWorkerAmongConnectionsThatAreSilentResetOrWrong() throws IOException {
        try (WorkerPort port = new WorkerPort();
                Socket silent = connect(port, "");
                Socket wrong = connect(port, "x".repeat(100))) {
            try (Socket reset = connect(port, "half")) {
                reset.setSoLinger(true, 0);
            }
            try (Socket tasks = connect(port, port.secret() + "t");
                    Socket classes = connect(port, port.secret() + "c")) {
                WorkerPort.Connections found = port.connections().join();

                assertThat(found.tasks().getPort()).isEqualTo(tasks.getLocalPort());
                assertThat(found.classes().getPort())
                        .isEqualTo(classes.getLocalPort())
                        .isNotEqualTo(wrong.getLocalPort());
                assertThat(found.tasks().getInputStream().read()).isEqualTo('t');
                assertThat(silent.getInputStream().read()).as("the stray is closed").isEqualTo(-1);
            }
        }
    }

    @Test
    void keepsTheOrderOfConnectingWhenTheSecretsArriveInAnother() throws IOException {
        try (WorkerPort port = new WorkerPort();
                Socket tasks = connect(port, "");
                Socket classes = connect(port, port.secret())) {
            tasks.getOutputStream().write(port.secret().getBytes(US_ASCII));

            assertThat(port.connections().join().classes().getPort())
                    .isEqualTo(classes.getLocalPort());
        }
    }

    @Test
    void stopsWaitingWhenClosed() throws IOException {
        WorkerPort port = new WorkerPort();
        port.close();

        assertThatThrownBy(port.connections()::join).hasCauseInstanceOf(IOException.class);
    }

    private static Socket connect(WorkerPort port, String text) throws IOException {
        Socket socket = new Socket("127.0.0.1", port.number());
        socket.getOutputStream().write(text.getBytes(US_ASCII));
        return socket;
    }
}
