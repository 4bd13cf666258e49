package pipsandpins.league;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All the facts of one season. Bowlers are ids, and teams are known by their index.
 *
 * @param entering the averages that bowlers brought with them
 * @param size the places in every team, which the first sheet fixes
 */
public record Season(Terms terms, List<Team> teams, Map<String, Integer> entering, List<TeamSheet> sheets, int size) {
    public Season {
        teams = sheets.isEmpty()
                ? teams.stream()
                        .map(team -> Team.of(team.name(), team.roster()))
                        .toList()
                : List.copyOf(teams);
        entering = Map.copyOf(entering);
        sheets = sheets.stream()
                .sorted(Comparator.comparingInt(TeamSheet::week).thenComparingInt(TeamSheet::team))
                .toList();
        size = sheets.isEmpty()
                ? teams.stream().mapToInt(team -> team.roster().size()).max().orElse(0)
                : size;
    }

    public static Season of(Terms terms) {
        return new Season(terms, List.of(), Map.of(), List.of(), 0);
    }

    /** Whether the teams, their size and the games in a match are fixed. */
    public boolean begun() {
        return !sheets.isEmpty();
    }

    /** Whether every team has a sheet for the last week. */
    public boolean finished() {
        return begun()
                && sheets.stream()
                                .filter(sheet -> sheet.week() == terms.weeks())
                                .count()
                        == teams.size();
    }

    /** The highest week with a sheet, or 0. */
    public int latestWeek() {
        return sheets.isEmpty() ? 0 : sheets.get(sheets.size() - 1).week();
    }

    /** The week after a team's highest stored one. */
    public int nextWeek(int team) {
        return 1
                + sheets.stream()
                        .filter(sheet -> sheet.team() == team)
                        .mapToInt(TeamSheet::week)
                        .max()
                        .orElse(0);
    }

    public Optional<TeamSheet> sheet(int team, int week) {
        return sheets.stream()
                .filter(sheet -> sheet.team() == team && sheet.week() == week)
                .findFirst();
    }

    /** By the latest rosters. */
    public Optional<Integer> teamOf(String bowler) {
        return IntStream.range(0, teams.size())
                .boxed()
                .filter(team -> teams.get(team).roster().contains(bowler))
                .findFirst();
    }

    public Season with(Terms next) {
        return new Season(next, teams, entering, sheets, size);
    }

    /** Adds a team if the index is the next, or else gives it this roster from its next week on. */
    public Season withTeam(int team, String name, List<String> bowlers, Map<String, Integer> averages) {
        List<Team> next = new ArrayList<>(teams);
        if (team == teams.size()) {
            next.add(Team.of(name, bowlers));
        } else {
            next.set(team, teams.get(team).from(nextWeek(team), bowlers));
        }
        Map<String, Integer> all = new HashMap<>(entering);
        all.putAll(averages);
        return new Season(terms, next, all, sheets, size);
    }

    /** Only before the season has {@link #begun}. */
    public Season withoutTeam(int team) {
        return new Season(
                terms,
                IntStream.range(0, teams.size())
                        .filter(other -> other != team)
                        .mapToObj(teams::get)
                        .toList(),
                entering,
                sheets,
                size);
    }

    public Season with(TeamSheet sheet) {
        return new Season(
                terms,
                teams,
                entering,
                Stream.concat(otherSheets(sheet.team(), sheet.week()), Stream.of(sheet))
                        .toList(),
                size);
    }

    public Season withoutSheet(int team, int week) {
        return new Season(terms, teams, entering, otherSheets(team, week).toList(), size);
    }

    /** Whether these must be two people: both are on the rosters, or in one team in one week. */
    public boolean tellsApart(String one, String other) {
        return (teamOf(one).isPresent() && teamOf(other).isPresent())
                || sheets.stream()
                        .anyMatch(sheet -> Stream.concat(
                                        teams.get(sheet.team()).roster(sheet.week()).stream(),
                                        sheet.lines().stream().map(TeamSheet.Line::bowler))
                                .toList()
                                .containsAll(List.of(one, other)));
    }

    /** The same season with one bowler under another id. */
    public Season replacing(String old, String id) {
        UnaryOperator<String> ids = bowler -> bowler.equals(old) ? id : bowler;
        Map<String, Integer> averages = new HashMap<>(entering);
        Optional.ofNullable(averages.remove(old)).ifPresent(average -> averages.putIfAbsent(id, average));
        return new Season(
                terms,
                teams.stream().map(team -> team.with(ids)).toList(),
                averages,
                sheets.stream().map(sheet -> sheet.with(ids)).toList(),
                size);
    }

    private Stream<TeamSheet> otherSheets(int team, int week) {
        return sheets.stream().filter(sheet -> sheet.team() != team || sheet.week() != week);
    }
}
