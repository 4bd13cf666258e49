package pipsandpins.league.bot.views;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Prize;
import pipsandpins.league.PrizeList;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.TeamNames;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** The prize list after a week. */
record PrizeView(OpenSeason league, int week, List<PrizeList.Award> awards) {
    private static final int NAME_COLUMNS = 20;

    /** Of one prize. The file has all who tie. */
    private static final int MOST_SHOWN = 8;

    static PrizeView after(OpenSeason league, int week) {
        return new PrizeView(league, week, PrizeList.after(league.results(), week));
    }

    List<Block> text() {
        return Panel.asText(
                league.words.text("prizes.heading", Names.quote(league.terms().name()), week), panels().stream());
    }

    Attachment file() {
        return StandingsFiles.file(
                "prizes.csv",
                List.of("prize", "place", "name", "value"),
                awards.stream()
                        .map(award -> List.of(
                                award.prize().name().toLowerCase(Locale.ROOT),
                                award.place(),
                                name(award),
                                award.value())));
    }

    /** The best scratch scores. */
    TextTable highs(int columns) {
        TextTable.Builder table = TextTable.aligned("<<>");
        for (Prize prize : List.of(Prize.GAME, Prize.SERIES, Prize.TEAM_GAME, Prize.TEAM_SERIES)) {
            of(prize)
                    .findFirst()
                    .ifPresent(best -> table.row(List.of(
                            league.words.plain("standings.high." + Words.key(prize)),
                            shortName(best, columns),
                            best.value())));
        }
        return table.build();
    }

    private List<Panel> panels() {
        return Stream.of(Prize.values())
                .filter(prize -> of(prize).findAny().isPresent()
                        && !(prize.withHandicap() && league.terms().scratch()))
                .map(prize -> {
                    TextTable.Builder table = TextTable.aligned("><>");
                    of(prize)
                            .limit(MOST_SHOWN)
                            .forEach(award -> table.row(List.of(
                                    award.place(),
                                    shortName(award, NAME_COLUMNS),
                                    (prize == Prize.IMPROVED ? "+" : "") + award.value())));
                    return new Panel(league.words.plain("prize." + Words.key(prize)), table.build());
                })
                .toList();
    }

    private Stream<PrizeList.Award> of(Prize prize) {
        return awards.stream().filter(award -> award.prize() == prize);
    }

    private String name(PrizeList.Award award) {
        return award.prize().forTeams() ? award.winner() : league.people.fullName(award.winner());
    }

    private String shortName(PrizeList.Award award, int columns) {
        List<String> teams = league.teams().all();
        return award.prize().forTeams()
                ? TeamNames.shortened(teams, columns).get(teams.indexOf(award.winner()))
                : Names.shorten(name(award), columns);
    }
}
