package pipsandpins.commands.table;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Option;
import pipsandpins.dice100.Game;
import pipsandpins.dice100.Rules;
import pipsandpins.engine.Refusal;
import pipsandpins.table.Play;
import pipsandpins.text.Words;
import pipsandpins.twos.Twos;

/** The games on offer: each one's standard rules, and which of them can be changed. */
public enum GameKind {
    DICE100(5, 100, 1, 6, (dice, goal) -> Game.start(new Rules(dice, goal, false), 1)),
    PIG(1, 100, 1, 1, (dice, goal) -> Game.start(new Rules(dice, goal, false), 1)),
    PICK(5, 100, 2, 6, (dice, goal) -> Game.start(new Rules(dice, goal, true), 1)),
    TWOS(Twos.DICE, Twos.STANDARD_GOAL, Twos.DICE, Twos.DICE, (dice, goal) -> Twos.start(goal, 1));

    /** Stands beside the dice games wherever a command takes a game. */
    public static final String BOWLING = "bowling";

    private static final Map<String, String> SYNONYMS =
            Map.of("dice", "dice100", "twos&fives", "twos", "twosandfives", "twos");

    @com.google.errorprone.annotations.Immutable
    private interface Setup {
        Play rules(int dice, int goal);
    }

    private final int standardDice;
    private final int standardGoal;
    private final int fewestDice;
    private final int mostDice;
    private final Setup setup;

    GameKind(int standardDice, int standardGoal, int fewestDice, int mostDice, Setup setup) {
        this.standardDice = standardDice;
        this.standardGoal = standardGoal;
        this.fewestDice = fewestDice;
        this.mostDice = mostDice;
        this.setup = setup;
    }

    public static GameKind named(String key) {
        return valueOf(key.toUpperCase(Locale.ROOT));
    }

    /** An option named "game" that takes every dice game, and bowling too if asked. */
    public static Option option(boolean bowling) {
        return Option.choice(
                "game",
                Stream.concat(Stream.of(values()).map(GameKind::key), bowling ? Stream.of(BOWLING) : Stream.empty())
                        .toList(),
                SYNONYMS);
    }

    public String key() {
        return Words.key(this);
    }

    public String title(Words words) {
        return words.plain("game." + key());
    }

    public Play standard() {
        return setup.rules(standardDice, standardGoal);
    }

    boolean standard(Play play) {
        return play.dice() == standardDice && play.goal() == standardGoal;
    }

    Play rules(Optional<Integer> dice, Optional<Integer> goal, Words words) {
        int count = dice.orElse(standardDice);
        if (count < fewestDice || count > mostDice) {
            throw new Refusal(
                    fewestDice == mostDice ? "table.dice-fixed" : "table.dice-range",
                    title(words),
                    fewestDice,
                    mostDice);
        }
        return setup.rules(count, goal.orElse(standardGoal));
    }
}
