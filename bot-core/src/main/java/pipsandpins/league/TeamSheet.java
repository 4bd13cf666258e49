package pipsandpins.league;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What one team bowled in one week. With no lines, and none awaited, it is a forfeit.
 *
 * @param team its index in the season
 * @param day when the games count as bowled, outside the league; empty if they came in a file without dates
 * @param lineup who held the places, where the roster has reserves; otherwise empty
 * @param awaited the members who have yet to be named or marked absent, while it comes in parts
 */
public record TeamSheet(
        int team, int week, Optional<LocalDate> day, List<Line> lines, List<String> lineup, List<String> awaited) {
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
        awaited = List.copyOf(awaited);
    }

    public TeamSheet(int team, int week, LocalDate day, List<Line> lines) {
        this(team, week, Optional.of(day), lines, List.of(), List.of());
    }

    public TeamWeek teamWeek() {
        return new TeamWeek(team, week);
    }

    public boolean inParts() {
        return !awaited.isEmpty();
    }

    /** As a sheet that has come in parts: its places go in roster order, whoever sent first. */
    public TeamSheet awaiting(List<String> members) {
        return new TeamSheet(
                team,
                week,
                day,
                lines.stream().sorted(Comparator.comparingInt(Line::place)).toList(),
                lineup,
                members);
    }

    /** Each bowler's scores on one line, also if they have bowled in two places. */
    public Map<String, Line> byBowler() {
        Map<String, Line> all = new LinkedHashMap<>();
        lines.forEach(line -> all.merge(
                line.bowler(),
                line,
                (first, second) -> new Line(
                        first.bowler(),
                        first.place(),
                        IntStream.range(0, first.scores().size())
                                .mapToObj(game -> first.scores().get(game)
                                        + second.scores().get(game))
                                .toList())));
        return all;
    }

    /** Whether both have the same games on the same day, in whatever places. */
    public boolean sameGames(TeamSheet other) {
        return day.equals(other.day) && scores().equals(other.scores());
    }

    private Map<String, List<Integer>> scores() {
        return byBowler().values().stream().collect(Collectors.toMap(Line::bowler, Line::scores));
    }

    TeamSheet with(UnaryOperator<String> ids) {
        return new TeamSheet(
                team,
                week,
                day,
                lines.stream()
                        .map(line -> new Line(ids.apply(line.bowler()), line.place(), line.scores()))
                        .toList(),
                lineup.stream().map(ids).toList(),
                awaited.stream().map(ids).toList());
    }
}
