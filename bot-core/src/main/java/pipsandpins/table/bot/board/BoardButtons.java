package pipsandpins.table.bot.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.chat.PhoneRows;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.PrivateViews;
import pipsandpins.table.Table;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.GameView;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Words;

/** A board's buttons: the game's moves, with the table's own beside its Roll. Rare actions sit behind More. A board with a {@linkplain ShownTable#viewer viewer} is that player's own. */
record BoardButtons(
        Call call,
        ChannelTable channelTable,
        ShownTable shown,
        GameInPlay<?> inPlay,
        List<TableGame<?>> variants,
        GameView game) {
    List<List<Button>> rows(boolean unfolded) {
        Table table = shown.table();
        if (!table.running()) {
            Button again = button("again").as(Button.Style.MAIN);
            List<Button> last = new ArrayList<>(List.of(again));
            if (table.status() == Table.Status.FINISHED) {
                last.add(showing(TableButtons.Show.DETAILS));
            }
            ownBoard().filter(close -> shown.viewer().isPresent()).ifPresent(last::add);
            return PhoneRows.of(last);
        }
        if (table.together().isPresent()) {
            return allAtOnce(unfolded);
        }
        if (channelTable.parked()) {
            // Leave is not behind More, whose press would end the break.
            List<Button> own = new ArrayList<>(List.of(
                    shown.button(label("resume"), "pause", TableButtons.RESUME).as(Button.Style.GOOD),
                    button("leave")));
            join().ifPresent(own::add);
            return watching() ? List.of(own) : with(moves(false), List.of(own));
        }
        if (!table.started()) {
            return lobby(unfolded);
        }

        List<List<Button>> rows = watching() ? List.of(own(unfolded)) : besideRoll(moves(!unfolded), own(unfolded));
        return unfolded ? with(rows, PhoneRows.of(rare(true))) : rows;
    }

    private List<List<Button>> lobby(boolean unfolded) {
        // Roll comes first as on every board, so that 1 always rolls in the terminal.
        List<Button> main =
                new ArrayList<>(List.of(shown.roll(label("roll-to-start"), 0).idleIf(waiting())));
        join().ifPresent(main::add);
        return with(
                with(List.of(main), settling(unfolded)),
                ownBoard().map(List::of).stream().toList());
    }

    private List<List<Button>> allAtOnce(boolean unfolded) {
        List<Button> main = new ArrayList<>(List.of(TableButtons.play(shown)));
        if (!shown.table().started()) {
            return with(List.of(main), settling(unfolded));
        }
        if (shown.table().someoneHasFinished()) {
            main.add(shown.button(label("end"), "reset", TableButtons.END));
        }
        main.add(showing(TableButtons.Show.MORE));
        return PhoneRows.of(main);
    }

    /** The lobby's Add computer and Options buttons, and when unfolded the options themselves. */
    private List<List<Button>> settling(boolean unfolded) {
        List<Button> first = new ArrayList<>(computer().stream().toList());
        first.add(
                unfolded
                        ? showing(TableButtons.Show.LESS)
                        : shown.button(label("options"), "status", TableButtons.Show.MORE));
        if (!call.server().privateChat()) {
            first.add(TableButtons.bell(shown.words()));
        }
        List<List<Button>> rows = new ArrayList<>(PhoneRows.of(first));
        if (unfolded) {
            rows.addAll(PhoneRows.of(TableButtons.lobbyOptions(channelTable, shown, inPlay.game())));
            rows.addAll(PhoneRows.of(otherGames()));
            rows.add(List.of(rulesButton(), button("leave")));
        }
        return rows;
    }

    /** None where options were typed, since those would be lost. */
    private List<Button> otherGames() {
        return variants.stream()
                .filter(variant -> inPlay.standard())
                .map(variant -> shown.button(
                        shown.words().plain("button.game", variant.title(shown.words())),
                        TableButtons.OPTIONS,
                        TableButtons.VARIANT,
                        variant.key()))
                .toList();
    }

    /** The game's own buttons. Unless {@code all}, the rows below Roll are left out to make room for the table's. */
    private List<List<Button>> moves(boolean all) {
        List<List<Button>> rows = game.buttons().stream()
                .map(row -> row.stream()
                        .filter(button ->
                                shown.viewer().isEmpty() || !button.data().startsWith(ShownTable.PEEK + ":"))
                        .map(button -> button.idleIf(button.idle() || waiting()))
                        .toList())
                .toList();
        return all ? rows : rows.subList(0, rollRow(rows) + 1);
    }

    private List<Button> own(boolean unfolded) {
        List<Button> own = new ArrayList<>();
        shown.table()
                .turnToTakeBack()
                .filter(turn -> shown.viewer().orElse(turn.seat()) == turn.seat())
                .ifPresent(turn -> own.add(TableButtons.undo(shown, turn)));
        join().ifPresent(own::add);
        if (game.hasSheet()) {
            own.add(showing(TableButtons.Show.SHEET));
        }
        own.add(showing(unfolded ? TableButtons.Show.LESS : TableButtons.Show.MORE));
        return own;
    }

    List<Button> rare(boolean seated) {
        List<Button> rare = new ArrayList<>(ownBoard().stream().toList());
        rare.add(rulesButton());
        if (seated && shown.table().together().isEmpty()) {
            rare.add(button("pause"));
        }
        if (seated) {
            rare.add(button("leave"));
        }
        computer().ifPresent(rare::add);
        if (shown.table().together().isEmpty()
                && channelTable.controls().hints().allowed()) {
            rare.add(TableButtons.hint(shown, inPlay));
        }
        return rare;
    }

    static List<List<Button>> besideRoll(List<List<Button>> moves, List<Button> own) {
        List<List<Button>> rows = new ArrayList<>(moves);
        List<Button> together =
                Stream.concat(rows.get(rollRow(rows)).stream(), own.stream()).toList();
        if (PhoneRows.fit(together)) {
            rows.set(rollRow(rows), together);
        } else {
            rows.add(own);
        }
        return rows;
    }

    private static int rollRow(List<List<Button>> rows) {
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).get(0).style() == Button.Style.MAIN)
                .max()
                .orElse(0);
    }

    private static List<List<Button>> with(List<List<Button>> rows, List<List<Button>> more) {
        return Stream.concat(rows.stream(), more.stream()).toList();
    }

    /** Whether it is the own board of someone who is not to move. */
    private boolean watching() {
        return shown.viewer().filter(seat -> !shown.table().toMove(seat)).isPresent();
    }

    private boolean waiting() {
        return shown.table().playing().size() < shown.table().play().fewestPlayers();
    }

    private Optional<Button> join() {
        return shown.table().closed().isEmpty()
                        && !call.server().privateChat()
                        && shown.viewer().isEmpty()
                ? Optional.of(button("join"))
                : Optional.empty();
    }

    /** On the group's board it opens one, and on a player's own it closes that. */
    private Optional<Button> ownBoard() {
        if (!PrivateViews.inOwnChats(call.server()) || shown.table().together().isPresent()) {
            return Optional.empty();
        }
        return Optional.of(
                shown.viewer().isEmpty()
                        ? TableButtons.ownBoard(shown)
                        : shown.button(label("close-own-board"), TableButtons.OWN_BOARD, TableButtons.CLOSE));
    }

    private Optional<Button> computer() {
        return shown.table().closed().isEmpty() ? Optional.of(button("computer")) : Optional.empty();
    }

    private Button rulesButton() {
        return ButtonData.button(label("rules"), "rules", shown.table().game());
    }

    private Button showing(TableButtons.Show what) {
        return shown.button(label(Words.key(what)), "status", what);
    }

    private Button button(String command) {
        return shown.button(label(command), command);
    }

    private String label(String key) {
        return shown.words().plain("button." + key);
    }
}
