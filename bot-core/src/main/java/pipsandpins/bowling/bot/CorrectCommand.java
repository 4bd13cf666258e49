package pipsandpins.bowling.bot;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Notation;
import pipsandpins.bowling.Reading;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.bot.card.CardText;
import pipsandpins.bowling.bot.records.Namesakes;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.feature.DayOption;
import pipsandpins.people.Roster;

/** Changes a recorded game's score or date. Its buttons do the score without any typing. */
record CorrectCommand() implements Command {
    private static final List<Integer> STEPS = List.of(-10, -1, 1, 10);

    private enum Action {
        SHOW,
        SAVE
    }

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "correct",
                Declaration.Access.ANYONE,
                Option.text("player", Option.Content.PERSON),
                Option.number("number", 1, 999_999),
                Option.text("throws"),
                Option.text("date"));
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("player", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        Recorded recorded = Recorded.listedAs(
                call,
                Namesakes.of(call, Roster.player(call)).toShow(),
                call.arguments().number("number").orElse(1));
        Optional<Score> score = call.arguments()
                .text("throws")
                .map(text -> score(call, text, recorded.game().format()));
        Optional<LocalDate> day = DayOption.past(call, "date");
        return score.isEmpty() && day.isEmpty()
                ? editor(
                        recorded.outsideTheLeague(),
                        Reply.Simply.PRIVATE,
                        recorded.game().pins())
                : recorded.correct(score, day);
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Recorded recorded = Recorded.toChange(call, data.number(0));
        int pins = data.number(2, 1, Card.PERFECT);
        return switch (data.choice(1, Action.class)) {
            case SHOW -> editor(recorded, Reply.Simply.REPLACING, pins);
            case SAVE ->
                recorded.correct(Optional.of(Score.of(pins)), Optional.empty()).movedTo(Reply.Simply.REPLACING);
        };
    }

    /** Shows the game with buttons that adjust its score. The unsaved score is kept only in the buttons' data. */
    static Reply editor(Recorded recorded, Reply.Place place, int pins) {
        Call call = recorded.call();
        long id = recorded.row().id();
        Reply reply = Reply.of(
                place,
                List.of(
                        Block.heading(call.words().text("bowl.heading", recorded.bowler())),
                        Block.paragraph(
                                Text.plain(recorded.describe()),
                                Text.of(Text.Style.CODE, recorded.game().balls()))));
        Button remove = call.button("button.remove-this", "remove", id).as(Button.Style.DANGER);
        if (recorded.game().summary()) {
            return reply.withRow(List.of(remove, Cancel.button(call)));
        }
        Button save = ButtonData.button(call.words().plain("button.save", pins), "correct", id, Action.SAVE, pins)
                .as(Button.Style.MAIN);
        return reply.with(Block.smallPrint(call.words().text("games.typed", recorded.bowler(), recorded.number())))
                .withRow(STEPS.stream()
                        .filter(step -> pins + step >= 1 && pins + step <= Card.PERFECT)
                        .map(step -> ButtonData.button(
                                (step < 0 ? "−" : "+") + Math.abs(step), "correct", id, Action.SHOW, pins + step))
                        .toList())
                .withRow(pins == recorded.game().pins() ? List.of(remove) : List.of(save, remove));
    }

    private static Score score(Call call, String text, Format format) {
        // Only a whole game can be meant here, so a lone 72 is a total.
        Reading reading = Notation.read(text.matches("\\d+") && text.length() < 4 ? "= " + text : text, format);
        if (reading instanceof Reading.Fault fault) {
            throw new Refusal("text", CardText.fault(fault, call.words()));
        }
        Reading.Games games = (Reading.Games) reading;
        if (games.scores().size() > 1
                || !games.last().finished()
                || games.last().equals(Score.of(0))) {
            throw new Refusal("games.one-whole");
        }
        return games.last();
    }
}
