package pipsandpins.standings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.ChatTest;

class StatsByPeriodTest extends ChatTest {
    @BeforeEach
    void bowlOnThreeDays() {
        chat.upload(
                "Admin",
                "name,date,score\nAnn,2025-12-30,100\nAnn,2026-02-28,130\nAnn,2026-03-02,190\nBo Ek,2026-02-01,90"
                        .getBytes(UTF_8));
        chat.tap("Admin", "Confirm");
        chat.say("Ann", "/help");
        chat.say("Admin", "/link Ann @Ann");
    }

    @ParameterizedTest
    @CsvSource({
        "/stats Ann, 420 pins in 3 games",
        "/stats Ann year, 320 pins in 2 games",
        "/stats Ann period=month, 190 pins in 1 game",
        "/stats Ann last month, 130 pins in 1 game",
        "/stats Bo Ek this year, 90 pins in 1 game",
        "/stats Bo Ek month, has no results this month",
        "/stats month, Ann · this month"
    })
    void itCountsThatPeriodAlone(String typed, String figure) {
        assertThat(answer("Ann", typed)).contains(figure);
    }

    @Test
    void aPeriodShowsNoHandicap() {
        assertThat(answer("Ann", "/stats Ann")).contains("Handicap");
        assertThat(answer("Ann", "/stats Ann year")).doesNotContain("Handicap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"180-190-200-210", "180 - 190 - 200 - 210", "180–190–200–210 = 780"})
    void gamesJoinedByHyphensAreASeries(String series) {
        chat.say("Cy", "/bowl " + series);
        assertThat(answer("Cy", "/stats today")).contains("780 pins in 4 games");
    }
}
