package pipsandpins.telegram;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

/**
 * One message to send or edit.
 *
 * @param reply with at most one file
 * @param command the typed command that it answers
 * @param pressed the message whose button it answers
 * @param anew whether it must be a new message even if there is one to edit
 */
record Letter(
        Channel channel, Reply reply, Optional<Integer> command, Optional<Posted> pressed, Rank rank, boolean anew) {
    /** Who goes first when the chat's budget is short. */
    enum Rank {
        FINAL_BOARD,
        REPLY,
        MOVE,
        SELECTION
    }

    /** A reply as messages. A picture takes the text as its caption if it fits; other files follow alone. */
    static List<Letter> of(Channel asked, Reply reply, Optional<Integer> command, Optional<Posted> pressed) {
        Channel channel = reply.place() instanceof Reply.Board board ? board.channel() : asked;
        boolean captioned = !reply.files().isEmpty()
                && TelegramLayout.of(reply).toString().length() <= Html.LONGEST_CAPTION
                && (reply.files().get(0).picture() || reply.buttons().isEmpty());
        int withText = captioned ? 1 : 0;
        Reply first = captioned ? reply.withoutFiles().withFile(reply.files().get(0)) : reply.withoutFiles();
        boolean edits = pressed.isPresent()
                && (reply.place() == Reply.Simply.REPLACING
                        || (reply.place() instanceof Reply.Board board && board.stage() != Reply.Stage.FRESH));
        Stream<Letter> files = reply.files().stream()
                .skip(withText)
                .map(file -> new Letter(
                        channel,
                        Reply.publicly(Text.EMPTY).withFile(file),
                        Optional.empty(),
                        Optional.empty(),
                        Rank.REPLY,
                        true));
        return Stream.concat(
                        Stream.of(
                                new Letter(channel, first, command, pressed, rank(reply.place()), !edits || captioned)),
                        files)
                .toList();
    }

    private static Rank rank(Reply.Place place) {
        if (!(place instanceof Reply.Board board)) {
            return Rank.REPLY;
        }
        return switch (board.stage()) {
            case FINAL -> Rank.FINAL_BOARD;
            case FRESH -> Rank.REPLY;
            case MOVE -> Rank.MOVE;
            case SELECTION -> Rank.SELECTION;
        };
    }

    /** Whether it spends the budget for moves, and not that for other replies. */
    boolean move() {
        return rank == Rank.MOVE || rank == Rank.SELECTION;
    }

    long chat() {
        return Chats.id(channel.server());
    }

    Optional<String> boardKey() {
        return reply.place() instanceof Reply.Board board ? Optional.of(board.key()) : Optional.empty();
    }

    /** Whether both are states of one message, so that only the newer need be sent. */
    boolean sameMessage(Letter other) {
        return boardKey().isPresent()
                ? boardKey().equals(other.boardKey())
                : reply.place() == Reply.Simply.REPLACING
                        && other.reply.place() == Reply.Simply.REPLACING
                        && pressed.equals(other.pressed);
    }

    /** This letter in the place of an older one, keeping its urgency. */
    Letter superseding(Letter older) {
        return new Letter(
                channel, reply, command, pressed, Collections.min(List.of(rank, older.rank)), anew || older.anew);
    }

    Letter asNewMessage() {
        return new Letter(channel, reply, command, Optional.empty(), rank, true);
    }

    Letter movedTo(long chat) {
        return new Letter(
                new Channel(Chats.server(chat), channel.id()), reply, Optional.empty(), Optional.empty(), rank, true);
    }
}
