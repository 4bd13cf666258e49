package pipsandpins.telegram;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.telegram.telegrambots.meta.api.methods.GetMe;
import pipsandpins.chat.Proxies;

class TelegramApiTest {
    /** The first bytes of a TLS handshake list the protocols that the client offers, each after its length. */
    @Test
    @Timeout(60)
    void itNeverOffersHttp2WhoseOneConnectionCanGoSilentForEveryCall() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            TelegramApi api = new TelegramApi("https://127.0.0.1:" + server.getLocalPort(), "1:token", Proxies.NONE);
            var unused = api.call(new GetMe());

            try (Socket client = server.accept()) {
                DataInputStream hello = new DataInputStream(client.getInputStream());
                hello.skipNBytes(3);
                String offered = new String(hello.readNBytes(hello.readUnsignedShort()), ISO_8859_1);

                assertThat(offered).contains("\u0008http/1.1").doesNotContain("\u0002h2\u0008");
            }
            api.close();
        }
    }
}
