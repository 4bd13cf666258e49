package pipsandpins.bowling.bot;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.SameGames;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.text.Words;

/** Asks whether a {@code /bowl} tells of a known game, where the scores alone cannot say. */
record Repeats(Call call, String name, List<Report> saved) {
    private static final Duration JUST_NOW = Duration.ofMinutes(10);

    /** The answer comes back after the scores, as in "187 (new)". */
    private static final Pattern ANSWER =
            Pattern.compile("(?iu)\\((?:(" + Words.anyOf("typed.same") + ")|" + Words.anyOf("typed.new") + ")\\)$");

    /** What was typed, without any answer. */
    static String scores(Call call) {
        return ANSWER.matcher(typed(call)).replaceFirst("").strip();
    }

    /** Compares the reports with the bowler's saved ones, or throws the question. */
    SameGames adding(List<Report> told) {
        SameGames byTheRules = SameGames.among(saved);
        Optional<Report> lookalike = told.size() == 1 ? byTheRules.lookalike(told.get(0)) : Optional.empty();
        byTheRules.add(told);
        List<Report> last = sameAsLast(told);
        List<Report> known = !last.isEmpty()
                ? last
                : lookalike.filter(game -> byTheRules.joins().isEmpty()).stream()
                        .toList();
        Matcher answer = ANSWER.matcher(typed(call));
        boolean answered = answer.find();
        SameGames bySaying = SameGames.among(saved);
        if (answered && answer.group(1) == null) {
            // A single game that repeats the last may still be the next one on a sheet.
            if (told.size() == 1 && !last.isEmpty()) {
                return byTheRules;
            }
            told.forEach(report -> bySaying.addAlone(report.pointingTo(report.game(), Report.APART)));
        } else if (known.isEmpty()) {
            return byTheRules;
        } else if (answered) {
            bySaying.addAs(told, known);
        } else {
            throw question(last.isEmpty() ? "bowl.lookalike" : "bowl.repeat", told);
        }
        return bySaying;
    }

    /** The bowler's last report, if it came just now with these scores. Another sender's series needs no question. */
    private List<Report> sameAsLast(List<Report> told) {
        List<Report> last = saved.stream()
                .filter(report -> !report.onSheet() && !report.fromFile())
                .reduce((older, newer) -> newer)
                .map(Report::origin)
                .filter(origin -> call.now().toEpochMilli() - origin.toldAt() < JUST_NOW.toMillis())
                .filter(origin -> told.size() == 1
                        || origin.author().equals(told.get(0).origin().author()))
                .map(origin -> saved.stream()
                        .filter(report -> report.origin().entry().equals(origin.entry()))
                        .toList())
                .orElse(List.of());
        boolean same = last.size() == told.size()
                && IntStream.range(0, told.size())
                        .allMatch(i -> alike(told.get(i).bowled(), last.get(i).bowled()));
        return same ? last : List.of();
    }

    private static boolean alike(Bowled one, Bowled other) {
        return one.pins() == other.pins()
                && one.format() == other.format()
                && Objects.equals(one.day(), other.day())
                && (one.balls().isEmpty()
                        || other.balls().isEmpty()
                        || one.card().map(Card::counts).equals(other.card().map(Card::counts)));
    }

    private Refusal question(String key, List<Report> told) {
        Words words = call.words();
        String again = "(" + words.list("typed.new").get(0) + ")";
        String same = "(" + words.list("typed.same").get(0) + ")";
        return new Refusal(
                        key,
                        name,
                        told.stream().map(report -> "" + report.pins()).collect(joining(" ")),
                        again)
                .offering(List.of(
                        new Refusal.Choice(
                                words.plain("button.same-game", told.size()),
                                Map.of("throws", scores(call) + " " + same)),
                        new Refusal.Choice(
                                words.plain("button.another-game", told.size()),
                                Map.of("throws", scores(call) + " " + again))));
    }

    private static String typed(Call call) {
        return call.arguments().text("throws").orElse("");
    }
}
