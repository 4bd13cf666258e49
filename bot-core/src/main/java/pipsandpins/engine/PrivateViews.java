package pipsandpins.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.store.Change;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.PrivateBoards;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/** How a command shows one member what the others may not see, also in a channel that has no private messages. */
public final class PrivateViews {
    /** Short enough to fit in a button's data, before what a board's own button carries. */
    private static final int ID_LENGTH = 10;

    /** Each takes a question to the platform, and a button. */
    private static final int MOST_GROUPS = 10;

    private PrivateViews() {}

    /** Whether a {@code GLIMPSE} can answer this call. If not, offer a button, whose press can be so answered. */
    public static boolean glimpsePossible(Call call) {
        return boardPossible(call) || call.pressed();
    }

    /** Whether an {@code OWN_BOARD} can answer this call. If not, a press can be answered with a {@link Link}. */
    public static boolean boardPossible(Call call) {
        return call.lacks(Request.Ability.WHISPER).isEmpty();
    }

    /** Whether this is a group whose members have their private boards in their own chats with the bot. */
    public static boolean inOwnChats(Server server) {
        return server.platform() == Platform.TELEGRAM && !server.privateChat();
    }

    /** A line for a group's board that tells where Play leads, if that is out of the channel. */
    public static Text whereBoardsOpen(Call call, Words words) {
        return boardPossible(call) && call.privateBoard().isEmpty() ? Text.EMPTY : words.text("private-board.where");
    }

    /** The answer that leads to the caller's own chat, and what must be saved for it to work. */
    public record Link(Reply reply, Change saving) {}

    /** A link to the caller's board. */
    public static Link link(Call call, InGroup game) {
        PrivateBoard board = board(call.callerId(), game);
        return new Link(
                Reply.at(
                        new Reply.StartLink(Relay.START_WORD + board.id()),
                        call.words().text("private-board.link")),
                Change.to(PrivateBoards.PART, boards -> boards.offer(call.callerId(), board, call.now())));
    }

    /**
     * A game in a group.
     *
     * @param game comes back to {@link Command#playsOn}
     * @param opening is pressed for a player who follows the link to their own chat
     */
    public record InGroup(Channel channel, String game, Button opening) {}

    /** Gives a player a board without a link. Their typed moves then go to it. */
    public static Change opening(Call call, String player, InGroup game) {
        PrivateBoard board = board(player, game);
        return Change.to(PrivateBoards.PART, boards -> {
            boards.offer(player, board, call.now());
            boards.choose(ownChat(player, game).server(), board.id(), call.now());
        });
    }

    /** A board lapses after a week, and when its group gets a new id. */
    public static boolean isOpen(Call call, String player, InGroup game) {
        return call.read(
                        PrivateBoards.PART,
                        boards -> boards.find(
                                ownChat(player, game).server(),
                                board(player, game).id()))
                .isPresent();
    }

    public static Change closing(String player, InGroup game) {
        return Change.to(
                PrivateBoards.PART,
                boards -> boards.close(
                        game.channel().server(), player, board(player, game).id()));
    }

    /** These blocks and buttons as a board in the player's own chat. It can be posted whoever has made the request. */
    public static Reply inOwnChat(Call call, String player, InGroup game, Reply.Stage stage, Reply content) {
        PrivateBoard board = board(player, game);
        return Relay.leadingBack(content, board, call.title())
                .movedTo(new Reply.Board(ownChat(player, game), "own:" + board.id(), stage, Optional.empty()));
    }

    private static Channel ownChat(String player, InGroup game) {
        return new Channel(Server.privateChat(game.channel().server().platform(), player), "");
    }

    /** The groups that know the caller, and that both they and the bot are still in. */
    public static List<Server> groups(Call call) {
        return call
                .read(
                        Store::servers,
                        servers -> servers.presentWith(call.server().platform(), call.callerId()))
                .stream()
                .filter(server -> !server.privateChat())
                .filter(call.request().context().memberOf())
                .limit(MOST_GROUPS)
                .toList();
    }

    /** From the caller's own chat: opens their board for the one game, or asks which. Call it before saving anything. */
    public static Reply leadTo(Call call, List<InGroup> games, Text question) {
        List<PrivateBoard> offered =
                games.stream().map(game -> board(call.callerId(), game)).toList();
        call.savePiece(Change.to(
                PrivateBoards.PART,
                boards -> offered.forEach(board -> boards.offer(call.callerId(), board, call.now()))));
        if (offered.size() == 1) {
            throw Relay.opening(offered.get(0), call);
        }
        return Reply.privately(question)
                .withRows(
                        IntStream.range(0, offered.size())
                                .mapToObj(index -> {
                                    PrivateBoard board = offered.get(index);
                                    String title = call.read(
                                            Store::servers,
                                            servers -> servers.title(
                                                    board.channel().server()));
                                    return ButtonData.button(
                                            title.isEmpty()
                                                    ? call.words().plain("private-board.group", index + 1)
                                                    : title,
                                            Relay.BUTTON,
                                            board.id(),
                                            board.opening());
                                })
                                .toList(),
                        1);
    }

    private static PrivateBoard board(String player, InGroup game) {
        Channel channel = game.channel();
        String id = UUID.nameUUIDFromBytes(
                        String.join(" ", player, channel.server().key(), channel.id(), game.game())
                                .getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, ID_LENGTH);
        return new PrivateBoard(id, channel, game.game(), game.opening().data());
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
