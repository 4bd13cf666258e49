package pipsandpins.league.bot.views;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.league.Averages;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.people.Roster;
import pipsandpins.sheet.CsvFile;

/** The standings after a week as CSV. Their headings are the same in every language. */
record StandingsFiles(OpenSeason league, int week) {
    Attachment teams() {
        return file(
                "league.csv",
                List.of("place", "team", "points", "scratch", "handicap_total"),
                league.results().table(week).stream()
                        .map(row -> List.<Object>of(
                                row.place(),
                                league.teams().full(row.team()),
                                row.points(),
                                row.scratch(),
                                row.withHandicap())));
    }

    Attachment bowlers() {
        Averages averages = league.results().averages();
        return file(
                "bowlers.csv",
                List.of("player", "team", "games", "pins", "average", "handicap"),
                averages.bowlers(week).stream()
                        .filter(bowler -> !Roster.forgotten(bowler))
                        .map(bowler -> {
                            Averages.Sum sum = averages.upTo(bowler, week);
                            Optional<Integer> average = averages.before(bowler, week + 1);
                            return List.<Object>of(
                                    league.people.fullName(bowler),
                                    league.season()
                                            .teamOf(bowler)
                                            .map(league.teams()::full)
                                            .orElse(""),
                                    sum.games(),
                                    sum.pins(),
                                    average.map(String::valueOf).orElse(""),
                                    average.map(league.terms().handicap()::forAverage)
                                            .map(String::valueOf)
                                            .orElse(""));
                        }));
    }

    static Attachment file(String name, List<String> headings, Stream<List<Object>> rows) {
        byte[] bytes = CsvFile.of(headings, rows.toList());
        return new Attachment(name, () -> bytes);
    }
}
