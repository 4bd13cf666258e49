package pipsandpins.league;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** One team's part of a match, game by game. */
public record Side(TeamSheet sheet, List<Game> games) {
    /** How far under its averages a team may be and still earn a point with nobody to beat. */
    private static final int LEEWAY = 10;

    public enum Kind {
        BOWLED,
        /** The holder is absent, and has an average. */
        BLIND,
        /** The holder is absent, and has none. */
        UNRATED,
        VACANT
    }

    /** One place in one game. A vacant one has no bowler. */
    public record Place(Kind kind, String bowler, int average, int score, int handicap) {}

    public record Game(List<Place> places) {
        // Loops and not streams, since the largest season asks these a million times.

        /** Whether someone bowled, and bowled and vacant places are more than half. If not, the game is forfeited. */
        public boolean legal() {
            int bowled = 0;
            int vacant = 0;
            for (Place place : places) {
                bowled += place.kind() == Kind.BOWLED ? 1 : 0;
                vacant += place.kind() == Kind.VACANT ? 1 : 0;
            }
            return bowled > 0 && 2 * (bowled + vacant) > places.size();
        }

        public int scratch() {
            return legal() ? sum(Place::score) : 0;
        }

        public int withHandicap() {
            return legal() ? sum(place -> place.score() + place.handicap()) : 0;
        }

        public int target() {
            return sum(place -> place.average() - LEEWAY);
        }

        private int sum(ToIntFunction<Place> figure) {
            int sum = 0;
            for (Place place : places) {
                sum += figure.applyAsInt(place);
            }
            return sum;
        }
    }

    static Side of(Season season, Averages averages, TeamSheet sheet) {
        Terms terms = season.terms();
        List<String> holders = season.holders(sheet);
        Place[] notBowled = new Place[season.size()];
        Arrays.setAll(
                notBowled,
                place -> notBowled(terms, place < holders.size() ? holders.get(place) : "", averages, sheet.week()));
        Place[][] games = new Place[terms.games()][];
        Arrays.setAll(games, game -> notBowled.clone());
        for (TeamSheet.Line line : sheet.lines()) {
            int average = averages.in(line.bowler(), sheet.week()).orElseThrow();
            int handicap = terms.handicap().forAverage(average);
            for (int game = 0; game < games.length; game++) {
                int score = line.scores().get(game);
                if (score > 0) {
                    games[game][line.place()] = new Place(Kind.BOWLED, line.bowler(), average, score, handicap);
                }
            }
        }
        return new Side(
                sheet, Stream.of(games).map(places -> new Game(List.of(places))).toList());
    }

    public int sum(ToIntFunction<Game> figure) {
        return games.stream().mapToInt(figure).sum();
    }

    private static Place notBowled(Terms terms, String holder, Averages averages, int week) {
        Optional<Integer> known = averages.in(holder, week);
        int average = known.orElse(terms.vacancy());
        int handicap = terms.handicap().forAverage(average);
        return known.isPresent()
                ? new Place(Kind.BLIND, holder, average, Math.max(0, average - terms.blind()), handicap)
                : new Place(holder.isEmpty() ? Kind.VACANT : Kind.UNRATED, holder, average, terms.vacancy(), handicap);
    }
}
