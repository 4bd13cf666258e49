package pipsandpins.table.bot.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.coach.ReportCard;
import pipsandpins.coach.Yardstick;
import pipsandpins.dice.Secret;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.ButtonData;
import pipsandpins.feature.Puzzles;
import pipsandpins.text.Words;

/**
 * A game's form as the daily round: played alone, on dice that a day's secret fixes. Its sentences are {@code
 * <key>.daily.title}, {@code <key>.daily.aim} and {@code <key>.daily.rules}.
 */
public interface DailyGame {
    /** One player's round at one moment. A move that is not allowed throws a {@link Refusal}. */
    interface Round {
        /** All that is stored of it. It is empty before the first throw. */
        String moves();

        boolean finished();

        /** What each turn or box has brought, in an order that is the same for everyone. */
        List<Integer> parts();

        default int score() {
            return parts().stream().mapToInt(Integer::intValue).sum();
        }

        Board board(String player, ShownTable.Buttons buttons, Words words);

        /** After one of the game's {@link DailyGame#commands}. */
        Round typed(String command, Arguments arguments, Words words);

        /** The data is a button's from {@link #board}, with the day before the values that the game gave it. */
        Round pressed(ButtonData data, Words words);

        /** Empty unless the latest move can be taken back. */
        default Optional<Round> undone() {
            return Optional.empty();
        }

        ReportCard card();
    }

    /** A finished round's board has no buttons, and an empty {@code progress}. */
    record Board(Text progress, List<Block> blocks, List<List<Button>> buttons) {}

    /** The key of the table game that it is a form of. */
    String key();

    /** Whether a server that has not chosen gets this one. */
    default boolean usual() {
        return false;
    }

    Round after(Secret secret, String moves);

    /** The round that is best on average, on the same dice. */
    Round best(Secret secret);

    /** What sets this day apart, as far as anyone may know before they play. */
    default Text ofTheDay(Secret secret, Words words) {
        return Text.EMPTY;
    }

    /** The typed commands that are its moves. */
    List<String> commands();

    /** Whether {@code /hint} with these options would help with this day's round. */
    default boolean givenAwayBy(Arguments hint, Secret secret, Words words) {
        return false;
    }

    /** What follows from the secret, by the names that it has in the file of {@code /verify}. */
    Map<String, Object> proof(Secret secret);

    Yardstick yardstick();

    /** Present where its positions are not those of its game. */
    default Optional<Puzzles> ownPuzzles() {
        return Optional.empty();
    }
}
