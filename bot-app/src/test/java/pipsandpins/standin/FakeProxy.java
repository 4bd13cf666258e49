package pipsandpins.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An HTTP proxy on loopback for which every host is loopback. It notes what it was asked for. */
public final class FakeProxy implements AutoCloseable {
    public final List<String> requests = new CopyOnWriteArrayList<>();
    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();

    public FakeProxy() throws IOException {
        threads.execute(() -> quietly(() -> {
            while (!server.isClosed()) {
                Socket client = server.accept();
                threads.execute(() -> quietly(() -> serve(client)));
            }
        }));
    }

    public String url() {
        return "http://127.0.0.1:" + server.getLocalPort();
    }

    private void serve(Socket client) throws IOException {
        StringBuilder head = new StringBuilder();
        for (int next = 0; next >= 0 && head.indexOf("\r\n\r\n") < 0; head.append((char) next)) {
            next = client.getInputStream().read();
        }
        String request = head.toString().lines().findFirst().orElseThrow();
        requests.add(request);
        int port = Integer.parseInt(request.replaceFirst("^\\w+ (?:http://)?[^:]+:(\\d+).*", "$1"));
        try (client;
                Socket target = new Socket(InetAddress.getLoopbackAddress(), port)) {
            if (request.startsWith("CONNECT")) {
                client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
            } else {
                // One request a connection, so that each is noted.
                target.getOutputStream()
                        .write(head.toString()
                                .replaceFirst("(?i)keep-alive", "close")
                                .getBytes(UTF_8));
            }
            threads.execute(() -> quietly(() -> client.getInputStream().transferTo(target.getOutputStream())));
            target.getInputStream().transferTo(client.getOutputStream());
        }
    }

    private static void quietly(Closeable work) {
        try {
            work.close();
        } catch (IOException hungUp) {
            return;
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        threads.shutdownNow();
    }
}
