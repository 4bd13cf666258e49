package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.util.List;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Match;
import pipsandpins.text.Words;

/** One week's pairings, with the results that are in. */
record WeekView(OpenSeason league, int week) {
    /** Stands for the result of a match that should have been bowled. */
    static final String OUTSTANDING = "…";

    /** Such as "Week 6 · 2027-02-16 · position round". */
    String title() {
        Words words = league.words;
        return words.plain("schedule.week", week)
                + league.terms().day(week).map(day -> " · " + day).orElse("")
                + (week == league.terms().position()
                        ? " · "
                                + words.plain(
                                        league.results().provisional(week)
                                                ? "schedule.provisional"
                                                : "schedule.position")
                        : "");
    }

    /** Those that lack a sheet, although this week or a later one has some. */
    List<Match> outstanding() {
        return week > league.season().latestWeek()
                ? List.of()
                : league.results().matches(week).stream()
                        .filter(match -> !match.counts())
                        .toList();
    }

    /** The week's pairings, with their points if {@code withResults}. */
    TextTable table(List<String> teamNames, boolean withResults) {
        TextTable.Builder table = TextTable.aligned("<><");
        boolean due = withResults && week <= league.season().latestWeek();
        for (Match match : league.results().matches(week)) {
            table.row(List.of(
                    teamNames.get(match.teams().get(0)),
                    !due ? "–" : match.counts() ? score(match) : OUTSTANDING,
                    away(match, teamNames)));
        }
        return table.build();
    }

    String away(Match match, List<String> teamNames) {
        return match.opponent(match.teams().get(0))
                .map(teamNames::get)
                .orElseGet(() -> league.words.plain("schedule.bye"));
    }

    private String score(Match match) {
        return match.teams().stream()
                .map(team -> league.shown(match.points(team)))
                .collect(joining("–"));
    }
}
