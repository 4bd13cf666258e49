package pipsandpins.league;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * What one team bowled in one week. With no lines it is a forfeit.
 *
 * @param team its index in the season
 * @param day when the games count as bowled, outside the league
 */
public record TeamSheet(int team, int week, LocalDate day, List<Line> lines) {
    /** One bowler's scratch scores in one of the team's places, with 0 for a missed game. */
    public record Line(String bowler, int place, List<Integer> scores) {
        public List<Integer> bowled() {
            return scores.stream().filter(score -> score > 0).toList();
        }

        public int pins() {
            return scores.stream().mapToInt(Integer::intValue).sum();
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
    }

    Optional<Line> bowling(int place, int game) {
        return lines.stream()
                .filter(line -> line.place() == place && line.scores().get(game) > 0)
                .findFirst();
    }

    TeamSheet with(UnaryOperator<String> ids) {
        return new TeamSheet(
                team,
                week,
                day,
                lines.stream()
                        .map(line -> new Line(ids.apply(line.bowler()), line.place(), line.scores()))
                        .toList());
    }
}
