package pipsandpins.league.bot.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.views.LeagueView;
import pipsandpins.league.bot.views.Rescoring;
import pipsandpins.league.bot.views.WeekView;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/**
 * What a file would make of the season, and what it has made.
 *
 * @param substitutes those who are off their team's roster, where the file does not say whom they bowled for
 */
record ImportPreview(
        OpenSeason league, Season season, List<TeamSheet> changed, List<String> substitutes, boolean lanesLeftOut) {
    private static final int NAMES_COLUMNS = 300;

    static String listed(Stream<String> names) {
        return Names.shorten(names.collect(Collectors.joining(", ")), NAMES_COLUMNS);
    }

    List<Block> before() {
        Words words = league.words;
        Season stored = league.season();
        OpenSeason next = league.showing(season);
        long replaced = changed.stream()
                .filter(sheet -> stored.sheet(sheet.team(), sheet.week()).isPresent())
                .count();
        long averages = season.entering().entrySet().stream()
                .filter(average -> !stored.entering().entrySet().contains(average))
                .count();
        List<TeamSheet.Line> lines =
                changed.stream().flatMap(sheet -> sheet.lines().stream()).toList();
        boolean newTeams = !season.teams().equals(stored.teams());
        List<String> newNames = league.people.met().stream()
                .filter(user -> !league.people.roster.knows(user))
                .map(User::name)
                .sorted()
                .toList();
        Block what = Block.paragraph(
                changed.isEmpty()
                        ? words.text(
                                "sheets.setup-only", Names.quote(season.terms().name()))
                        : words.text(
                                "sheets.preview",
                                changed.size(),
                                Names.quote(season.terms().name())),
                lines.isEmpty()
                        ? Text.EMPTY
                        : words.text(
                                "sheets.games-by",
                                lines.stream().mapToInt(TeamSheet.Line::games).sum(),
                                lines.stream()
                                        .map(TeamSheet.Line::bowler)
                                        .distinct()
                                        .count()),
                newTeams
                        ? words.text(
                                "sheets.teams",
                                season.size(),
                                listed(season.teams().stream().map(Team::name)))
                        : Text.EMPTY,
                newTeams && !stored.teams().isEmpty() ? words.text("sheets.replaces-teams") : Text.EMPTY,
                ended().map(before -> words.text(
                                "sheets.ends",
                                league.number(),
                                Names.quote(before.terms().name())))
                        .orElse(Text.EMPTY),
                replaced == 0 ? Text.EMPTY : words.text("sheets.replaces", replaced),
                lanesLeftOut ? words.text("sheets.lanes-left") : Text.EMPTY,
                averages == 0 ? Text.EMPTY : words.text("sheets.averages", averages),
                newNames.isEmpty() || newTeams ? Text.EMPTY : words.text("import.new-names", listed(newNames.stream())),
                substitutes.isEmpty()
                        ? Text.EMPTY
                        : words.text(
                                "sheets.substitutes",
                                listed(substitutes.stream().map(league.people::fullName))));
        return Stream.of(List.of(what), pairs(next), rescoring(next).blocks("rescored.would"))
                .flatMap(List::stream)
                .toList();
    }

    Reply entered() {
        OpenSeason next = league.showing(season);
        return rescoring(next)
                .toldIn(LeagueView.of(
                        next, changed.isEmpty() ? Text.EMPTY : league.words.text("sheets.entered", changed.size())));
    }

    /** The first week that the file pairs, and who then leads, so that a wrong reading shows. */
    private List<Block> pairs(OpenSeason next) {
        if (season.schedule().undecided()) {
            return List.of(Block.paragraph(league.words.text("sheets.no-pairs")));
        }
        Map<Integer, List<List<Integer>>> given = season.schedule().given();
        List<Integer> weeks = given.keySet().stream()
                .filter(week -> !Objects.equals(
                        given.get(week), league.season().schedule().given().get(week)))
                .toList();
        List<Block> blocks = new ArrayList<>();
        if (!weeks.isEmpty()) {
            blocks.add(Block.paragraph(league.words.text("sheets.pairs", weeks.size(), weeks.get(0))));
            blocks.add(new WeekView(next, weeks.get(0)).table(true));
        }
        next.results().table(season.latestWeek()).stream()
                .limit(1)
                .filter(leader -> leader.played() > 0)
                .forEach(leader -> blocks.add(Block.paragraph(league.words.text(
                        "sheets.leader",
                        season.latestWeek(),
                        next.teams().shown(leader.team()),
                        league.shown(leader.points())))));
        return blocks;
    }

    /** The running season, if this is a later one. */
    private Optional<OpenSeason> ended() {
        return OpenSeason.latestNumber(league.call) < league.number()
                ? OpenSeason.latest(league.call)
                : Optional.empty();
    }

    private Rescoring rescoring(OpenSeason next) {
        return league.season().begun()
                ? Rescoring.between(league, next.results(), 1).ofCounted()
                : new Rescoring(league, List.of());
    }
}
