package pipsandpins.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pipsandpins.Chat;
import pipsandpins.ChatTest;
import pipsandpins.chat.Server;
import pipsandpins.store.Location;

/** Erasures, links and moves that the database stops halfway. */
public class InterruptedJobsTest extends ChatTest {
    private static final int GAMES = 2500;

    @BeforeEach
    void aGuestAndAMemberWithThousandsOfGames() {
        chat.say("Zelda", "/bowl 150");
        chat.upload(
                "Admin",
                ("name,score\n" + "Zelda,150\n".repeat(GAMES - 1) + "Gus,120\n".repeat(GAMES)).getBytes(UTF_8));
        chat.expect("Admin taps [Confirm]\nBo: /bowl 111");
    }

    private void sql(String statement) {
        Jdbi.create(location.url()).useHandle(handle -> handle.execute(statement));
    }

    private int count(String rows) {
        return Jdbi.create(location.url())
                .withHandle(handle -> handle.select("SELECT COUNT(*) FROM " + rows)
                        .mapTo(int.class)
                        .one());
    }

    private void failAfterOnePiece() {
        failAfter(1);
    }

    /** This many pieces of each job are saved, and the next fails. */
    private void failAfter(int pieces) {
        sql((location instanceof Location.Sqlite
                        ? "CREATE TRIGGER failing BEFORE UPDATE ON jobs WHEN NEW.pieces > %d BEGIN SELECT RAISE(ABORT, 'locked'); END"
                        : "ALTER TABLE jobs ADD CONSTRAINT failing CHECK (pieces <= %d)")
                .formatted(pieces));
    }

    private void mend() {
        sql(location instanceof Location.Sqlite ? "DROP TRIGGER failing" : "ALTER TABLE jobs DROP CONSTRAINT failing");
    }

    @Test
    void anInterruptedForgetSaysSoShowsNothingAndEndsWhole() {
        chat.in("other", "general").say("Zelda", "/bowl 200");
        failAfterOnePiece();

        chat.in("club", "general").say("Zelda", "/forget");
        assertThat(Chat.shown(chat.tap("Zelda", "Confirm"))).startsWith("Confirmed. Nobody can see your name");
        assertThat(count("bowling_games WHERE pins = 150")).isBetween(1, GAMES - 1);
        assertThat(answer("Bo", "/top bowling"))
                .contains("I must first finish erasing")
                .doesNotContain("Zelda");
        assertThat(chat.suggestions("stats", "player", "Z")).isEmpty();

        mend();
        chat.restart();
        assertThat(answer("Bo", "/top bowling")).contains("Gus", "Bo").doesNotContain("Zelda");
        assertThat(Chat.shown(chat.in("other", "general").say("Bo", "/stats Zelda")))
                .doesNotContain("200");
        assertThat(count("bowling_games WHERE pins >= 150") + count("players WHERE name = 'Zelda'"))
                .isZero();
    }

    @Test
    void aForgetThatIsDeliveredAgainFinishesEveryServer() {
        chat.in("other", "general").say("Zelda", "/forget");
        failAfterOnePiece();
        chat.tap("Zelda", "Confirm");
        mend();
        chat.restart();

        assertThat(Chat.shown(chat.again())).startsWith("Done.");
        assertThat(count("jobs") + count("players WHERE name = 'Zelda'")).isZero();
    }

    @Test
    void anInterruptedEraseEndsWithoutAnyoneAsking() {
        failAfterOnePiece();
        chat.say("Admin", "/erase");
        assertThat(Chat.shown(chat.tap("Admin", "Confirm"))).startsWith("Confirmed. Nobody can see that data");
        assertThat(count("bowling_games")).isPositive();

        mend();
        chat.bot().finishJobs();

        assertThat(count("bowling_games") + count("players") + count("servers") + count("jobs"))
                .isZero();
    }

    @Test
    void aGameSavedAfterAnInterruptedEraseIsKept() {
        failAfterOnePiece();
        chat.expect("Admin: /erase\nAdmin taps [Confirm]");
        mend();

        chat.say("Bo", "/bowl 101");
        chat.bot().finishJobs();

        assertThat(answer("Bo", "/stats")).contains("101 pins in 1 game");
    }

    @Test
    void anInterruptedLinkIsNeverSeenHalfDone() {
        failAfterOnePiece();
        chat.say("Admin", "/link Gus Bo");
        assertThat(Chat.shown(chat.tap("Admin", "Confirm"))).contains("now belong to Bo", "I will move the last games");
        assertThat(answer("Bo", "/stats")).contains("I must first finish");

        mend();
        assertThat(answer("Bo", "/stats")).contains("in " + (GAMES + 1) + " games");
    }

    @Test
    void anInterruptedErasureOfAGuestEndsWhole() {
        failAfterOnePiece();
        chat.say("Admin", "/guest erase Gus");
        assertThat(Chat.shown(chat.tap("Admin", "Confirm"))).startsWith("Confirmed.");

        mend();
        assertThat(answer("Bo", "/top bowling")).contains("Zelda").doesNotContain("Gus");
    }

    @Test
    void aMoveIsSavedInPiecesAndAnErasureConfirmedMeanwhileFollowsIt() {
        Server old = chat.server();
        Server renamed = Chat.channel("supergroup", "").server();
        failAfterOnePiece();
        assertThat(chat.bot().moved(old, renamed)).failsWithin(Duration.ofMinutes(1));
        chat.in("other", "general").expect("Zelda: /forget\nZelda taps [Confirm]");
        mend();

        chat.in("supergroup", "general");
        assertThat(answer("Bo", "/stats Gus")).contains("in " + GAMES + " games");
        assertThat(answer("Bo", "/top bowling")).doesNotContain("Zelda");
        assertThat(count("bowling_games WHERE server <> 'discord:supergroup' OR pins = 150"))
                .isZero();
    }

    @Test
    void noWriteOfAMoveTakesMoreThanAThousandGames() {
        // The server's own row, its settings, its players, its links, the import's Undo and the totals take a piece
        // each.
        failAfter(7);

        assertThat(chat.bot()
                        .moved(chat.server(), Chat.channel("supergroup", "").server()))
                .failsWithin(Duration.ofMinutes(1));

        assertThat(count("bowling_games WHERE server = 'discord:supergroup'")).isEqualTo(1000);
    }
}
