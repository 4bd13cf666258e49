package pipsandpins.bowling.bot;

import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** A stored result that the caller may correct or remove. */
record Recorded(Call call, BowlingBook.Row row) {
    /** Refuses unless the caller may change it. */
    static Recorded toChange(Call call, long id) {
        return toChange(
                call,
                call.read(BowlingBook.PART, book -> book.withId(call.server(), id))
                        .orElseThrow(() -> new Refusal("bowl.already-undone")));
    }

    private static Recorded toChange(Call call, BowlingBook.Row row) {
        requireRight(call, row.bowled().player());
        if (row.inMatch()) {
            throw new Refusal("games.in-match");
        }
        return new Recorded(call, row);
    }

    /** The same for the game with this number in the bowler's {@code /games}. */
    static Recorded listedAs(Call call, User bowler, int number) {
        return call.read(BowlingBook.PART, book -> book.latest(call.server(), bowler.id(), number - 1, 1)).stream()
                .findFirst()
                .map(row -> toChange(call, row))
                .orElseThrow(() -> new Refusal("games.no-number", Names.quote(bowler.name()), number));
    }

    static void requireRight(Call call, String bowler) {
        if (!call.caller().map(User::id).equals(Optional.of(bowler)) && !call.admin()) {
            throw new Refusal("remove.not-yours");
        }
    }

    Bowled game() {
        return row.bowled();
    }

    int number() {
        return 1 + call.read(BowlingBook.PART, book -> book.newerThan(call.server(), row));
    }

    String bowler() {
        return Names.quote(call.read(Store::players, players -> players.name(call.server(), game().player())));
    }

    String describe() {
        return describe(game(), call.words());
    }

    static String describe(Bowled bowled, Words words) {
        String what =
                bowled.summary() ? words.plain("remove.summary", bowled.games(), bowled.pins()) : "" + bowled.pins();
        String format = bowled.format() == Format.TRADITIONAL
                ? ""
                : " · " + words.plain("format." + Words.key(bowled.format()));
        return (bowled.day() == null ? what : what + " · " + bowled.day()) + format;
    }

    /** Saves the change, and says what it was. A new total without balls drops the old balls, which no longer add up. */
    Text correct(Optional<Score> score, Optional<LocalDate> day) {
        if (game().summary()) {
            throw new Refusal("games.summary");
        }
        Score kept = new Score(game().pins(), game().card());
        Bowled corrected = Bowled.game(
                game().player(),
                day.orElse(game().day()),
                game().night(),
                game().format(),
                score.filter(given -> !given.equals(Score.of(kept.total()))).orElse(kept));
        boolean scoreOnly = Objects.equals(corrected.day(), game().day());
        Text done = call.words()
                .text(
                        "games.corrected",
                        bowler(),
                        scoreOnly ? "" + game().pins() : describe(),
                        scoreOnly ? "" + corrected.pins() : describe(corrected, call.words()));
        call.save(Change.to(BowlingBook.PART, book -> book.correct(row.id(), corrected)));
        return done;
    }
}
