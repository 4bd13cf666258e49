package pipsandpins.table.bot.board;

import java.util.ArrayList;
import java.util.List;
import pipsandpins.chat.Button;
import pipsandpins.engine.ButtonData;
import pipsandpins.table.Turn;
import pipsandpins.table.bot.game.ChannelTable;
import pipsandpins.table.bot.game.GameInPlay;
import pipsandpins.table.bot.game.ShownTable;
import pipsandpins.table.bot.game.TableGame;
import pipsandpins.text.Words;

/** The table's own buttons, whose data its boards write and its commands read. */
public final class TableButtons {
    /** The command of a {@link LobbyOption}'s button. */
    public static final String OPTIONS = "options";

    /** The command of the button that has its presser told of new tables, or no longer. */
    public static final String BELL = "tablebell";

    /** The command of the buttons that open and close a player's own board in a game of turns. */
    public static final String OWN_BOARD = "ownboard";

    /** In the data of the one that closes it. */
    public static final String CLOSE = "close";

    /** The command of the Undo button. */
    public static final String TAKE_BACK = "takeback";

    /** In the data of the button that ends a break. */
    public static final String RESUME = "resume";

    /** In the data of the button with which someone who has finished stops waiting for the rest. */
    public static final String END = "end";

    /** After {@link #END}, where the button is on its presser's private board. */
    public static final String ON_OWN_BOARD = "own";

    /** In the data of a lobby's button for another game of the family, before its key. */
    public static final String VARIANT = "variant";

    /** What a button of {@code /status} shows. */
    public enum Show {
        MORE,
        LESS,
        DETAILS,
        SHEET
    }

    /** Each names the value that it sets, so that a late tap does no harm. */
    public enum LobbyOption {
        HINTS_ON,
        HINTS_OFF,
        NORMAL_PACE,
        SLOW_PACE,
        ALL_AT_ONCE,
        IN_TURNS
    }

    private TableButtons() {}

    public static Button bell(Words words) {
        return ButtonData.button(words.plain("button.bell"), BELL);
    }

    public static Button ownBoard(ShownTable shown) {
        return shown.button(shown.words().plain("button.own-board"), OWN_BOARD);
    }

    public static Button play(ShownTable shown) {
        return shown.button(shown.words().plain("button.play"), "join").as(Button.Style.MAIN);
    }

    public static Button hint(ShownTable shown, GameInPlay<?> game) {
        return shown.button(
                shown.words().plain(game.forLadderPoints() ? "button.hint-at-a-cost" : "button.hint"), "hint");
    }

    /** It carries the number of the turn, so that an old board's takes back no later one. */
    static Button undo(ShownTable shown, Turn turn) {
        return shown.button(
                shown.words().plain("button.undo"),
                TAKE_BACK,
                shown.table().seats().get(turn.seat()).turns());
    }

    static List<Button> lobbyOptions(ChannelTable channelTable, ShownTable shown, TableGame<?> game) {
        List<LobbyOption> options = new ArrayList<>(
                List.of(channelTable.controls().hints().allowed() ? LobbyOption.HINTS_OFF : LobbyOption.HINTS_ON));
        if (channelTable.table().together().isPresent()) {
            options.add(LobbyOption.IN_TURNS);
        } else {
            options.add(channelTable.slow() ? LobbyOption.NORMAL_PACE : LobbyOption.SLOW_PACE);
            game.allAtOnce().ifPresent(offered -> options.add(LobbyOption.ALL_AT_ONCE));
        }
        return options.stream()
                .map(option -> shown.button(shown.words().plain("button." + Words.key(option)), OPTIONS, option))
                .toList();
    }
}
