package pipsandpins.table.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Monospace;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.game.GameView;
import pipsandpins.game.ShownTable;
import pipsandpins.table.Table;
import pipsandpins.text.Words;

/** A board's buttons: the game's moves, with the table's own beside its Roll. Rare actions sit behind More. */
record BoardButtons(Call call, ShownTable shown, GameView game) {
    private static final int MOST_IN_A_ROW = 4;
    private static final int COLUMNS = 36;

    List<List<Button>> rows(boolean unfolded) {
        Table table = shown.table();
        if (!table.running()) {
            Button again = button("again").as(Button.Style.MAIN);
            return List.of(
                    table.status() == Table.Status.FINISHED
                            ? List.of(again, showing(StatusCommand.Show.DETAILS))
                            : List.of(again));
        }
        boolean waiting = table.playing().size() < table.play().fewestPlayers();
        List<List<Button>> rows = new ArrayList<>(game.buttons().stream()
                .map(row -> row.stream()
                        .map(button -> button.idleIf(button.idle() || waiting))
                        .toList())
                .toList());
        List<Button> shared = new ArrayList<>();
        if (table.closed().isEmpty() && !call.server().privateChat()) {
            shared.add(button("join"));
        }
        // Someone alone at a fresh table most likely wants an opponent, so that is no rare action.
        boolean lonely = table.closed().isEmpty()
                && table.playing().size() == 1
                && (waiting || call.server().privateChat())
                && !table.started();
        if (lonely) {
            shared.add(button("computer"));
        }
        shared.add(showing(unfolded ? StatusCommand.Show.LESS : StatusCommand.Show.MORE));
        int main = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).get(0).style() == Button.Style.MAIN)
                .max()
                .orElse(0);
        List<Button> together =
                Stream.concat(rows.get(main).stream(), shared.stream()).toList();
        if (fitsAPhone(together)) {
            rows.set(main, together);
        } else {
            rows.add(shared);
        }
        if (unfolded) {
            List<Button> rare = rare(table.closed().isEmpty() && !lonely);
            rows.addAll(Button.rows(rare, fitsAPhone(rare) ? MOST_IN_A_ROW : 2));
        }
        return rows;
    }

    /** Telegram gives a row's buttons equal widths, and cuts a label that is longer. */
    private static boolean fitsAPhone(List<Button> row) {
        return row.size() <= MOST_IN_A_ROW
                && row.stream().allMatch(button -> Monospace.width(button.steadyLabel()) * row.size() <= COLUMNS);
    }

    private List<Button> rare(boolean computer) {
        List<Button> rare = new ArrayList<>(List.of(
                ButtonData.button(
                        shown.words().plain("button.rules"),
                        "rules",
                        shown.table().game()),
                button("hint"),
                button("leave")));
        if (computer) {
            rare.add(button("computer"));
        }
        return rare;
    }

    private Button showing(StatusCommand.Show what) {
        return shown.button(shown.words().plain("button." + Words.key(what)), "status", what);
    }

    private Button button(String command) {
        return shown.button(shown.words().plain("button." + command), command);
    }
}
