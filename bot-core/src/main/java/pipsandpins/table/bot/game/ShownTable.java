package pipsandpins.table.bot.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import pipsandpins.chat.Button;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.ButtonData;
import pipsandpins.store.Saved;
import pipsandpins.table.Table;
import pipsandpins.text.Words;

/** A table as it is about to be shown: its language, its players' names, and the buttons that it can have. */
public final class ShownTable {
    /** In a Roll button's data, this in place of the variant means that a die was tapped. */
    public static final String TAP = "die";

    /** Starts the data of a button made with {@link #turningTo}. */
    public static final String PAGE = "page";

    /** Starts the data of a button made with {@link #peek}. */
    public static final String PEEK = "peek";

    private static final int DICE_A_ROW = 5;

    /** Gives a button the data that leads its press back to this table. */
    @FunctionalInterface
    public interface Buttons {
        Button of(String label, String command, Object... more);
    }

    private final Table table;
    private final Buttons buttons;
    private final Words words;
    private final SeatNames names;

    private final Optional<Integer> viewer;
    private final String page;

    /** As everyone in the channel sees it. */
    public ShownTable(Saved<ChannelTable> saved, Words words) {
        this(saved.game().table(), (label, command, more) -> ButtonData.onBoard(saved, label, command, more), words);
    }

    public ShownTable(Table table, Buttons buttons, Words words) {
        this(table, buttons, words, new SeatNames(table, words), Optional.empty(), "");
    }

    private ShownTable(
            Table table, Buttons buttons, Words words, SeatNames names, Optional<Integer> viewer, String page) {
        this.table = table;
        this.buttons = buttons;
        this.words = words;
        this.names = names;
        this.viewer = viewer;
        this.page = page;
    }

    /** For something that this person alone will see. */
    public ShownTable seenBy(String player) {
        return new ShownTable(table, buttons, words, names, table().seatOf(player), page);
    }

    public ShownTable seenFrom(int seat) {
        return new ShownTable(table, buttons, words, names, Optional.of(seat), page);
    }

    /** The seat of the one player who is looking. Empty if others can see it too, or the one looking has no seat. */
    public Optional<Integer> viewer() {
        return viewer;
    }

    public ShownTable onPage(String name) {
        return new ShownTable(table, buttons, words, names, viewer, name);
    }

    /** Which of the game's sets of buttons the player to move has turned to. It is empty again after any move. */
    public String page() {
        return page;
    }

    /** Shows the same throw with another {@link #page} of buttons. */
    public Button turningTo(String label, String name) {
        return move(label, PAGE, name);
    }

    public Table table() {
        return table;
    }

    public Words words() {
        return words;
    }

    public SeatNames names() {
        return names;
    }

    /** A seat's name for a row of the board, marked if it is to move. */
    public String nameInRow(int seat) {
        return (table().running() && seat == table().play().scores().turn() ? "▶ " : "  ") + names.cell(seat);
    }

    /**
     * A Roll button, which stays valid on an outdated board. The variant, from 0 to 9, tells several Roll buttons apart
     * and is passed to {@link TableGame#rollButton}.
     */
    public Button roll(String label, int variant) {
        return button(label, "roll", variant).as(Button.Style.MAIN);
    }

    /** A Hold button. It stays valid on an outdated board. */
    public Button hold(String label) {
        return button(label, "hold").as(Button.Style.GOOD);
    }

    /**
     * A button for a game's own command, valid only in the current {@linkplain Table#position position}. The value is
     * passed to {@link MoveCommand#pressed}.
     */
    public Button move(String label, String command, String value) {
        return button(label, command, table().position(), value);
    }

    /**
     * A button for each die showing, in rows. They belong to this throw, and a press toggles one in {@link Table#tapped}.
     *
     * @param look of a chosen die: {@code KEPT} if it stays, and {@code PICKED} if it is thrown again
     */
    public List<List<Button>> dice(Set<Integer> chosen, DiePicture.Look look) {
        boolean keeps = look == DiePicture.Look.KEPT;
        List<Die> hand = table().play().latest().lastHand();
        List<Button> dice = IntStream.range(0, hand.size())
                .mapToObj(position -> {
                    Die die = hand.get(position);
                    boolean on = chosen.contains(position);
                    return button(
                                    words.plain(on ? (keeps ? "button.kept" : "button.picked") : "text", die.face()),
                                    "roll",
                                    TAP,
                                    table().position(),
                                    position)
                            .showing(Faces.icon(die, on ? look : DiePicture.Look.PLAIN))
                            .as(on ? (keeps ? Button.Style.GOOD : Button.Style.DANGER) : Button.Style.PLAIN);
                })
                .toList();
        return Button.rows(dice, dice.size() > DICE_A_ROW ? (dice.size() + 1) / 2 : DICE_A_ROW);
    }

    /** Shows whoever presses it their {@link GameView#glimpse}. */
    public Button peek(String label) {
        return button(label, PEEK);
    }

    public Button button(String label, String command, Object... more) {
        return buttons.of(label, command, more);
    }
}
