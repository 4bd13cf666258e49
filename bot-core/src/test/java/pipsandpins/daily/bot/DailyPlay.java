package pipsandpins.daily.bot;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import pipsandpins.Chat;
import pipsandpins.chat.Reply;
import pipsandpins.daily.DailyRound;
import pipsandpins.dice.Die;
import pipsandpins.dice.Secret;
import pipsandpins.store.Change;

/** Plays the daily round in a test's chat. */
public record DailyPlay(Chat chat) {
    /** Plays a whole round, holding from this stake. Gives the last answer. */
    public Reply round(String who, int holdAt) {
        Reply buttons = chat.say(who, "/daily");
        Reply last = buttons;
        for (DailyRound round = DailyRound.of(secret(), ""); !round.finished(); ) {
            boolean holding = round.stake() >= holdAt;
            last = chat.tap(who, buttons, holding ? "Hold" : "Roll");
            round = holding ? round.hold() : round.roll();
        }
        return last;
    }

    /** The first to be named scores the most that the dice allow, and the others nothing. */
    public void won(String winner, String... others) {
        Reply buttons = chat.say(winner, "/daily");
        for (List<Die> turn : DailyRound.allDice(secret())) {
            for (int thrown = 2; thrown < turn.size(); thrown += 2) {
                chat.tap(winner, buttons, "Roll");
            }
            chat.tap(winner, buttons, turn.size() > 2 ? "Hold" : "Roll");
        }
        Stream.of(others).forEach(other -> round(other, Integer.MAX_VALUE));
    }

    /** Today's dice are to be these. Gives the bot's score on them. */
    public int seed(long seed) {
        Secret secret = Secret.draw(new Random(seed));
        chat.database()
                .write(
                        Change.to(
                                DailyBook.PART,
                                book -> book.days()
                                        .begin(
                                                chat.server(),
                                                DailyDay.after(
                                                        Optional.empty(),
                                                        chat.clock.instant(),
                                                        ZoneOffset.UTC,
                                                        secret)))::applyTo);
        return DailyRound.par(secret).score();
    }

    Secret secret() {
        return today().secret();
    }

    DailyDay today() {
        return chat.database()
                .read(DailyBook.PART, book -> book.days().latest(chat.server()))
                .orElseThrow();
    }
}
