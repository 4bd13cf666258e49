package pipsandpins.league.bot.views;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.feature.Attaching;
import pipsandpins.league.Match;
import pipsandpins.league.Results;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.text.Words;

/** Tells which matches a change gives other points. */
public record Rescoring(OpenSeason league, List<Results.Rescored> matches) {
    private static final int MOST_SHOWN = 12;

    /** From this week on. */
    public static Rescoring between(OpenSeason before, Results after, int firstWeek) {
        return new Rescoring(before, after.rescoredSince(before.results(), firstWeek));
    }

    /** Without the match that the reply shows in full, unless it had counted before. */
    public Rescoring beside(int team, int week) {
        return new Rescoring(
                league,
                matches.stream()
                        .filter(match -> match.before().counts()
                                || match.week() != week
                                || !match.after().teams().contains(team))
                        .toList());
    }

    /** Without those that were waiting. */
    public Rescoring ofCounted() {
        return new Rescoring(
                league,
                matches.stream().filter(match -> match.before().counts()).toList());
    }

    /** The reply to a change that was made, with these matches added. */
    public Reply toldIn(Reply reply) {
        return reply.withAll(blocks("rescored.did"));
    }

    /** Empty if there are none. Those that a message has no room for come in a file. */
    public List<Block> blocks(String headingKey) {
        if (matches.isEmpty()) {
            return List.of();
        }
        Words words = league.words;
        List<Text> lines = matches.stream().map(this::line).toList();
        Block list = Block.paragraph(
                words.text(headingKey, matches.size()),
                Text.lines(lines.subList(0, Math.min(MOST_SHOWN, lines.size()))));
        if (lines.size() <= MOST_SHOWN) {
            return List.of(list);
        }
        byte[] all = (Text.lines(lines) + "\n").getBytes(UTF_8);
        return List.of(
                list,
                Block.smallPrint(words.text("rescored.more", lines.size() - MOST_SHOWN)),
                Attaching.file(league.call, new Attachment("changes.txt", () -> all)));
    }

    private Text line(Results.Rescored match) {
        List<Integer> before = match.before().teams();
        List<Integer> after = match.after().teams();
        if (!before.containsAll(after) && !after.containsAll(before)) {
            return league.words.text(
                    "rescored.paired",
                    match.week(),
                    pair(before),
                    score(match.before(), before),
                    pair(after),
                    score(match.after(), after));
        }
        List<Integer> teams = before.size() > after.size() ? before : after;
        return league.words.text(
                "rescored.match", match.week(), pair(teams), score(match.before(), teams), score(match.after(), teams));
    }

    private String score(Match match, List<Integer> teams) {
        if (!match.counts()) {
            return league.words.plain("rescored.waiting");
        }
        return teams.stream()
                .map(team -> match.teams().contains(team)
                        ? league.shown(match.points(team))
                        : league.words.plain("schedule.bye"))
                .collect(joining("–"));
    }

    private String pair(List<Integer> teams) {
        return league.teams().shown(teams.get(0)) + " – "
                + (teams.size() == 1
                        ? league.words.plain("schedule.bye")
                        : league.teams().shown(teams.get(1)));
    }
}
