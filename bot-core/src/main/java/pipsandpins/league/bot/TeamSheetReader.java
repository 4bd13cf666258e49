package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;
import pipsandpins.chat.Option;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Vocabulary;
import pipsandpins.league.TeamSheet;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Reads a team's scores as typed, such as {@code Ann 150 - 170; Bo absent; Zed for Cy 120 131 99}. */
final class TeamSheetReader {
    private static final Pattern SCORE = Pattern.compile("[-–—−]\\.?|[-+=]?\\d.*|=");
    private static final Pattern FOR = Pattern.compile("(?iu) " + Words.anyOf("typed.option.for") + " ");

    private final OpenSeason league;
    private final int team;
    private final int games;
    private final List<String> holders;
    private final List<TeamSheet.Line> lines = new ArrayList<>();

    private TeamSheetReader(OpenSeason league, int team, int week) {
        this.league = league;
        this.team = team;
        games = league.terms().games();
        holders = league.season().teams().get(team).roster(week);
    }

    /** Refuses all of it if any line is wrong. */
    static List<TeamSheet.Line> read(OpenSeason league, int team, int week, String text) {
        if (Words.lists("league.typed.forfeit", text)) {
            return List.of();
        }
        TeamSheetReader reader = new TeamSheetReader(league, team, week);
        for (String line : text.split("[;\\n]", 0)) {
            List<String> words = Stream.of(line.split("[\\s\\p{Z},]+"))
                    .map(Names::clean)
                    .filter(word -> !word.isEmpty())
                    .toList();
            if (!words.isEmpty()) {
                reader.read(words);
            }
        }
        if (reader.lines.isEmpty()) {
            throw new Refusal("match.no-lines");
        }
        return reader.lines;
    }

    private void read(List<String> words) {
        int last = words.size() - 1;
        if (last > 0 && Words.lists("league.typed.absent", words.get(last))) {
            add(join(words, 0, last), Collections.nCopies(games, 0));
            return;
        }
        int nameEnds = nameEnds(words);
        String who = join(words, 0, nameEnds);
        if (who.isEmpty()) {
            throw new Refusal("match.no-name", Names.quote(join(words, 0, words.size())));
        }
        List<Integer> scores = words.subList(nameEnds, words.size()).stream()
                .map(word -> score(word, who))
                .toList();
        if (scores.size() != games) {
            throw new Refusal("match.count", Names.quote(who), scores.size(), games);
        }
        add(who, scores);
    }

    /** At the first score, unless a holder's name has a number in it. */
    private int nameEnds(List<String> words) {
        int beforeScores = words.size() - games;
        if (beforeScores > 0
                && holder(last(FOR.split(join(words, 0, beforeScores), -1))).isPresent()) {
            return beforeScores;
        }
        int end = words.size();
        while (end > 0 && SCORE.matcher(words.get(end - 1)).matches()) {
            end--;
        }
        return end;
    }

    private static int score(String word, String who) {
        return word.matches("[-–—−]\\.?")
                ? 0
                : Vocabulary.accept(Option.number("", 0, Card.PERFECT), word)
                        .map(Integer::valueOf)
                        .orElseThrow(() -> new Refusal("match.score", Names.quote(who), Names.quote(word)));
    }

    private void add(String typed, List<Integer> scores) {
        String who = typed.replaceFirst(":$", "");
        TeamSheet.Line line = holder(who)
                .map(place -> new TeamSheet.Line(holders.get(place), place, scores))
                .orElseGet(() -> substitute(who, scores));
        for (TeamSheet.Line other : lines) {
            if (other.bowler().equals(line.bowler())) {
                throw new Refusal("match.twice", league.people.name(line.bowler()));
            }
            if (other.clashesWith(line)) {
                throw new Refusal("match.clash", league.people.name(line.bowler()), league.people.name(other.bowler()));
            }
        }
        lines.add(line);
    }

    private TeamSheet.Line substitute(String who, List<Integer> scores) {
        String[] parts = FOR.split(who, 2);
        if (parts.length < 2) {
            throw new Refusal(
                    "match.off-roster", Names.quote(who), league.teams().shown(team), roster());
        }
        if (holder(parts[0]).isPresent()) {
            throw new Refusal("match.on-roster", Names.quote(parts[0]));
        }
        String bowler = league.people.bowler(parts[0]);
        return holder(parts[1])
                .map(place -> new TeamSheet.Line(bowler, place, scores))
                .orElseGet(() -> {
                    if (!Words.lists("league.typed.vacant", parts[1])) {
                        throw new Refusal(
                                "match.no-place", league.people.name(bowler), Names.quote(parts[1]), roster());
                    }
                    return IntStream.range(holders.size(), league.season().size())
                            .mapToObj(place -> new TeamSheet.Line(bowler, place, scores))
                            .filter(line -> lines.stream().noneMatch(line::clashesWith))
                            .min(Comparator.comparing(
                                    line -> lines.stream().anyMatch(other -> other.place() == line.place())))
                            .orElseThrow(() -> new Refusal("match.no-vacancy", league.people.name(bowler), roster()));
                });
    }

    /** The place of the roster's bowler of that name. */
    private Optional<Integer> holder(String name) {
        List<Integer> named = IntStream.range(0, holders.size())
                .boxed()
                .filter(place ->
                        Names.key(league.people.fullName(holders.get(place))).equals(Names.key(name)))
                .toList();
        if (named.size() == 1) {
            return Optional.of(named.get(0));
        }
        return Stream.concat(
                        league.people.roster.member(league.call, name).stream(),
                        Stream.of(league.people.roster.named(name)))
                .map(user -> holders.indexOf(user.id()))
                .filter(place -> place >= 0)
                .findFirst();
    }

    private String roster() {
        return holders.stream().map(league.people::name).collect(joining(", "));
    }

    private static String last(String[] parts) {
        return parts[parts.length - 1];
    }

    private static String join(List<String> words, int from, int to) {
        return String.join(" ", words.subList(from, to));
    }
}
