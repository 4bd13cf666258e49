package pipsandpins.table.bot.moves;

import java.util.List;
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
import pipsandpins.store.Store;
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

    /** Their ids. */
    public static List<String> in(Call call) {
        return call.read(
                Store::sql,
                sql -> sql.query(call.server(), "SELECT player FROM kept_out WHERE server = :server ORDER BY player")
                        .mapTo(String.class)
                        .list());
    }

    static void refuseCaller(Call call) {
        if (in(call).contains(call.callerId())) {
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
        List<String> players = in(call);
        if (players.isEmpty() || !call.admin()) {
            throw new Refusal("kick.whom");
        }
        Roster roster = Roster.of(call);
        return Reply.privately(call.words().text("kick.list"))
                .withRows(
                        players.stream()
                                .limit(MOST_LISTED)
                                .map(player -> letIn(call, player, roster.name(player)))
                                .toList(),
                        1);
    }

    private static Reply press(Call call, ButtonData data) {
        User player = Roster.of(call).pressed(data.text(1));
        Action action = data.choice(0, Action.class);
        if (action == Action.THIS_GAME) {
            return Reply.replacing(call.words().text("kick.this-game", Names.quote(player.name())));
        }
        boolean out = action == Action.OUT;
        call.save(Change.to(
                Store::sql,
                sql -> sql.update(
                                call.server(),
                                out
                                        ? "INSERT INTO kept_out (server, player) VALUES (:server, :player) ON CONFLICT DO NOTHING"
                                        : "DELETE FROM kept_out WHERE server = :server AND player = :player")
                        .bind("player", player.id())
                        .execute()));
        Reply done = Reply.replacing(call.words().text(out ? "kick.is-out" : "kick.is-in", Names.quote(player.name())));
        return out ? done.withButton(letIn(call, player.id(), player.name())) : done;
    }

    private static Button letIn(Call call, String player, String name) {
        return ButtonData.button(
                call.words().plain("button.let-in", Names.quote(name)), NAME, Action.IN, Ids.of(player));
    }
}
