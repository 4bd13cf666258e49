package pipsandpins.league.bot;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Match;
import pipsandpins.league.Results;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** One week's pairings, with the results that are in. */
record WeekView(OpenSeason league, Results results, int week) {
    /** Such as "Week 6 · 2027-02-16 · position round". */
    String title() {
        Words words = league.words;
        return words.plain("schedule.week", week)
                + league.terms().day(week).map(day -> " · " + day).orElse("")
                + (week == league.terms().position()
                        ? " · " + words.plain(results.provisional(week) ? "schedule.provisional" : "schedule.position")
                        : "");
    }

    /** With no result shown, it is as it looked before the week was bowled. */
    TextTable table(IntFunction<String> teamNames, int nameColumns, boolean withResults) {
        IntFunction<String> name = team -> Names.shorten(teamNames.apply(team), nameColumns);
        TextTable.Builder table = TextTable.aligned("<><");
        for (Match match : results.matches(week)) {
            int home = match.teams().get(0);
            Optional<Integer> away = match.opponent(home);
            String score = league.shown(match.points(home))
                    + away.map(team -> "–" + league.shown(match.points(team))).orElse("");
            table.row(List.of(
                    name.apply(home),
                    !withResults || match.sides().isEmpty() ? "–" : match.counts() ? score : "…",
                    away.map(name::apply).orElseGet(() -> league.words.plain("schedule.bye"))));
        }
        return table.build();
    }
}
