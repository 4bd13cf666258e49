package pipsandpins.league.bot;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Season;
import pipsandpins.sheet.TeamRow;
import pipsandpins.text.Names;

/** Makes a league's teams from a spreadsheet's rows, in the order in which they first appear. */
final class TeamsFromRows {
    private TeamsFromRows() {}

    /** Someone who bowled for several teams belongs to the one that they have most rows for. */
    static Season into(Season empty, List<TeamRow> rows, UnaryOperator<String> ids) {
        Map<String, List<TeamRow>> byTeam = rows.stream()
                .collect(Collectors.groupingBy(row -> Names.key(row.team()), LinkedHashMap::new, Collectors.toList()));
        if (byTeam.size() > OpenSeason.MOST_TEAMS) {
            throw new Refusal("team.too-many", OpenSeason.MOST_TEAMS);
        }
        Map<String, Map<String, Integer>> appearances = new LinkedHashMap<>();
        for (TeamRow row : rows) {
            String holder = row.substitute() || !row.place().isEmpty() ? row.place() : row.bowler();
            if (!holder.isEmpty() && !SeasonImport.vacant(holder)) {
                appearances
                        .computeIfAbsent(ids.apply(holder), first -> new LinkedHashMap<>())
                        .merge(Names.key(row.team()), 1, Integer::sum);
            }
        }
        Season season = empty;
        for (Map.Entry<String, List<TeamRow>> team : byTeam.entrySet()) {
            List<String> roster = appearances.entrySet().stream()
                    .filter(bowler -> Collections.max(bowler.getValue().entrySet(), Map.Entry.comparingByValue())
                            .getKey()
                            .equals(team.getKey()))
                    .map(Map.Entry::getKey)
                    .toList();
            if (roster.size() > OpenSeason.LONGEST_ROSTER) {
                throw new Refusal("team.size", OpenSeason.LONGEST_ROSTER, roster.size());
            }
            season = season.withTeam(
                    season.teams().size(), team.getValue().get(0).team(), roster, Map.of());
        }
        int size = empty.terms().lineup() > 0 ? empty.terms().lineup() : fullestGame(rows);
        if (size > OpenSeason.MOST_PLACES) {
            throw new Refusal("team.size", OpenSeason.MOST_PLACES, size);
        }
        return size == season.size() ? season : season.with(season.terms().withLineup(size));
    }

    private static int fullestGame(List<TeamRow> rows) {
        Map<List<Object>, Integer> bowlers = new HashMap<>();
        rows.forEach(row -> IntStream.range(0, row.scores().size())
                .filter(game -> row.scores().get(game) > 0)
                .forEach(game -> bowlers.merge(List.of(Names.key(row.team()), row.week(), game), 1, Integer::sum)));
        return bowlers.values().stream().max(Integer::compare).orElse(0);
    }
}
