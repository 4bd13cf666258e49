package pipsandpins.chat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the bot says.
 *
 * @param buttons row by row
 * @param toast what the presser should know at once, where the message itself may lag; may be empty
 */
public record Reply(Place place, Text text, List<List<Button>> buttons, List<Attachment> files, String toast) {
    /** Where a reply goes. */
    public sealed interface Place {}

    public enum Simply implements Place {
        /** A new message for everyone. */
        PUBLIC,
        /** For the asker alone, as far as the platform allows. */
        PRIVATE,
        /** Instead of the message whose button was pressed. */
        REPLACING,
        NOWHERE
    }

    /**
     * The newest state of a game's one message. It makes every earlier board with this key out of date.
     *
     * @param channel the game's own channel, which a press on an old message may not have told
     * @param up whose turn it is, if anybody's
     */
    public record Board(Channel channel, String key, Stage stage, Optional<User> up) implements Place {}

    public enum Stage {
        /** Must appear as a new message: the game is new, or someone has to notice it. */
        FRESH,
        MOVE,
        FINAL
    }

    public static final Reply SILENCE = at(Simply.NOWHERE, Text.EMPTY);

    public static Reply at(Place place, Text text) {
        return new Reply(place, text, List.of(), List.of(), "");
    }

    public static Reply publicly(Text text) {
        return at(Simply.PUBLIC, text);
    }

    public static Reply privately(Text text) {
        return at(Simply.PRIVATE, text);
    }

    public static Reply replacing(Text text) {
        return at(Simply.REPLACING, text);
    }

    /** Adds a row of buttons, unless it is empty. */
    public Reply withRow(List<Button> row) {
        return row.isEmpty()
                ? this
                : new Reply(
                        place,
                        text,
                        Stream.concat(buttons.stream(), Stream.of(List.copyOf(row)))
                                .toList(),
                        files,
                        toast);
    }

    /** Adds buttons in as many rows as they need. */
    public Reply withRows(List<Button> all, int perRow) {
        Reply reply = this;
        for (int first = 0; first < all.size(); first += perRow) {
            reply = reply.withRow(all.subList(first, Math.min(all.size(), first + perRow)));
        }
        return reply;
    }

    public Reply withButton(Button button) {
        return withRow(List.of(button));
    }

    public Reply withFile(Attachment file) {
        return new Reply(
                place,
                text,
                buttons,
                Stream.concat(files.stream(), Stream.of(file)).toList(),
                toast);
    }

    public Reply withToast(Text words) {
        return new Reply(place, text, buttons, files, words.toString());
    }

    public Reply withLine(Text line) {
        return new Reply(place, Text.lines(text, line), buttons, files, toast);
    }
}
