package pipsandpins.league;

import java.time.LocalDate;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * What one team bowled in one week. With no lines it is a forfeit.
 *
 * @param team its index in the season
 * @param day when the games count as bowled, outside the league
 * @param lineup who held the places, where the roster has reserves; otherwise empty
 */
public record TeamSheet(int team, int week, LocalDate day, List<Line> lines, List<String> lineup) {
    /** One bowler's scratch scores in one of the team's places, with 0 for a missed game. */
    public record Line(String bowler, int place, List<Integer> scores) {
        public Line {
            scores = List.copyOf(scores);
        }

        public List<Integer> bowled() {
            return scores.stream().filter(score -> score > 0).toList();
        }

        public int pins() {
            int pins = 0;
            for (int score : scores) {
                pins += score;
            }
            return pins;
        }

        public int games() {
            int games = 0;
            for (int score : scores) {
                games += Integer.signum(score);
            }
            return games;
        }

        /** Whether both have a score for one place in one game. */
        public boolean clashesWith(Line other) {
            return place == other.place
                    && IntStream.range(0, scores.size())
                            .anyMatch(game -> scores.get(game) > 0 && other.scores.get(game) > 0);
        }
    }

    public TeamSheet {
        lines = lines.stream().filter(line -> line.pins() > 0).toList();
        lineup = List.copyOf(lineup);
    }

    public TeamSheet(int team, int week, LocalDate day, List<Line> lines) {
        this(team, week, day, lines, List.of());
    }

    public TeamWeek teamWeek() {
        return new TeamWeek(team, week);
    }

    TeamSheet with(UnaryOperator<String> ids) {
        return new TeamSheet(
                team,
                week,
                day,
                lines.stream()
                        .map(line -> new Line(ids.apply(line.bowler()), line.place(), line.scores()))
                        .toList(),
                lineup.stream().map(ids).toList());
    }
}
