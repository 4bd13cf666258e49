package pipsandpins.yatzy.bot;

import java.util.List;
import pipsandpins.table.Scoreboard;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.AllAtOnce;
import pipsandpins.yatzy.TurnCosts;
import pipsandpins.yatzy.Yatzy;
import pipsandpins.yatzy.YatzyRules;

/** Yatzy where everyone fills their own sheet at their own speed. */
record YatzyAtOnce(YatzyRules rules) implements AllAtOnce<Yatzy> {
    @Override
    public int turns() {
        return rules.boxes().size();
    }

    @Override
    public int throwsATurn() {
        return Yatzy.THROWS;
    }

    @Override
    public Yatzy sideBySide(Scoreboard scores, List<Yatzy> ownGames) {
        return Yatzy.sideBySide(scores, ownGames);
    }

    @Override
    public List<Double> costs(List<Turn> turns) {
        return TurnCosts.of(rules, turns);
    }
}
