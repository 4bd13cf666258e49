package pipsandpins.terminal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pipsandpins.config.Config;
import pipsandpins.dice.Die;

class TerminalChatTest {
    @TempDir
    Path home;

    /** Every die is a 6. */
    private String chat(String... lines) {
        StringWriter out = new StringWriter();
        Config config = Config.load(
                Optional.empty(), Map.of("PIPS_DATABASE", home.resolve("bot.db").toString()));
        assertThat(TerminalChat.run(
                        config,
                        (secret, index) -> new Die(6),
                        new BufferedReader(new StringReader(String.join("\n", lines))),
                        new PrintWriter(out, true)))
                .isZero();
        return out.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"y", "YES", "j", "Ja"})
    void twoPlayersShareTheKeyboardAndPlayAgain(String yes) {
        assertThat(chat("Ann: /new pig 10", "Bo: /join", "1", "2", "/roll", "1", yes))
                .containsSubsequence(
                        "Ann> 1",
                        "[1] 🎲 Roll  [2] ✋ Hold 6",
                        "Reset",
                        "Rules",
                        "Quit",
                        "Bo> /roll",
                        "Bo wins with 12",
                        "Play again? (y/n)",
                        "Bo throws first");
    }

    @Test
    void aGameIsThereNextTimeAndQuitEndsTheChat() {
        assertThat(chat("1", "1", "q", "/bowl 187")).doesNotContainPattern("\\b187\\b");
        assertThat(chat("2")).containsSubsequence("30 at stake", "banked 30");
    }

    @Test
    void onALaneSmallNumbersAreOnlyEverPins() {
        assertThat(chat("/lane Ann, Bo", "7", "4", "/", "x", "0", "11"))
                .containsSubsequence(
                        "There is no button 4",
                        "Ann: 7 / in frame 1",
                        "Bo: X in frame 1",
                        "Ann: - in frame 2",
                        "taken back");
    }

    @Test
    void sheetsComeFromAndGoToFiles() throws IOException {
        Path sheet = Files.writeString(home.resolve("my league.csv"), "name,score\nAnn,150\n");
        assertThat(chat("/import " + sheet, "y", "/export", "/export", "/import nowhere.csv"))
                .containsSubsequence(
                        "Imported 1 game",
                        "Saved " + home.resolve("games.csv"),
                        "games-2.csv",
                        "I could not read nowhere.csv");
        assertThat(home.resolve("standings.csv")).content().contains("Ann,1,150,150,150");
    }

    @Test
    void noInputCrashesIt() {
        Random random = new Random(1);
        List<String> pieces = List.of(
                "",
                " ",
                ":",
                "/",
                "Bo:",
                "1",
                "2",
                "99999999999",
                "/roll",
                "/bowl ",
                "/import ",
                "\u0000",
                "\u001b[2J",
                "\ud83d",
                "😀",
                "%s",
                "'",
                "y",
                "X");
        String out = chat(Stream.generate(() -> random.ints(random.nextInt(4), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(joining()))
                .filter(line -> !line.matches(".*\\b2\\s*"))
                .limit(500)
                .toArray(String[]::new));
        assertThat(out.lines().filter(line -> line.contains("> "))).hasSizeGreaterThan(490);
        assertThat(out).doesNotContain("went wrong", "\u001b");
    }

    @Test
    void diceHavePipsAndAKeptOneHasAnotherFrame() {
        assertThat(chat("/new yatzy", "/roll", "2"))
                .containsSubsequence("│ ●   ● │ │ ●   ● │", "┌───────┐ ╔═══════╗ ┌───────┐");
    }

    @Test
    void aButtonCanBeTypedWithoutItsEmoji() {
        assertThat(chat("/new pig 10", "roll", "hold 6")).contains("banked 6");
    }

    @Test
    void aColonInACommandWithoutItsSlashNamesNoSpeaker() {
        assertThat(chat("league Autumn", "team Accounts: Ann, Bo", "Top Gun: /bowl 187"))
                .contains("🎳 Accounts", "🎳 Top Gun")
                .doesNotContain("Accounts> ");
    }

    @Test
    void aBoxCanBeTypedWithoutItsPoints() {
        assertThat(chat("/new yatzy", "roll", "chance")).contains("scored 30 in Chance");
    }
}
