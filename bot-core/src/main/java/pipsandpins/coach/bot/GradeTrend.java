package pipsandpins.coach.bot;

import static java.util.stream.Collectors.joining;

import java.util.List;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.coach.Grade;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.text.Words;

/** The button that tells its presser, and nobody else, how well they have been playing. */
final class GradeTrend {
    static final String NAME = "grades";
    static final Command COMMAND = new ButtonCommand(NAME, Declaration.Access.PERSON, (call, data) -> shown(call));

    /** One game's grade varies a lot, so the trend compares this many latest games with the earlier ones. */
    private static final int LATELY = 5;

    private static final String BARS = "▁▃▅▆█";

    private GradeTrend() {}

    private static Reply shown(Call call) {
        Words words = call.words();
        List<Grade> grades = call.read(CoachBook.of(call.server(), call.callerId()), CoachBook::grades);
        if (grades.isEmpty()) {
            throw new Refusal("coach.no-grade");
        }
        int split = Math.max(0, grades.size() - LATELY);
        Grade lately = Grade.typical(grades.subList(split, grades.size()));
        Grade before = split == 0 ? lately : Grade.typical(grades.subList(0, split));
        String trend =
                lately == before ? "coach.steady" : lately.compareTo(before) > 0 ? "coach.rising" : "coach.falling";
        String bars = grades.stream()
                .map(grade -> "" + BARS.charAt(List.of(Grade.values()).indexOf(grade)))
                .collect(joining());
        return Reply.at(
                Reply.Simply.GLIMPSE,
                Text.lines(
                        Coaching.told(grades.get(grades.size() - 1), words),
                        words.text(trend, Coaching.name(lately, words), Coaching.name(before, words), bars)));
    }
}
