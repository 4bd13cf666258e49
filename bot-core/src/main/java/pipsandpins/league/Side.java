package pipsandpins.league;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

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
        /** Otherwise the game is forfeited. */
        public boolean legal() {
            return count(Kind.BOWLED) > 0 && 2 * (count(Kind.BOWLED) + count(Kind.VACANT)) > places.size();
        }

        public int scratch() {
            return legal() ? sum(Place::score) : 0;
        }

        public int withHandicap() {
            return legal() ? sum(Place::score) + sum(Place::handicap) : 0;
        }

        public int target() {
            return sum(place -> place.average() - LEEWAY);
        }

        private long count(Kind kind) {
            return places.stream().filter(place -> place.kind() == kind).count();
        }

        private int sum(ToIntFunction<Place> figure) {
            return places.stream().mapToInt(figure).sum();
        }
    }

    static Side of(Season season, Averages averages, TeamSheet sheet) {
        return new Side(
                sheet,
                IntStream.range(0, season.terms().games())
                        .mapToObj(game -> new Game(IntStream.range(0, season.size())
                                .mapToObj(place -> place(season, averages, sheet, place, game))
                                .toList()))
                        .toList());
    }

    public int sum(ToIntFunction<Game> figure) {
        return games.stream().mapToInt(figure).sum();
    }

    private static Place place(Season season, Averages averages, TeamSheet sheet, int place, int game) {
        Terms terms = season.terms();
        List<String> roster = season.teams().get(sheet.team()).roster(sheet.week());
        Optional<TeamSheet.Line> line = sheet.bowling(place, game);
        String bowler = line.map(TeamSheet.Line::bowler).orElse(place < roster.size() ? roster.get(place) : "");
        Optional<Integer> known = averages.in(bowler, sheet.week());
        int average = known.orElse(terms.vacancy());
        int handicap = terms.handicap().forAverage(average);
        if (line.isPresent()) {
            return new Place(Kind.BOWLED, bowler, average, line.get().scores().get(game), handicap);
        }
        return known.isPresent()
                ? new Place(Kind.BLIND, bowler, average, Math.max(0, average - terms.blind()), handicap)
                : new Place(bowler.isEmpty() ? Kind.VACANT : Kind.UNRATED, bowler, average, terms.vacancy(), handicap);
    }
}
