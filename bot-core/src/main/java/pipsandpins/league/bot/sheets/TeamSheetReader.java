package pipsandpins.league.bot.sheets;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.MarkedScore;
import pipsandpins.chat.Option;
import pipsandpins.chat.User;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Vocabulary;
import pipsandpins.league.bot.season.Lineup;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.RatedName;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Reads a team's scores as typed, such as {@code Ann 150 - 170; Bo absent; Zed 175 for Cy 120 131 99}. */
final class TeamSheetReader {
    private static final Pattern SCORE = Pattern.compile("[-–—−]\\.?|[-+=]?\\d.*|=|(?i:[abvx])\\d{1,3}");
    private static final Pattern FOR = Pattern.compile("(?iu) " + Words.anyOf("typed.option.for") + " ");

    private final OpenSeason league;
    private final int team;
    private final int games;
    private final List<String> roster;
    private final Lineup.Typed typed = new Lineup.Typed(new ArrayList<>(), new HashMap<>());

    private TeamSheetReader(OpenSeason league, int team, int week) {
        this.league = league;
        this.team = team;
        games = league.terms().games();
        roster = league.season().teams().get(team).roster(week);
    }

    /** Refuses all of it if any line is wrong. */
    static Lineup.Typed read(OpenSeason league, int team, int week, String text) {
        TeamSheetReader reader = new TeamSheetReader(league, team, week);
        for (String line : text.split("[;\\n]", 0)) {
            List<String> words = Stream.of(line.split("[\\s\\p{Z},]+"))
                    .map(Names::clean)
                    .filter(word -> !word.isEmpty())
                    .toList();
            if (!words.isEmpty()) {
                reader.read(words, !text.strip().matches("(?s).*[;\\n].*"));
            }
        }
        if (reader.typed.entries().isEmpty()) {
            throw new Refusal("match.no-lines");
        }
        return reader.typed;
    }

    private void read(List<String> words, boolean alone) {
        int last = words.size() - 1;
        if (last > 0 && Words.lists("league.typed.absent", words.get(last))) {
            add(join(words, 0, last), Collections.nCopies(games, 0));
            return;
        }
        int nameEnds = nameEnds(words);
        // Scores with no name, and nothing else, are the sender's own.
        String who = nameEnds == 0 && alone ? sender().orElse("") : join(words, 0, nameEnds);
        if (who.isEmpty()) {
            throw new Refusal("match.no-name", Names.quote(join(words, 0, words.size())));
        }
        List<Integer> scores = withoutTotal(words.subList(nameEnds, words.size()), who).stream()
                .map(word -> score(word, who))
                .toList();
        if (scores.size() != games) {
            throw new Refusal("match.count", Names.quote(who), scores.size(), games);
        }
        // A printed sheet has a line for a vacancy too.
        if (!Words.lists("league.typed.vacant", who) || scores.stream().anyMatch(score -> score > 0)) {
            add(who, scores);
        }
    }

    /** The index at which the name ends: the first score, or later if a member's name ends in a number. */
    private int nameEnds(List<String> words) {
        int end = words.size();
        while (end > 0 && SCORE.matcher(words.get(end - 1)).matches()) {
            end--;
        }
        int first = end;
        return IntStream.iterate(words.size() - games, at -> at > first, at -> at - 1)
                .filter(at -> named(last(FOR.split(join(words, 0, at), -1))).isPresent())
                .findFirst()
                .orElse(end);
    }

    /** A closing total must add up, with or without the marked scores that nobody bowled. */
    private List<String> withoutTotal(List<String> all, String who) {
        List<String> words = all.stream().filter(word -> !word.equals("=")).toList();
        String total = words.size() == games + 1 ? words.get(games).replaceAll("^=|\\.$", "") : "";
        if (!total.matches("\\d{1,4}")) {
            return all;
        }
        List<String> scores = words.subList(0, games);
        int bowled = scores.stream().mapToInt(word -> score(word, who)).sum();
        int printed = scores.stream()
                .mapToInt(word -> MarkedScore.read(word).map(MarkedScore::pins).orElseGet(() -> score(word, who)))
                .sum();
        if (Integer.parseInt(total) != bowled && Integer.parseInt(total) != printed) {
            throw new Refusal("match.total", Names.quote(who), games, bowled, total);
        }
        return scores;
    }

    private static int score(String word, String who) {
        return word.matches("[-–—−]\\.?")
                ? 0
                : MarkedScore.read(word)
                        .map(marked -> marked.bowled() ? marked.pins() : 0)
                        .or(() -> Vocabulary.accept(Option.number("", 0, Card.PERFECT), word)
                                .map(Integer::valueOf))
                        .orElseThrow(() -> new Refusal("match.score", Names.quote(who), Names.quote(word)));
    }

    private void add(String text, List<Integer> scores) {
        String who = text.replaceFirst(":$", "");
        typed.entries()
                .add(member(who)
                        .map(member -> new Lineup.Entry(member, member, scores))
                        .orElseGet(() -> substitute(who, scores)));
    }

    private Lineup.Entry substitute(String who, List<Integer> scores) {
        String[] parts = FOR.split(who, 2);
        if (parts.length < 2) {
            throw new Refusal(
                    "match.off-roster", Names.quote(who), league.teams().shown(team), roster());
        }
        RatedName name =
                named(parts[0]).isPresent() ? new RatedName(parts[0], Optional.empty()) : RatedName.read(parts[0]);
        // A first name stands for a member only if the league has nobody else of just that name.
        boolean known = league.results()
                .averages()
                .bowlers(league.terms().weeks())
                .contains(league.people.roster.named(name.name()).id());
        String bowler =
                (known ? named(name.name()) : member(name.name())).orElseGet(() -> league.people.bowler(name.name()));
        name.average().ifPresent(average -> typed.entering().put(bowler, average));
        String place = member(parts[1])
                .or(() -> Optional.of(Lineup.VACANT).filter(vacant -> Words.lists("league.typed.vacant", parts[1])))
                .orElseThrow(() ->
                        new Refusal("match.no-place", league.people.name(bowler), Names.quote(parts[1]), roster()));
        return new Lineup.Entry(bowler, place, scores);
    }

    /** The member of that name, or the only one whose name begins with it. */
    private Optional<String> member(String name) {
        return named(name).or(() -> only(full -> full.startsWith(Names.key(name) + " ")));
    }

    private Optional<String> named(String name) {
        return only(Names.key(name)::equals)
                .or(() -> Stream.concat(
                                league.people.roster.member(league.call, name).stream(),
                                Stream.of(league.people.roster.named(name)))
                        .map(User::id)
                        .filter(roster::contains)
                        .findFirst());
    }

    private Optional<String> sender() {
        return league.call.caller().map(User::name).filter(name -> named(name).isPresent());
    }

    private Optional<String> only(Predicate<String> name) {
        List<String> found = roster.stream()
                .filter(member -> name.test(Names.key(league.people.fullName(member))))
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private String roster() {
        return roster.stream().map(league.people::name).collect(joining(", "));
    }

    private static String last(String[] parts) {
        return parts[parts.length - 1];
    }

    private static String join(List<String> words, int from, int to) {
        return String.join(" ", words.subList(from, to));
    }
}
