package pipsandpins.telegram;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;

/**
 * One message to send or edit.
 *
 * @param reply with at most one file
 * @param anew whether it must be a new message even if there is one to edit
 */
record OutgoingMessage(Channel channel, Reply reply, Asker asker, Rank rank, boolean anew) {
    /** Which of a chat's budgets it spends, the most urgent first. */
    enum Rank {
        /** To a typed command. */
        ANSWER,
        FINAL_BOARD,
        REPLY,
        URGENT_MOVE,
        MOVE,
        SELECTION,
        WATCHED
    }

    /** A reply as messages. A picture takes the text as its caption if it fits; other files follow alone. */
    static List<OutgoingMessage> of(Channel asked, Reply reply, Asker asker) {
        Channel channel = reply.place() instanceof Reply.Board board ? board.channel() : asked;
        if (reply.place() instanceof Reply.Board board
                && board.stage() == Reply.Stage.ASIDE
                && asker.command().isEmpty()
                && !channel.server().privateChat()) {
            return List.of();
        }
        // An edit cannot take a picture away, so another page does not go under it.
        boolean edits = reply.place() instanceof Reply.Board board
                ? board.stage() != Reply.Stage.FRESH
                        && asker.command().isEmpty()
                        && (board.stage() != Reply.Stage.FINAL
                                || asker.pressed().isPresent())
                : replacesPressed(reply)
                        && asker.pressed()
                                .filter(pressed -> !pressed.media() || reply.brief())
                                .isPresent();
        if (reply.files().isEmpty()) {
            return List.of(new OutgoingMessage(channel, reply, asker, rank(reply.place(), asker), !edits));
        }
        List<Block> files =
                reply.blocks().stream().filter(Block.File.class::isInstance).toList();
        // Each update of a board would otherwise add its picture to the chat again.
        boolean update = reply.place() instanceof Reply.Board board && board.stage() == Reply.Stage.MOVE;
        boolean captioned = !update
                && TelegramLayout.of(reply).toString().length() <= Html.LONGEST_CAPTION
                && (reply.files().get(0).picture() || reply.buttons().isEmpty());
        Reply first = captioned ? reply.withoutFiles().with(files.get(0)) : reply.withoutFiles();

        Stream<OutgoingMessage> rest = files.stream()
                .filter(file -> !update)
                .skip(captioned ? 1 : 0)
                .map(file -> new OutgoingMessage(
                        channel, Reply.of(Reply.Simply.PUBLIC, List.of(file)), asker.memberOnly(), Rank.REPLY, true));
        return Stream.concat(
                        Stream.of(new OutgoingMessage(
                                channel, first, asker, rank(reply.place(), asker), !edits || captioned)),
                        rest)
                .toList();
    }

    private static Rank rank(Reply.Place place, Asker asker) {
        Rank reply = asker.command().isPresent() ? Rank.ANSWER : Rank.REPLY;
        if (!(place instanceof Reply.Board board)) {
            return reply;
        }
        return switch (board.stage()) {
            case FINAL -> Rank.FINAL_BOARD;
            case FRESH -> reply;
            case URGENT -> Rank.URGENT_MOVE;
            case MOVE, ASIDE -> Rank.MOVE;
            case SELECTION -> Rank.SELECTION;
            case WATCHED -> Rank.WATCHED;
        };
    }

    private static boolean replacesPressed(Reply reply) {
        return reply.place() == Reply.Simply.REPLACING || reply.place() == Reply.Simply.OWN_BOARD;
    }

    /** Whether it spends the budget for moves, and not that for other replies. */
    boolean move() {
        return rank.compareTo(Rank.REPLY) > 0;
    }

    /** Its board's key, or else its member. A chat's queue serves these in rotation. */
    String party() {
        return boardKey().orElse(asker.member());
    }

    long chat() {
        return Chats.id(channel.server());
    }

    Optional<String> boardKey() {
        return reply.place() instanceof Reply.Board board ? Optional.of(board.key()) : Optional.empty();
    }

    Optional<Posted> pressed() {
        return asker.pressed();
    }

    /** Whether both are states of one message, so that only the newer need be sent. */
    boolean sameMessage(OutgoingMessage other) {
        return boardKey().isPresent()
                ? boardKey().equals(other.boardKey())
                : replacesPressed(reply)
                        && replacesPressed(other.reply)
                        && pressed().isPresent()
                        && pressed().equals(other.pressed());
    }

    /** This message in the place of an older one, keeping its urgency. */
    OutgoingMessage superseding(OutgoingMessage older) {
        return new OutgoingMessage(
                channel, reply, asker, Collections.min(List.of(rank, older.rank)), anew || older.anew);
    }

    OutgoingMessage asNewMessage() {
        return new OutgoingMessage(
                channel, reply, new Asker(asker.member(), asker.command(), Optional.empty()), rank, true);
    }

    OutgoingMessage withoutFile() {
        return new OutgoingMessage(channel, reply.withFilesRefused(), asker, rank, anew);
    }

    OutgoingMessage movedTo(long chat) {
        return new OutgoingMessage(
                new Channel(Chats.server(chat), channel.id()), reply, asker.memberOnly(), rank, true);
    }
}
