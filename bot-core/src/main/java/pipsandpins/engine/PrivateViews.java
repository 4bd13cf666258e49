package pipsandpins.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import pipsandpins.chat.Button;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.store.Change;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.PrivateBoards;
import pipsandpins.text.Words;

/** How a command shows one member what the others may not see, also in a channel that has no private messages. */
public final class PrivateViews {
    /** Short enough to fit in a button's data, before what a board's own button carries. */
    private static final int ID_LENGTH = 10;

    private PrivateViews() {}

    /** Whether a {@code GLIMPSE} can answer this call. If not, offer a button, whose press can be so answered. */
    public static boolean glimpsePossible(Call call) {
        return boardPossible(call) || call.pressed();
    }

    /** Whether an {@code OWN_BOARD} can answer this call. If not, a press can be answered with a {@link Link}. */
    public static boolean boardPossible(Call call) {
        return call.lacks(Request.Ability.WHISPER).isEmpty();
    }

    /** A line for a group's board that tells where Play leads, if that is out of the channel. */
    public static Text whereBoardsOpen(Call call, Words words) {
        return boardPossible(call) && call.privateBoard().isEmpty() ? Text.EMPTY : words.text("private-board.where");
    }

    /** The answer that leads to the caller's own chat, and what must be saved for it to work. */
    public record Link(Reply reply, Change saving) {}

    /**
     * A link to the caller's board for a game in that channel.
     *
     * @param game comes back to {@link Command#playsOn}
     * @param opening is pressed for them once they are in their own chat
     */
    public static Link link(Call call, Channel channel, String game, Button opening) {
        String player = call.user().id();
        String id = UUID.nameUUIDFromBytes(
                        String.join(" ", player, channel.server().key(), channel.id(), game)
                                .getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, ID_LENGTH);
        PrivateBoard board = new PrivateBoard(id, channel, game, opening.data());
        return new Link(
                Reply.at(
                        new Reply.StartLink(Relay.START_WORD + id), call.words().text("private-board.link")),
                Change.to(PrivateBoards.PART, boards -> boards.offer(player, board, call.now())));
    }

    /** From now on, what is typed in this private chat stays in it. Call it before saving anything else. */
    public static void keepTypedMovesHere(Call call) {
        if (call.server().privateChat()
                && !call.read(PrivateBoards.PART, boards -> boards.chosen(call.server()))
                        .isEmpty()) {
            call.savePiece(Change.to(PrivateBoards.PART, boards -> boards.chooseNone(call.server())));
        }
    }
}
