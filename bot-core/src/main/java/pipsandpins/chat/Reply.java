package pipsandpins.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What the bot says.
 *
 * @param buttons row by row
 * @param toast what the presser should know at once, where the message itself may lag; may be empty
 * @param posts boards that follow it, each in its own channel. A {@code FRESH} or {@code FINAL} one is a new message
 */
public record Reply(Place place, List<Block> blocks, List<List<Button>> buttons, String toast, List<Reply> posts) {
    /** Where a reply goes. */
    public sealed interface Place {
        /** Whether it is meant for the asker alone. */
        default boolean forAskerAlone() {
            return this == Simply.PRIVATE
                    || this == Simply.GLIMPSE
                    || this == Simply.OWN_BOARD
                    || this instanceof StartLink;
        }
    }

    public enum Simply implements Place {
        /** A new message for everyone. */
        PUBLIC,
        /** For the asker alone, as far as the platform allows. */
        PRIVATE,
        /** Instead of the message whose button was pressed. */
        REPLACING,
        NOWHERE,
        /** A few words that nobody else may see. Where there is no private message, it answers a press only. */
        GLIMPSE,
        /** The asker's own board, which nobody else may see. It replaces the pressed message if that is private too. */
        OWN_BOARD
    }

    /**
     * Leads the presser to their own chat with the bot, where {@code /start} then arrives with this word. It is for a
     * channel that has no private messages.
     */
    public record StartLink(String word) implements Place {}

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
        FINAL,
        /** A move that players must see to go on, such as a change of turn. Under a rate limit it is sent first. */
        URGENT,
        /** For someone who only watches. A front end whose edits are rate-limited sends it seldom, and last. */
        WATCHED,
        /** A detail that its player sees elsewhere. A front end whose edits are rate-limited leaves it to the next change. */
        ASIDE,
        /** Dice being selected before a move. A front end whose edits are rate-limited may delay or skip it. */
        SELECTION
    }

    public static final Reply SILENCE = at(Simply.NOWHERE, Text.EMPTY);

    public Reply {
        // Blocks on demand are left as they are, since filtering them would build a board that may never be sent.
        blocks = blocks instanceof OnDemand ? blocks : withoutEmpty(blocks);
    }

    public Reply(Place place, List<Block> blocks, List<List<Button>> buttons, String toast) {
        this(place, blocks, buttons, toast, List.of());
    }

    public static Reply at(Place place, Text text) {
        return of(place, List.of(Block.paragraph(text)));
    }

    public static Reply of(Place place, List<Block> blocks) {
        return new Reply(place, blocks, List.of(), "");
    }

    /**
     * A board without files that is built only if it is shown. Under a rate limit on edits, most boards are replaced by
     * the next before they can be sent.
     */
    public static Reply onDemand(Board place, Supplier<List<Block>> blocks, Supplier<List<List<Button>>> buttons) {
        return new Reply(place, new OnDemand<>(() -> withoutEmpty(blocks.get())), new OnDemand<>(buttons), "");
    }

    private static List<Block> withoutEmpty(List<Block> blocks) {
        return blocks.stream().filter(block -> !block.empty()).toList();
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

    /** The blocks as plain lines. */
    public Text text() {
        return new PlainLayout().lines(blocks);
    }

    public List<Attachment> files() {
        // A board on demand has no files. Looking would build it, before the front end knows that it will be sent.
        if (blocks instanceof OnDemand) {
            return List.of();
        }
        return blocks.stream()
                .filter(Block.File.class::isInstance)
                .map(block -> ((Block.File) block).file())
                .toList();
    }

    /** Adds a row of buttons, unless it is empty. */
    public Reply withRow(List<Button> row) {
        return row.isEmpty()
                ? this
                : new Reply(
                        place,
                        blocks,
                        Stream.concat(buttons.stream(), Stream.of(List.copyOf(row)))
                                .toList(),
                        toast,
                        posts);
    }

    /** Adds buttons in as many rows as they need. */
    public Reply withRows(List<Button> all, int perRow) {
        return withRows(Button.rows(all, perRow));
    }

    public Reply withRows(List<List<Button>> rows) {
        Reply reply = this;
        for (List<Button> row : rows) {
            reply = reply.withRow(row);
        }
        return reply;
    }

    public Reply withButton(Button button) {
        return withRow(List.of(button));
    }

    public Reply with(Block block) {
        return new Reply(place, Stream.concat(blocks.stream(), Stream.of(block)).toList(), buttons, toast, posts);
    }

    public Reply withAll(List<Block> more) {
        return new Reply(place, Stream.concat(blocks.stream(), more.stream()).toList(), buttons, toast, posts);
    }

    public Reply withoutFiles() {
        return new Reply(
                place,
                blocks.stream().filter(block -> !(block instanceof Block.File)).toList(),
                buttons,
                toast,
                posts);
    }

    /** With a line in the place of each file, for where the platform has refused them. */
    public Reply withFilesRefused() {
        return new Reply(
                place,
                blocks.stream()
                        .map(block -> block instanceof Block.File file ? Block.smallPrint(file.ifRefused()) : block)
                        .toList(),
                buttons,
                toast,
                posts);
    }

    /** Without the files that {@linkplain Block.File#mayFollow may follow}. */
    public Reply withoutWhatMayFollow() {
        Predicate<Block> follows = block -> block instanceof Block.File file && file.mayFollow();
        return blocks instanceof OnDemand || blocks.stream().noneMatch(follows)
                ? this
                : new Reply(place, blocks.stream().filter(follows.negate()).toList(), buttons, toast, posts);
    }

    public Reply withToast(Text words) {
        return new Reply(place, blocks, buttons, words.toString(), posts);
    }

    public Reply movedTo(Place other) {
        return new Reply(other, blocks, buttons, toast, posts);
    }

    /** With this board after it, and then whatever follows that board. */
    public Reply andPosting(Reply board) {
        List<Reply> all = new ArrayList<>(posts);
        all.add(board.withoutPosts());
        all.addAll(board.posts);
        return new Reply(place, blocks, buttons, toast, List.copyOf(all));
    }

    public Reply withoutPosts() {
        return new Reply(place, blocks, buttons, toast);
    }

    /** With each of its own buttons changed. */
    public Reply withEachButton(UnaryOperator<Button> change) {
        return new Reply(
                place,
                blocks,
                buttons.stream().map(row -> row.stream().map(change).toList()).toList(),
                toast,
                posts);
    }

    public Reply withLine(Text line) {
        return with(Block.paragraph(line));
    }

    /** Whether a toast can stand for it: it is no page with a heading, and has no buttons. */
    public boolean brief() {
        return buttons.isEmpty() && !blocks.isEmpty() && !(blocks.get(0) instanceof Block.Heading);
    }
}
