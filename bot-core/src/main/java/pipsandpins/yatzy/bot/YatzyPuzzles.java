package pipsandpins.yatzy.bot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.ButtonData;
import pipsandpins.feature.Puzzles;
import pipsandpins.table.Move;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.OpenBoxes;
import pipsandpins.yatzy.Plan;
import pipsandpins.yatzy.Position;
import pipsandpins.yatzy.ScoreSheet;
import pipsandpins.yatzy.Yatzy;
import pipsandpins.yatzy.YatzyRules;

/**
 * Yatzy puzzles, each a hand and the open boxes. A draft lists the positions of the kept dice as digits. An answer is
 * such a list, or a box's key.
 */
record YatzyPuzzles(YatzyRules rules) implements Puzzles {
    /** A move that costs less is as good as the best, to the one decimal that is shown. */
    private static final double CLOSE_ENOUGH = 0.05;

    private static final String STRUCK = " struck";

    /** The open boxes with commas between, the upper sum, the faces, the throws left, and whether a joker earns nothing. */
    static String written(Position position) {
        return String.join(
                        " ",
                        position.open().boxes().stream().map(Words::key).collect(joining(",")),
                        "" + position.upper(),
                        Faces.digits(position.hand()).replace(" ", ""),
                        "" + position.throwsLeft())
                + (position.open().yatzyStruck() ? STRUCK : "");
    }

    private Position read(String text) {
        String[] parts = text.split(" ", -1);
        return new Position(
                OpenBoxes.of(
                        rules,
                        Stream.of(parts[0].split(","))
                                .map(key -> Wording.boxOfKey(key).orElseThrow())
                                .toList(),
                        !text.endsWith(STRUCK)),
                Integer.parseInt(parts[1]),
                Wording.dice(parts[2]).orElseThrow(),
                Integer.parseInt(parts[3]));
    }

    @Override
    public Question ask(String text, String draft, Buttons buttons, Words words) {
        Position position = read(text);
        List<Die> hand = position.hand();
        Set<Integer> kept = kept(draft);
        IntFunction<DiePicture.Look> look = die -> kept.contains(die) ? DiePicture.Look.KEPT : DiePicture.Look.PLAIN;
        List<List<Button>> rows = new ArrayList<>();
        if (position.throwsLeft() > 0) {
            rows.add(IntStream.range(0, Yatzy.DICE)
                    .mapToObj(die -> buttons.drafting(
                                    words.plain(
                                            kept.contains(die) ? "button.kept" : "text",
                                            hand.get(die).face()),
                                    kept.contains(die) ? draft.replace("" + die, "") : draft + die)
                            .showing(Faces.icon(hand.get(die), look.apply(die)))
                            .as(kept.contains(die) ? Button.Style.GOOD : Button.Style.PLAIN))
                    .toList());
            rows.add(
                    List.of(buttons.answering(words.plain("button.roll"), draft).as(Button.Style.MAIN)));
        }
        rows.add(new Choice(
                        words.plain("yatzy.puzzle.choose"),
                        position.open().allowed(hand).stream()
                                .map(box -> buttons.answering(
                                        words.plain(
                                                "yatzy.button.box",
                                                Wording.label(rules, box, words),
                                                position.open().score(box, hand)),
                                        Words.key(box)))
                                .toList())
                .row());
        return new Question(
                List.of(
                        Block.paragraph(
                                words.text("yatzy.puzzle", Wording.labels(position.open(), words)),
                                position.upper() < ScoreSheet.NEEDED_FOR_BONUS
                                        ? words.text(
                                                "yatzy.puzzle.bonus", position.upper(), ScoreSheet.NEEDED_FOR_BONUS)
                                        : Text.EMPTY,
                                position.open().yatzyStruck() ? words.text("yatzy.puzzle.struck") : Text.EMPTY),
                        Faces.row(hand, look),
                        Block.paragraph(words.text(
                                position.throwsLeft() > 0 ? "yatzy.puzzle.throws" : "yatzy.puzzle.no-throws",
                                position.throwsLeft()))),
                rows);
    }

    @Override
    public Verdict judge(String text, String answer, Words words) {
        Position position = read(text);
        Move move = Wording.boxOfKey(answer)
                .filter(position.open().allowed(position.hand())::contains)
                .<Move>map(Fill::new)
                .orElseGet(() -> {
                    if (position.throwsLeft() == 0) {
                        throw ButtonData.unknown();
                    }
                    return YatzyGame.rollAllBut(kept(answer));
                });
        List<Plan.Advice> moves = position.moves();
        Move best = moves.get(0).move();
        boolean solved = position.cost(move) < CLOSE_ENOUGH;
        Move other = solved
                ? moves.stream()
                        .filter(each -> moves.get(0).toCome() - each.toCome() >= CLOSE_ENOUGH)
                        .map(Plan.Advice::move)
                        .findFirst()
                        .orElse(move)
                : move;
        return new Verdict(
                solved,
                words.text(
                        "yatzy.puzzle.answer",
                        Wording.move(position.open(), position.hand(), best, words)
                                .toString(),
                        position.cost(other),
                        Wording.move(position.open(), position.hand(), other, words)));
    }

    private static Set<Integer> kept(String draft) {
        if (!draft.matches("[0-4]{0,5}")) {
            throw ButtonData.unknown();
        }
        return draft.chars().mapToObj(digit -> digit - '0').collect(Collectors.toSet());
    }
}
