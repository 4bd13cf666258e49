package pipsandpins.bowling.bot.records;

import java.util.List;
import java.util.Optional;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.Figures;
import pipsandpins.bowling.GameKind;
import pipsandpins.bowling.Handicap;
import pipsandpins.engine.Settings;
import pipsandpins.feature.Ranking;

/**
 * One bowler's results added up: all of them, and league and other games apart.
 *
 * @param lastDay of their latest result, as it is stored
 */
public record BowlerTotals(String lastDay, Figures all, Figures league, Figures other) {
    static BowlerTotals none(Handicap handicap, int minimumGames) {
        Figures none = Figures.none(handicap, minimumGames);
        return new BowlerTotals("", none, none, none);
    }

    static BowlerTotals none(Settings settings) {
        return none(BowlingSettings.handicap(settings), Ranking.minimumGames(settings));
    }

    public Career career() {
        return all.career();
    }

    Figures of(GameKind kind) {
        return switch (kind) {
            case ALL -> all;
            case LEAGUE -> league;
            case OTHER -> other;
        };
    }

    /** Empty unless each game is dated and comes last, since series and handicaps depend on the order. */
    Optional<BowlerTotals> plus(List<Bowled> games) {
        BowlerTotals totals = this;
        for (Bowled game : games) {
            if (game.day() == null
                    || day(game).compareTo(totals.lastDay) < (totals.career().isTonight(game) ? 0 : 1)) {
                return Optional.empty();
            }
            totals = totals.plus(game);
        }
        return Optional.of(totals);
    }

    BowlerTotals plus(Bowled game) {
        Optional<Card> card = game.card();
        return new BowlerTotals(
                day(game),
                all.plus(game, card),
                game.league() ? league.plus(game, card) : league,
                game.league() ? other : other.plus(game, card));
    }

    private static String day(Bowled game) {
        return BowlingBook.storedDay(game.day());
    }
}
