package pipsandpins.league.bot.files;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Season;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.sheet.LeagueFile;
import pipsandpins.sheet.TeamRow;
import pipsandpins.text.Names;

/** Makes a league's teams from a spreadsheet's rows, in the order of their numbers or else of their first appearance. */
final class TeamsFromRows {
    private TeamsFromRows() {}

    /** Someone who bowled for several teams belongs to the one that lists them, or else that they have most rows for. */
    static Season into(Season empty, LeagueFile file, UnaryOperator<String> ids) {
        List<TeamRow> rows = file.rows();
        List<LeagueFile.Member> listed =
                file.members().stream().filter(LeagueFile.Member::listed).toList();
        Map<String, String> byTeam = new LinkedHashMap<>();
        Stream.of(
                        file.members().stream()
                                .filter(member -> member.teamNumber() > 0)
                                .sorted(Comparator.comparingInt(LeagueFile.Member::teamNumber))
                                .map(LeagueFile.Member::team),
                        listed.stream().map(LeagueFile.Member::team),
                        rows.stream().map(TeamRow::team))
                .flatMap(names -> names)
                .forEach(name -> byTeam.putIfAbsent(Names.key(name), name));
        if (byTeam.size() > OpenSeason.MOST_TEAMS) {
            throw new Refusal("team.too-many", OpenSeason.MOST_TEAMS);
        }
        Map<String, Map<String, Integer>> appearances = new LinkedHashMap<>();
        listed.forEach(
                member -> appearances.putIfAbsent(ids.apply(member.bowler()), Map.of(Names.key(member.team()), 1)));
        Set<String> settled = Set.copyOf(appearances.keySet());
        Set<String> listedTeams =
                listed.stream().map(member -> Names.key(member.team())).collect(Collectors.toSet());
        for (TeamRow row : rows) {
            String holder = row.substitute() || !row.place().isEmpty() ? row.place() : row.bowler();
            if (!holder.isEmpty()
                    && !SeasonImport.vacant(holder)
                    && !settled.contains(ids.apply(holder))
                    && !listedTeams.contains(Names.key(row.team()))) {
                appearances
                        .computeIfAbsent(ids.apply(holder), first -> new LinkedHashMap<>())
                        .merge(Names.key(row.team()), 1, Integer::sum);
            }
        }
        Season season = empty;
        for (Map.Entry<String, String> team : byTeam.entrySet()) {
            List<String> roster = appearances.entrySet().stream()
                    .filter(bowler -> Collections.max(bowler.getValue().entrySet(), Map.Entry.comparingByValue())
                            .getKey()
                            .equals(team.getKey()))
                    .map(Map.Entry::getKey)
                    .toList();
            if (roster.size() > OpenSeason.LONGEST_ROSTER) {
                throw new Refusal("team.size", OpenSeason.LONGEST_ROSTER, roster.size());
            }
            season = season.withTeam(season.teams().size(), team.getValue(), roster, Map.of());
        }
        return season;
    }

    /** Before the first match, a lineup that nobody has given is that of the fullest game. */
    static Season withLineupOf(Season season, List<TeamRow> rows, boolean newTeams) {
        boolean open = season.terms().lineup() == 0
                && !season.begun()
                && (newTeams || season.possibleLineups().size() > 1);
        int size = open && fullestGame(rows) > 0 ? fullestGame(rows) : season.size();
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
