package pipsandpins.sheet;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One bowler's scores for a team in one week, or in our own export one fact of the league's setup.
 *
 * @param line where it stands in its sheet; 0 for one that is being written
 * @param week -1 if the row has none
 * @param place whom a substitute bowled for, if the sheet says so
 * @param scores with 0 for a game that was not bowled
 * @param setup what the fact is about; empty for a bowler's scores
 */
public record TeamRow(
        int line,
        String team,
        int week,
        Optional<LocalDate> day,
        String bowler,
        boolean substitute,
        String place,
        List<Integer> scores,
        String setup,
        String value) {
    public static final int NO_WEEK = -1;

    /** The headings of our own list of matches, which is never read. */
    public static final List<String> MATCHES = List.of(
            "week",
            "date",
            "home",
            "away",
            "home points",
            "away points",
            "home scratch",
            "away scratch",
            "home total",
            "away total");

    static final List<String> SETUP = List.of("setup", "value");

    public static List<String> headings(int games) {
        return Stream.of(
                        Stream.of("team", "week", "date", "bowler", "for"),
                        IntStream.rangeClosed(1, games).mapToObj(game -> "game " + game),
                        SETUP.stream())
                .flatMap(titles -> titles)
                .toList();
    }

    public List<Object> cells(int games) {
        List<Object> cells = new ArrayList<>(
                List.of(team, week == NO_WEEK ? "" : week, day.isPresent() ? day.get() : "", bowler, place));
        IntStream.range(0, games)
                .forEach(game -> cells.add(game < scores.size() && scores.get(game) > 0 ? scores.get(game) : ""));
        cells.addAll(List.of(setup, value.matches("0|[1-9]\\d{0,3}") ? Integer.valueOf(value) : value));
        return cells;
    }

    public boolean bowled() {
        return scores.stream().anyMatch(score -> score > 0);
    }
}
