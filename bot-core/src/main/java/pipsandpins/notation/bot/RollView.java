package pipsandpins.notation.bot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Monospace;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.notation.Comparison;
import pipsandpins.notation.Distribution;
import pipsandpins.notation.Habit;
import pipsandpins.notation.Message;
import pipsandpins.notation.Odds;
import pipsandpins.notation.Pool;
import pipsandpins.notation.Range;
import pipsandpins.notation.Roll;
import pipsandpins.notation.Rolled;
import pipsandpins.notation.Thrown;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Rolls and faults as text. Faces give way when room is short, and totals never do. */
public final class RollView {
    private static final int FORMULA_ROOM = 400;
    private static final int REMARK_ROOM = 300;
    private static final int FACES_ROOM = 700;
    private static final int LONGEST_LINE_OF_FACES = 400;
    private static final int AROUND_A_FAULT = 14;

    /** The work that the small print may cost: about a millisecond. */
    private static final long CHEAP = 300_000;

    private final Words words;
    private final int rolls;
    private final int facesRoom;

    private RollView(Words words, List<Roll> all) {
        this.words = words;
        rolls = all.size();
        facesRoom = Math.min(
                LONGEST_LINE_OF_FACES,
                FACES_ROOM / all.stream().mapToInt(Roll::times).sum());
    }

    /** With no name, as in a shell, nobody is said to have rolled. */
    public static Reply of(String name, List<Roll> rolls, RandomGenerator random, Words words) {
        RollView view = new RollView(words, rolls);
        boolean single = rolls.size() == 1 && rolls.get(0).times() == 1;
        List<Block> blocks = new ArrayList<>(
                List.of(single || name.isEmpty() ? Block.NOTHING : Block.heading(words.text("roll.heading", name))));
        List<Text> notes = new ArrayList<>();
        for (Roll roll : rolls) {
            List<Rolled> results = Rolled.of(roll, random);
            Optional<Distribution> odds =
                    single || roll.check().isPresent() ? Odds.of(roll.expression(), CHEAP) : Optional.empty();
            Text title = view.title(roll);
            Text chance = roll.check()
                    .flatMap(check -> odds.map(known -> words.text(
                            "roll.chance",
                            OddsView.chance(known, check, roll.expression().range(), words))))
                    .orElse(Text.EMPTY);
            blocks.add(Block.paragraph(
                    single && !name.isEmpty() ? words.text("roll.by", name, title) : title,
                    Text.lines(results.stream()
                            .map(result -> view.line(roll, result))
                            .toList())));
            if (single) {
                notes.add(Text.join(
                        " ",
                        List.of(
                                chance,
                                odds.map(known -> view.howGood(known, results.get(0)))
                                        .orElse(Text.EMPTY))));
            } else {
                blocks.add(Block.paragraph(chance.restyled(Text.Style.ITALIC)));
            }
            notes.addAll(facesMeant(roll, words));
        }
        blocks.add(
                Block.smallPrint(Text.lines(notes.stream().distinct().limit(4).toList())));
        return Reply.of(Reply.Simply.PUBLIC, blocks);
    }

    public static Text fault(Message.Fault fault, String typed, Words words) {
        int at = Math.min(fault.at(), typed.length());
        String before = blankControls(typed.substring(Math.max(0, at - AROUND_A_FAULT), at));
        String after = blankControls(typed.substring(at, Math.min(typed.length(), at + AROUND_A_FAULT)));
        Object[] details = fault.details().stream()
                .map(detail -> Names.shorten(Names.clean(detail), 80))
                .toArray();
        return Text.lines(
                words.text("notation." + Words.key(fault.cause()), details),
                Text.of(Text.Style.BLOCK, before + after + "\n" + " ".repeat(Monospace.width(before)) + "^"));
    }

    /** A line for each thing in the text that another roller would read differently. */
    public static Block habits(String typed, Words words) {
        return Block.smallPrint(Text.lines(Habit.in(typed).stream()
                .map(habit -> words.text(
                        "habit." + Words.key(habit.kind()),
                        habit.details().stream()
                                .map(detail -> Names.shorten(Names.clean(detail), 40))
                                .toArray()))
                .toList()));
    }

    /** Replaces control characters, and any half of a cut emoji, with spaces, so that the caret stays aligned. */
    private static String blankControls(String text) {
        return text.replaceAll("[\\p{C}\\p{Z}]", " ");
    }

    /** Spells out a strict comparison, which another roller would read differently. */
    static List<Text> facesMeant(Roll roll, Words words) {
        return roll.expression()
                .pools()
                .flatMap(pool -> Stream.of(
                                pool.reroll().stream().flatMap(reroll -> reroll.tests().stream()),
                                pool.explosion().stream().map(Pool.Explosion::test),
                                pool.counting().stream()
                                        .flatMap(count ->
                                                Stream.concat(Stream.of(count.success()), count.failure().stream())))
                        .flatMap(tests -> tests))
                .filter(Comparison::strict)
                .distinct()
                .limit(3)
                .map(test -> test.sign() == Comparison.Sign.BELOW
                        ? words.text("roll.or-less", test, test.most())
                        : words.text("roll.or-more", test, test.least()))
                .toList();
    }

    private Text title(Roll roll) {
        return Text.join(
                " · ",
                List.of(
                        Text.of(Text.Style.CODE, Names.shorten(roll.formula(), FORMULA_ROOM / rolls)),
                        Text.plain(Names.shorten(roll.remark(), REMARK_ROOM / rolls))));
    }

    private Text line(Roll roll, Rolled result) {
        Text total = Text.of(Text.Style.BOLD, Long.toString(result.total()));
        Text verdict = roll.check()
                .map(check -> words.text(check.passes(result.total()) ? "roll.pass" : "roll.fail"))
                .orElse(Text.EMPTY);
        String faces = IntStream.of(40, 10, 3, 0)
                .mapToObj(most -> result.text(term -> faces(term, most)))
                .filter(text -> text.length() <= facesRoom)
                .findFirst()
                .orElse("…");
        return Text.join(
                " ", List.of(result.terms().isEmpty() ? Text.plain("=") : Text.plain(faces + " ="), total, verdict));
    }

    private String faces(Thrown term, int most) {
        String shown =
                term.dice().stream().limit(most).map(die -> die(term, die)).collect(joining(" "));
        return term.dice().size() <= most
                ? "[" + shown + "]"
                : "["
                        + words.plain("roll.summary", shown, term.dice().size(), term.total())
                                .strip() + "]";
    }

    private static String die(Thrown term, Thrown.Die die) {
        String thrown = die.faces().stream()
                .map(face -> face.rerolled().stream().map(gone -> gone + "↻").collect(joining())
                        + face.value()
                        + (face.exploded() ? "!" : ""))
                .collect(joining("+"));
        String value = thrown + (term.value(die) == die.sum() ? "" : "→" + term.value(die));
        if (!die.kept()) {
            return "(" + value + ")";
        }
        return term.pool().counting().isEmpty() || term.worth(die) == 0
                ? value
                : value + (term.worth(die) > 0 ? "✓" : "✗");
    }

    private Text howGood(Distribution odds, Rolled result) {
        Range range = result.expression().range();
        if (range.least() == range.most()) {
            return Text.EMPTY;
        }
        if (result.total() == range.least() || result.total() == range.most()) {
            return words.text(
                    result.total() == range.least() ? "roll.lowest" : "roll.highest",
                    OddsView.percent(odds.chanceOf(total -> total == result.total()), words));
        }
        return words.text("roll.better", (int) Math.min(
                99, 100 * odds.chanceOf(total -> total < result.total()) + 1e-9));
    }
}
