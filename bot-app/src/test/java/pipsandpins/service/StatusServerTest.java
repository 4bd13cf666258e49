package pipsandpins.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import pipsandpins.standin.FakeDiscord;
import pipsandpins.standin.FakeTelegram;

class StatusServerTest extends OnlineTest {
    @Test
    void onePlatformBeingDownShowsInHealthAndDoesNotStopTheOther() {
        StatusClient status = StatusClient.onAFreePort();
        try (FakeDiscord discord = new FakeDiscord(100);
                FakeTelegram telegram = new FakeTelegram(clock)) {
            discord.setDown(true);
            start(Map.of("PIPS_HTTP_PORT", "" + status.port()), discord, telegram);
            telegram.say(-1, 1, "/new");
            telegram.awaitMessage("Dice100");
            telegram.awaitThat(telegram::ready);
            assertThat(status.get("/health"))
                    .isEqualTo(
                            "503 {\"status\":\"down\",\"database\":\"up\",\"discord\":\"down\",\"telegram\":\"up\"}\n");
            discord.setDown(false);
            telegram.awaitThat(() -> status.get("/health").startsWith("200 "));
            assertThat(status.get("/metrics"))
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
