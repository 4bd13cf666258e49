package pipsandpins.service;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Reads the health and the metrics of a service that is told to serve them on this port. */
record StatusClient(int port) {
    private static final OkHttpClient HTTP = new OkHttpClient();

    static StatusClient onAFreePort() {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return new StatusClient(free.getLocalPort());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The status code, a space and the body. */
    String get(String path) {
        Request request =
                new Request.Builder().url("http://127.0.0.1:" + port + path).build();
        try (Response response = HTTP.newCall(request).execute()) {
            return response.code() + " " + response.body().string();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
