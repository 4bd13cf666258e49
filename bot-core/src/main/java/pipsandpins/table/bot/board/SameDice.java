package pipsandpins.table.bot.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pipsandpins.chat.Text;
import pipsandpins.dice.bot.Faces;
import pipsandpins.table.Together;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.AllAtOnce;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;

/** The turn in which players made the most different use of the same dice. */
final class SameDice {
    /** A smaller difference would be shown as 0.0. */
    private static final double WORTH_TELLING = 0.05;

    private record Played(int seat, Turn turn, double cost) {}

    private record Contrast(int round, Played best, Played worst) {
        double gap() {
            return worst.cost() - best.cost();
        }
    }

    private SameDice() {}

    /** Empty for a game of turns, and where everyone played equally well. */
    static Text line(ShownTable shown, TableGame<?> game, GameView view) {
        return shown.table()
                .together()
                .flatMap(together -> widest(together, game.allAtOnce().orElseThrow()))
                .map(found -> shown.words()
                        .text(
                                "together.contrast",
                                found.round(),
                                Faces.digits(found.best().turn().hands().get(0)),
                                shown.names().full(found.best().seat()),
                                view.brief(found.best().turn()),
                                shown.names().full(found.worst().seat()),
                                view.brief(found.worst().turn()),
                                found.gap()))
                .orElse(Text.EMPTY);
    }

    private static Optional<Contrast> widest(Together together, AllAtOnce<?> rules) {
        Map<Integer, List<Played>> byRound = new TreeMap<>();
        for (int seat : together.scores().playing()) {
            List<Turn> turns = together.ownGames().get(seat).turns();
            List<Double> costs = rules.costs(turns);
            for (int turn = 0; turn < turns.size(); turn++) {
                byRound.computeIfAbsent(turn + 1, round -> new ArrayList<>())
                        .add(new Played(seat, turns.get(turn), costs.get(turn)));
            }
        }
        Comparator<Played> byCost = Comparator.comparingDouble(Played::cost);
        return byRound.entrySet().stream()
                .map(round -> new Contrast(
                        round.getKey(),
                        Collections.min(round.getValue(), byCost),
                        Collections.max(round.getValue(), byCost)))
                .filter(contrast -> contrast.gap() >= WORTH_TELLING)
                .max(Comparator.comparingDouble(Contrast::gap));
    }
}
