package pipsandpins.dice.bot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Icon;
import pipsandpins.chat.Text;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.DiePicture.Look;

/** Dice as they are shown. */
public final class Faces {

    private static final Map<Look, List<Icon>> ICONS = new EnumMap<>(Look.class);

    static {
        for (Look look : Look.values()) {
            ICONS.put(
                    look,
                    IntStream.rangeClosed(1, 6)
                            .mapToObj(face -> draw(face, look))
                            .toList());
        }
    }

    private Faces() {}

    public static Icon icon(Die die, Look look) {
        return requireNonNull(ICONS.get(look)).get(die.face() - 1);
    }

    /** A hand in a row, each die with the look of its position. */
    public static Block.Icons row(List<Die> hand, IntFunction<Look> look) {
        return new Block.Icons(IntStream.range(0, hand.size())
                .mapToObj(position -> icon(hand.get(position), look.apply(position)))
                .toList());
    }

    /** For a toast, which has no pictures. */
    public static Text emojis(Block.Icons row) {
        return Text.plain(row.icons().stream().map(Icon::emoji).collect(joining(" ")));
    }

    public static String digits(List<Die> hand) {
        StringJoiner faces = new StringJoiner(" ");
        hand.forEach(die -> faces.add(Integer.toString(die.face())));
        return faces.toString();
    }

    /** The picture of every icon. Only a 1 busts. */
    static Map<String, Supplier<byte[]>> pictures() {
        Map<String, Supplier<byte[]>> pictures = new HashMap<>();
        for (Look look : Look.values()) {
            IntStream.rangeClosed(1, look == Look.BUST ? 1 : 6)
                    .forEach(face -> pictures.put(icon(new Die(face), look).name(), () -> DiePicture.png(face, look)));
        }
        return pictures;
    }

    private static Icon draw(int face, Look look) {
        return switch (look) {
            case PLAIN -> draw(face, "", "%s", "┌─┐│└┘", Icon.Tone.PLAIN);
            case KEPT -> draw(face, "_kept", "[%s]", "╔═╗║╚╝", Icon.Tone.GOOD);
            case PICKED -> draw(face, "_picked", "↻%s", "/~\\~\\/", Icon.Tone.BAD);
            case ASIDE -> draw(face, "_aside", "(%s)", ".-.:''", Icon.Tone.FAINT);
            case BUST -> draw(face, "_bust", "💥%s", "******", Icon.Tone.BAD);
        };
    }

    /** The border is its top left corner, top, top right corner, side, and two lower corners. */
    private static Icon draw(int face, String suffix, String around, String border, Icon.Tone tone) {
        String edge = border.substring(1, 2);
        List<String> art = new ArrayList<>(List.of(border.charAt(0) + edge.repeat(7) + border.charAt(2)));
        for (int row = 0; row < 3; row++) {
            String pips = IntStream.range(3 * row, 3 * row + 3)
                    .mapToObj(spot -> DiePicture.pips(face).contains(spot) ? "●" : " ")
                    .collect(joining(" ", " ", " "));
            art.add(border.charAt(3) + pips + border.charAt(3));
        }
        art.add(border.charAt(4) + edge.repeat(3) + face + edge.repeat(3) + border.charAt(5));
        return new Icon(
                "die_" + face + suffix, around.formatted(face + "\ufe0f\u20e3"), around.formatted(face), art, tone);
    }
}
