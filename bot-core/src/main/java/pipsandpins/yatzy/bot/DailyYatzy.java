package pipsandpins.yatzy.bot;

import java.util.List;
import java.util.Map;
import pipsandpins.chat.Text;
import pipsandpins.coach.Yardstick;
import pipsandpins.dice.Secret;
import pipsandpins.dice100.Round;
import pipsandpins.engine.Arguments;
import pipsandpins.table.Level;
import pipsandpins.table.OwnTables;
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.SixBoxes;
import pipsandpins.yatzy.Yatzy;

/** Six boxes as the daily round. */
record DailyYatzy(YatzyGame game) implements DailyGame {
    @Override
    public String key() {
        return game.key();
    }

    @Override
    public boolean usual() {
        return true;
    }

    @Override
    public Round after(Secret secret, String moves) {
        return SixBoxRound.after(game, secret, moves);
    }

    @Override
    public Round best(Secret secret) {
        return SixBoxRound.byComputer(game, secret, Level.PERFECT);
    }

    @Override
    public Text ofTheDay(Secret secret, Words words) {
        return words.text(
                "yatzy.daily.boxes",
                Wording.labels(SixBoxes.start(secret).sheet().open(), words));
    }

    @Override
    public List<String> commands() {
        return List.of("roll", "hold", "keep", "score");
    }

    @Override
    public boolean givenAwayBy(Arguments hint, Secret secret, Words words) {
        return hint.text("open")
                .map(typed -> Wording.boxes(typed, words))
                .filter(open -> !open.isEmpty() && boxes(secret).containsAll(open))
                .isPresent();
    }

    @Override
    public Map<String, Object> proof(Secret secret) {
        return Map.of(
                "boxes",
                boxes(secret).stream().map(Words::key).toList(),
                "turns",
                OwnTables.faces(secret, SixBoxes.TURNS, Yatzy.THROWS, Yatzy.DICE));
    }

    /** The mean cost of a choice by the normal and the easy computer, over seeded days. A test checks them. */
    @Override
    public Yardstick yardstick() {
        return new Yardstick(0.10, 0.33);
    }

    private static List<Box> boxes(Secret secret) {
        return SixBoxes.start(secret).sheet().boxes();
    }
}
