package pipsandpins.table.bot.moves;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.people.Roster;
import pipsandpins.store.Change;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;

/** Those whom an admin keeps out of a server's tables, and the buttons that decide it. */
public final class KeptOut {
    private static final String NAME = "keepout";
    private static final int MOST_LISTED = 20;

    public static final Command COMMAND = new ButtonCommand(NAME, Declaration.Access.ADMIN, KeptOut::press).heavy();

    private enum Action {
        OUT,
        IN,
        THIS_GAME
    }

    private KeptOut() {}

    public static boolean holds(Call call, String player) {
        return call.read(KeptOutBook.PART, book -> book.holds(call.server(), player));
    }

    static void refuseCaller(Call call) {
        if (holds(call, call.callerId())) {
            throw new Refusal("kick.kept-out");
        }
    }

    public static Reply offer(Call call, String player, String name) {
        return Reply.privately(call.words().text("kick.offer", name))
                .withRow(List.of(
                        call.button("button.keep-out", NAME, Action.OUT, Ids.of(player))
                                .as(Button.Style.DANGER),
                        call.button("button.this-game-only", NAME, Action.THIS_GAME, Ids.of(player))));
    }

    /** A button for each, to let them in again. */
    public static Reply list(Call call) {
        List<String> players = call.read(KeptOutBook.PART, book -> book.players(call.server()));
        List<String> erased = call.read(KeptOutBook.PART, book -> book.marks(call.server()));
        if ((players.isEmpty() && erased.isEmpty()) || !call.admin()) {
            throw new Refusal("kick.whom");
        }
        Roster roster = Roster.of(call);
        Stream<Button> buttons = Stream.concat(
                players.stream().map(player -> letIn(call, Ids.of(player), roster.name(player))),
                erased.stream().map(mark -> letIn(call, mark, call.words().plain("kick.erased"))));
        return Reply.privately(call.words().text("kick.list"))
                .withRows(buttons.limit(MOST_LISTED).toList(), 1);
    }

    private static Reply press(Call call, ButtonData data) {
        Roster roster = Roster.of(call);
        String hash = data.text(1);
        return switch (data.choice(0, Action.class)) {
            case THIS_GAME ->
                Reply.replacing(call.words()
                        .text("kick.this-game", Names.quote(roster.pressed(hash).name())));
            case OUT -> {
                User player = roster.pressed(hash);
                call.save(Change.to(KeptOutBook.PART, book -> book.add(call.server(), player.id())));
                yield Reply.replacing(call.words().text("kick.is-out", Names.quote(player.name())))
                        .withButton(letIn(call, hash, player.name()));
            }
            case IN -> {
                call.save(Change.to(KeptOutBook.PART, book -> book.lift(call.server(), hash)));
                yield Reply.replacing(roster.everyone().stream()
                        .filter(player -> Ids.of(player.id()).equals(hash))
                        .findFirst()
                        .map(player -> call.words().text("kick.is-in", Names.quote(player.name())))
                        .orElseGet(() -> call.words().text("kick.erased-is-in")));
            }
        };
    }

    private static Button letIn(Call call, String hash, String name) {
        return ButtonData.button(call.words().plain("button.let-in", Names.quote(name)), NAME, Action.IN, hash);
    }
}
