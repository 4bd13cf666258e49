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
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.SixBoxes;

/** Plays the daily round in a test's chat. */
public record DailyPlay(Chat chat) {
    private static final String DICE100 = "dice100";
    /** From the next day that is begun. */
    public void useDice100() {
        chat.database().write(store -> store.servers().set(chat.server(), "daily", DICE100));
    }

    /** Plays a whole round of Dice100, holding from this stake. Gives the last answer. */
    public Reply round(String who, int holdAt) {
        useDice100();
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
        useDice100();
        Reply buttons = chat.say(winner, "/daily");
        for (List<Die> turn : DailyRound.allDice(secret())) {
            for (int thrown = 2; thrown < turn.size(); thrown += 2) {
                chat.tap(winner, buttons, "Roll");
            }
            chat.tap(winner, buttons, turn.size() > 2 ? "Hold" : "Roll");
        }
        Stream.of(others).forEach(other -> round(other, Integer.MAX_VALUE));
    }

    /** Today is to be Dice100 on these dice. Gives the bot's score on them. */
    public int seed(long seed) {
        return DailyRound.par(seed(DICE100, seed)).score();
    }

    Secret seed(String game, long seed) {
        Secret secret = Secret.draw(new Random(seed));
        DailyDay day = DailyDay.after(Optional.empty(), chat.clock.instant(), ZoneOffset.UTC, game, secret);
        chat.database().write(Change.to(DailyBook.PART, book -> book.days().begin(chat.server(), day))::applyTo);
        return secret;
    }

    /** Plays six boxes by typed moves, each filled with its first throw in the sheet's order. Gives the last answer. */
    Reply firstThrows(String who) {
        Reply last = chat.say(who, "/daily");
        for (Box box : SixBoxes.start(secret()).sheet().boxes()) {
            chat.say(who, "/roll");
            last = chat.say(who, "/score " + Words.key(box));
        }
        return last;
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
