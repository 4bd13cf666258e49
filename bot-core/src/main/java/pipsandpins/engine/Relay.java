package pipsandpins.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pipsandpins.chat.Block;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.store.Change;
import pipsandpins.store.Database;
import pipsandpins.store.PrivateBoard;
import pipsandpins.store.PrivateBoards;
import pipsandpins.store.Reads;
import pipsandpins.store.Store;

/**
 * Ends a request in a private chat that is meant for a game in a group, to run it again in line with that channel's
 * requests. There it counts as the member's own, in a channel that has private messages.
 */
final class Relay extends RuntimeException {
    /** Starts the data of a private board's buttons, before the board's id. */
    static final String BUTTON = "for";
    /** Starts the word of a start link, before the board's id. */
    static final String START_WORD = "play-";

    private static final Pattern PRESSED = Pattern.compile(BUTTON + ":(\\w*):(.*)", Pattern.DOTALL);
    private static final Pattern STARTED = Pattern.compile("/start " + START_WORD + "(\\w*)");

    final transient PrivateBoard board;
    final transient Request request;
    private final transient Server chat;

    private Relay(PrivateBoard board, Request original, Input input) {
        super(null, null, false, false);
        this.board = board;
        chat = original.channel().server();
        request = new Request(
                original.id(),
                board.channel(),
                original.user(),
                input,
                new Request.Context(
                        original.context().language(),
                        () -> false,
                        Map.of(),
                        original.context().backlog(),
                        original.context().memberOf(),
                        ""));
    }

    /** For a press on a private board, or a start link that has been followed. Typed moves then go to that board. */
    static Optional<Relay> ofPressOrLink(Request request, Call call, Database database) {
        Server chat = call.server();
        if (!chat.privateChat()) {
            return Optional.empty();
        }
        boolean pressed = request.input() instanceof Input.Press;
        Matcher parts = request.input() instanceof Input.Press press
                ? PRESSED.matcher(press.data())
                : STARTED.matcher(request.input() instanceof Input.Typed typed ? typed.text() : "");
        if (!parts.matches()) {
            return Optional.empty();
        }
        PrivateBoard board = call.read(PrivateBoards.PART, boards -> boards.find(chat, parts.group(1)))
                .orElseThrow(() -> new Refusal(pressed ? "private-board.closed" : "private-board.not-yours"));
        if (call.read(PrivateBoards.PART, boards -> boards.chosen(chat)).indexOf(board) != 0) {
            database.write(
                    Change.to(PrivateBoards.PART, boards -> boards.choose(chat, board.id(), call.now()))::applyTo);
        }
        return Optional.of(new Relay(board, request, new Input.Press(pressed ? parts.group(2) : board.opening())));
    }

    /** As if the board's link had been followed. */
    static Relay opening(PrivateBoard board, Call call) {
        call.savePiece(Change.to(PrivateBoards.PART, boards -> boards.choose(call.server(), board.id(), call.now())));
        return new Relay(board, call.request(), new Input.Press(board.opening()));
    }

    /** For a typed command that is a move on one of the chat's boards. */
    static Optional<Relay> ofTypedMove(Request request, Call call, Command command) {
        if (!call.server().privateChat() || !(request.input() instanceof Input.Typed)) {
            return Optional.empty();
        }
        return call.read(PrivateBoards.PART, boards -> boards.chosen(call.server())).stream()
                .filter(board -> command.playsOn(call, board))
                .findFirst()
                .map(board -> new Relay(board, request, request.input()));
    }

    /** The group's answer as the private chat gets it. The group's board stays in the group. */
    Reply forPrivateChat(Reply reply, Reads reads) {
        if (!(reply.place() instanceof Reply.Board)) {
            return leadingBack(
                    reply,
                    board,
                    reply.place() == Reply.Simply.OWN_BOARD
                            ? reads.read(
                                    Store::servers,
                                    servers -> servers.title(board.channel().server()))
                            : "");
        }
        List<Reply> boards = new ArrayList<>(List.of(reply.withoutPosts()));
        boards.addAll(reply.posts());
        Reply answer = boards.stream()
                .filter(each -> ((Reply.Board) each.place()).channel().server().equals(chat))
                .findFirst()
                .orElseGet(() -> reply.toast().isEmpty() ? Reply.SILENCE : Reply.privately(Text.plain(reply.toast())));
        // Comparing whole replies would build the boards that are made on demand.
        boards.removeIf(each -> each.place().equals(answer.place()));
        return boards.stream().reduce(answer, Reply::andPosting);
    }

    /** With buttons that lead to the board's group, and with that group's name unless it is empty. */
    static Reply leadingBack(Reply reply, PrivateBoard board, String group) {
        return reply.with(Block.smallPrint(group.isEmpty() ? Text.EMPTY : Text.plain("👥 " + group)))
                .withEachButton(button -> button.withData(BUTTON + ":" + board.id() + ":" + button.data()));
    }
}
