package pipsandpins.league.bot.sheets;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.engine.Arguments;
import pipsandpins.engine.Refusal;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.TeamNames;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What was meant by {@code /match}. Typed without option names, a team's name and the scores can land in any of its options. */
record MatchOptions(int team, Optional<Integer> week, Optional<String> scores) {
    /** A number before a name, or by itself, is the week. */
    private static final Pattern WEEK_FIRST =
            Pattern.compile("(?siu)(?:(?:" + Words.anyOf("typed.option.week") + ") )?(\\d{1,2})(?:\\s++(\\D.*+))?+");

    private static final Pattern FOR = Pattern.compile("(?iu)^[^;\\n]*? " + Words.anyOf("typed.option.for") + " ");

    static MatchOptions read(OpenSeason league) {
        Arguments given = league.call.arguments();
        Optional<String> named = given.text("team");
        Optional<Integer> week = given.number("week");
        Optional<String> scores = given.text("scores");
        if (league.season().teams().isEmpty()) {
            throw new Refusal("league.no-teams");
        }
        if (named.isEmpty()) {
            return new MatchOptions(
                    scores.flatMap(text -> teamOfFirstLine(league, text))
                            .or(() -> Sender.ownTeam(league))
                            .orElseThrow(() -> new Refusal("match.which-team")),
                    week,
                    scores);
        }
        // In "Team 3 Orla 151", the parser cannot know whether 3 is the week or a part of the name.
        boolean weekIsSure = week.isPresent() && !given.byPlace().contains("week");
        MatchOptions read = read(league, named.get(), weekIsSure ? Optional.empty() : week, scores);
        return weekIsSure ? new MatchOptions(read.team, week, read.scores) : read;
    }

    private static MatchOptions read(OpenSeason league, String named, Optional<Integer> week, Optional<String> scores) {
        String all = Stream.of(Optional.of(named), week.map(String::valueOf), scores)
                .flatMap(Optional::stream)
                .collect(joining(" "));
        TeamNames teams = league.teams();
        List<MatchOptions> readings = Stream.of(
                        teams.find(named).map(team -> new MatchOptions(team, week, scores)),
                        teams.find(all).map(team -> of(team, "")),
                        teams.starting(named)
                                .filter(team -> scores.isEmpty() && week.isPresent())
                                .map(team -> new MatchOptions(team, week, Optional.of(teams.textAfter(team, named)))),
                        teams.starting(all).map(team -> of(team, teams.textAfter(team, all))))
                .flatMap(Optional::stream)
                .toList();
        return readings.stream()
                .filter(reading -> reading.scores
                        .filter(text -> wordsOfAMember(league, reading.team, text) > 0)
                        .isPresent())
                .findFirst()
                .or(() -> readings.stream().findFirst())
                .or(() -> withoutTeam(league, all))
                .orElseThrow(() -> teams.unknown(named));
    }

    boolean says(String word) {
        return scores.filter(text -> Words.lists("league.typed." + word, text)).isPresent();
    }

    private static MatchOptions of(int team, String rest) {
        Matcher week = WEEK_FIRST.matcher(rest);
        return week.matches() && Integer.parseInt(week.group(1)) > 0
                ? new MatchOptions(
                        team, Optional.of(Integer.valueOf(week.group(1))), Optional.ofNullable(week.group(2)))
                : new MatchOptions(team, Optional.empty(), Optional.of(rest).filter(text -> !text.isEmpty()));
    }

    /** Empty if it may as well begin with a team's name that is misspelt. */
    private static Optional<MatchOptions> withoutTeam(OpenSeason league, String all) {
        MatchOptions rest = of(0, all);
        String text = rest.scores.orElse("");
        boolean nameless = text.matches("[^\\p{L}]*+") || rest.says("forfeit") || rest.says("none");
        if (nameless && rest.scores.isPresent() && Sender.ownTeam(league).isEmpty()) {
            throw new Refusal("match.which-team");
        }
        return (nameless ? Sender.ownTeam(league) : teamOfFirstLine(league, text))
                .map(team -> new MatchOptions(team, rest.week, rest.scores));
    }

    /** The caller's own if it has such a member, or else the only one that has. A whole name goes before a first name. */
    private static Optional<Integer> teamOfFirstLine(OpenSeason league, String text) {
        int words = IntStream.range(0, league.season().teams().size())
                .map(team -> wordsOfAMember(league, team, text))
                .max()
                .orElse(0);
        List<Integer> teams = IntStream.range(0, league.season().teams().size())
                .boxed()
                .filter(team -> words > 0 && wordsOfAMember(league, team, text) == words)
                .toList();
        return Sender.ownTeam(league)
                .filter(teams::contains)
                .or(() -> teams.stream().filter(team -> teams.size() == 1).findFirst());
    }

    /** How many of the first words begin a member's name. A substitute's line goes by the member after "for". */
    private static int wordsOfAMember(OpenSeason league, int team, String text) {
        String[] line = Names.key(FOR.matcher(text).replaceFirst("")).split("[ :]+", -1);
        return league.season().teams().get(team).roster().stream()
                .map(bowler -> Names.key(league.people.fullName(bowler)).split(" ", -1))
                .mapToInt(name -> Arrays.equals(name, line) ? 0 : Arrays.mismatch(name, line))
                .max()
                .orElse(0);
    }
}
