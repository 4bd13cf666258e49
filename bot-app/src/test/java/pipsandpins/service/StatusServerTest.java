package pipsandpins.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.junit.jupiter.api.Test;
import pipsandpins.standin.FakeDiscord;
import pipsandpins.standin.FakeTelegram;

class StatusServerTest extends OnlineTest {
    private static String get(int port, String path) {
        try (Response response = new OkHttpClient()
                .newCall(new okhttp3.Request.Builder()
                        .url("http://127.0.0.1:" + port + path)
                        .build())
                .execute()) {
            return response.code() + " " + response.body().string();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void onePlatformBeingDownShowsInHealthAndDoesNotStopTheOther() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        try (FakeDiscord discord = new FakeDiscord(100);
                FakeTelegram telegram = new FakeTelegram(clock)) {
            discord.setDown(true);
            start(Map.of("PIPS_HTTP_PORT", "" + port), discord, telegram);
            telegram.say(-1, 1, "/new");
            telegram.awaitMessage("Dice100");
            telegram.awaitThat(telegram::ready);
            assertThat(get(port, "/health"))
                    .isEqualTo(
                            "503 {\"status\":\"down\",\"database\":\"up\",\"discord\":\"down\",\"telegram\":\"up\"}\n");
            discord.setDown(false);
            telegram.awaitThat(() -> get(port, "/health").startsWith("200 "));
            assertThat(get(port, "/metrics"))
                    .contains(
                            "pips_requests_total{command=\"new\",outcome=\"ok\",platform=\"telegram\"} 1",
                            "pips_request_duration_seconds_bucket",
                            "pips_open_games{kind=\"table\"} 1",
                            "pips_queue_depth{queue=\"writes\"}",
                            "pips_rate_limited_total{platform=\"discord\"} 0");
            stop();
        }
    }
}
