package pipsandpins.league;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One team's part of a match, game by game.
 *
 * @param duels how many its places form, in their order; 0 if there are no points for duels
 */
public record Side(TeamSheet sheet, List<Game> games, int duels) {
    /** How far under its averages a team may be and still earn a point with nobody to beat. */
    private static final int LEEWAY = 10;

    public enum Kind {
        BOWLED,
        /** The holder is absent, and has an average. */
        BLIND,
        /** The holder is absent, and has none. */
        UNRATED,
        VACANT,
        /** Not bowled in a Swedish match, where that scores 0 and forfeits nothing. */
        MISSED
    }

    /** One place in one game. A vacant one has no bowler. */
    public record Place(Kind kind, String bowler, int average, int score, int handicap) {}

    /** A game that is not legal is forfeited. */
    public record Game(List<Place> places, boolean legal) {
        // Loops and not streams, since the largest season has 19,200 games.

        static Game of(List<Place> places, Points stakes) {
            int bowled = 0;
            int vacant = 0;
            for (Place place : places) {
                bowled += place.kind() == Kind.BOWLED ? 1 : 0;
                vacant += place.kind() == Kind.VACANT ? 1 : 0;
            }
            return new Game(places, stakes.swedish() || legalLineup(bowled, vacant, places.size()));
        }

        public int scratch() {
            return effort(places).scratch();
        }

        public int withHandicap() {
            return effort(places).withHandicap();
        }

        public int target() {
            return effort(places).target();
        }

        private Effort effort(List<Place> some) {
            boolean present = false;
            int scratch = 0;
            int handicap = 0;
            int target = 0;
            for (Place place : some) {
                present |= place.kind() == Kind.BOWLED || place.kind() == Kind.MISSED;
                scratch += place.score();
                handicap += place.handicap();
                target += place.average() - LEEWAY;
            }
            return legal ? new Effort(present, scratch, scratch + handicap, target) : new Effort(false, 0, 0, target);
        }
    }

    /** Someone must bowl, and bowled and vacant places must be more than half. */
    public static boolean legalLineup(int bowled, int vacant, int size) {
        return bowled > 0 && 2 * (bowled + vacant) > size;
    }

    static Side of(Season season, Averages averages, TeamSheet sheet) {
        Terms terms = season.terms();
        List<String> holders = season.holders(sheet);
        List<Integer> order = Stream.concat(
                        sheet.lines().stream()
                                .map(TeamSheet.Line::place)
                                .filter(place -> terms.points().duels()),
                        IntStream.range(0, season.size()).boxed())
                .distinct()
                .toList();
        Place[] notBowled = order.stream()
                .map(place ->
                        notBowled(terms, place < holders.size() ? holders.get(place) : "", averages, sheet.week()))
                .toArray(Place[]::new);
        Place[][] games = new Place[terms.games()][];
        Arrays.setAll(games, game -> notBowled.clone());
        for (TeamSheet.Line line : sheet.lines()) {
            int average = averages.in(line.bowler(), sheet.week()).orElseThrow();
            int handicap = terms.handicap().forAverage(average);
            int place = order.indexOf(line.place());
            for (int game = 0; game < games.length; game++) {
                int score = line.scores().get(game);
                if (score > 0) {
                    games[game][place] = new Place(Kind.BOWLED, line.bowler(), average, score, handicap);
                }
            }
        }
        Points stakes = terms.points();
        return new Side(
                sheet,
                Stream.of(games).map(places -> Game.of(List.of(places), stakes)).toList(),
                stakes.swedish() ? Points.SWEDISH_DUELS : stakes.duels() ? season.size() : 0);
    }

    public int sum(ToIntFunction<Game> figure) {
        return games.stream().mapToInt(figure).sum();
    }

    /** The one or two places of a duel in a game, or all of them for {@link Contest#TEAM}. */
    public List<Place> places(int game, int duel) {
        List<Place> all = games.get(game).places();
        return duel == Contest.TEAM ? all : all.subList(duel * all.size() / duels, (duel + 1) * all.size() / duels);
    }

    Effort effort(int game, int duel) {
        return game == Contest.SERIES
                ? IntStream.range(0, games.size())
                        .mapToObj(each -> effort(each, duel))
                        .reduce(Effort.NONE, Effort::plus)
                : games.get(game).effort(places(game, duel));
    }

    private static Place notBowled(Terms terms, String holder, Averages averages, int week) {
        if (terms.points().swedish()) {
            return new Place(Kind.MISSED, holder, 0, 0, 0);
        }
        Optional<Integer> known = averages.in(holder, week);
        int average = known.orElse(terms.vacancy());
        int handicap = terms.handicap().forAverage(average);
        return known.isPresent()
                ? new Place(Kind.BLIND, holder, average, Math.max(0, average - terms.blind()), handicap)
                : new Place(holder.isEmpty() ? Kind.VACANT : Kind.UNRATED, holder, average, terms.vacancy(), handicap);
    }
}
