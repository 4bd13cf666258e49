package pipsandpins.yatzy.bot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.Refusal;
import pipsandpins.table.Move;
import pipsandpins.text.Names;
import pipsandpins.text.Spelling;
import pipsandpins.text.Words;
import pipsandpins.yatzy.Box;
import pipsandpins.yatzy.Fill;
import pipsandpins.yatzy.OpenBoxes;
import pipsandpins.yatzy.Yatzy;
import pipsandpins.yatzy.YatzyRules;

/** Boxes, dice and moves, to and from words. */
final class Wording {

    /** Every name of every box: its key, its name and its label in each language, and what else people say. */
    private static final Map<String, Box> BOXES = new TreeMap<>();

    static {
        for (Box box : Box.values()) {
            BOXES.put(Words.key(box), box);
            for (String language : Words.LANGUAGES) {
                Words words = Words.in(language);
                Stream.concat(
                                Stream.of(name(box, words)),
                                Stream.of(YatzyRules.values()).map(rules -> label(rules, box, words)))
                        .forEach(name -> BOXES.put(Spelling.bare(name), box));
            }
            Words.inEveryLanguage("yatzy.typed." + Words.key(box)).forEach(name -> BOXES.put(Spelling.bare(name), box));
            if (box.upper()) {
                Stream.of("", "s").forEach(ending -> BOXES.put(box.face() + ending, box));
            }
        }
    }

    private Wording() {}

    static String name(Box box, Words words) {
        return words.plain("yatzy.box." + Words.key(box));
    }

    /** At most ten letters, for the sheet and the buttons. */
    static String label(YatzyRules rules, Box box, Words words) {
        return words.plain(words.wordingOf(game(rules), "yatzy.label." + Words.key(box)));
    }

    /** As in {@code /new american}. */
    static String game(YatzyRules rules) {
        return rules == YatzyRules.SCANDINAVIAN ? "yatzy" : Words.key(rules);
    }

    static String labels(OpenBoxes open, Words words) {
        return open.boxes().stream().map(box -> label(open.rules(), box, words)).collect(joining(", "));
    }

    static String names(List<Box> boxes, Words words) {
        return boxes.stream().map(box -> name(box, words)).collect(joining(", "));
    }

    static Text move(OpenBoxes open, List<Die> hand, Move move, Words words) {
        if (move instanceof Fill fill) {
            return words.text("yatzy.move.score", name(fill.box(), words), open.score(fill.box(), hand));
        }
        return moveInBrief(hand, move, words);
    }

    /** For where the sheet of the time is not known, and so neither are a joker's points. */
    static Text moveInBrief(List<Die> hand, Move move, Words words) {
        if (move instanceof Fill fill) {
            return words.text("yatzy.move.fill", name(fill.box(), words));
        }
        List<Die> kept = Yatzy.kept(hand, move);
        return words.text(
                hand.isEmpty() ? "yatzy.move.roll" : kept.isEmpty() ? "yatzy.move.keep-none" : "yatzy.move.keep",
                Faces.digits(kept));
    }

    /** With commas between. */
    static List<Box> boxes(String typed, Words words) {
        return Stream.of(typed.split("[,;]"))
                .filter(name -> !name.isBlank())
                .map(name -> box(name, words))
                .distinct()
                .sorted()
                .toList();
    }

    static Box box(String typed, Words words) {
        Box box = BOXES.get(Spelling.bare(typed));
        if (box == null) {
            throw Spelling.nearest(typed, BOXES.keySet())
                    .map(near -> new Refusal(
                            "usage.did-you-mean",
                            "box",
                            Names.quote(typed),
                            name(requireNonNull(BOXES.get(near)), words)))
                    .orElseGet(() ->
                            new Refusal("yatzy.no-such-box", Names.quote(typed), names(List.of(Box.values()), words)));
        }
        return box;
    }

    /** Faces with or without anything between them. Empty if the text is something else. */
    static Optional<List<Die>> dice(String typed) {
        if (Words.inEveryLanguage("yatzy.typed.no-dice").contains(Names.key(typed))) {
            return Optional.of(List.of());
        }
        String faces = typed.replaceAll("[\\s,;.+\\-\\ufe0f\\u20e3]", "");
        return faces.matches("[1-6]{1,5}")
                ? Optional.of(
                        faces.chars().mapToObj(digit -> new Die(digit - '0')).toList())
                : Optional.empty();
    }

    static Optional<Box> boxOfKey(String key) {
        return Stream.of(Box.values()).filter(box -> Words.key(box).equals(key)).findFirst();
    }
}
