package pipsandpins.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.text.Words;

/** Prints replies, and keeps the numbered menu in step with their buttons. */
final class Screen {
    /** A menu entry: a button to press as this player, or a line to type. */
    record Item(String label, Optional<String> data, String line, Optional<User> presser, boolean idle) {
        static Item typing(String label, String line) {
            return new Item(label, Optional.empty(), line, Optional.empty(), false);
        }
    }

    private static final int AFTER_PINS = 11;
    private static final int WIDTH = 78;

    private final TerminalLayout layout;

    private final PrintWriter out;
    private final Path folder;
    private final Supplier<Words> words;
    private List<Item> boardButtons = List.of();
    private List<Item> buttons = List.of();
    private List<Item> rematch = List.of();
    private List<Item> question = List.of();
    /** The key of the latest board that has named whose turn it is. */
    private String turnsBoard = "";

    private Optional<User> up = Optional.empty();

    /** Files in replies are saved in {@code folder}. */
    Screen(PrintWriter out, Path folder, Supplier<Words> words, boolean colour) {
        layout = new TerminalLayout(colour);
        this.out = out;
        this.folder = folder;
        this.words = words;
    }

    /** Whose turn it is at the dice table. */
    Optional<User> up() {
        return up;
    }

    /** Whether the first button is the yes to a question. */
    boolean asks() {
        return !question.isEmpty() && buttons.equals(question);
    }

    boolean offersRematch() {
        return !rematch.isEmpty() && buttons.equals(rematch);
    }

    /**
     * On a lane, 0 to 10 only ever mean pins, so that a wrong count cannot press something else. Any other button that
     * is of no use now leaves its number empty, so that the rest keep theirs.
     */
    Map<Integer, Item> menu() {
        Words language = words.get();
        List<Item> items = new ArrayList<>(buttons);
        if (up.isPresent()) {
            items.add(Item.typing(language.plain("terminal.reset"), "/reset"));
        }
        if (items.stream().noneMatch(item -> item.label().equals(language.plain("terminal.rules")))) {
            items.add(Item.typing(language.plain("terminal.rules"), "/rules"));
        }
        items.add(Item.typing(language.plain("terminal.quit"), "/quit"));
        Map<Integer, Item> menu = new TreeMap<>();
        boolean lane = items.get(0).label().equals("0");
        int number = lane ? 0 : 1;
        for (Item item : items) {
            boolean pin = lane && item.label().matches("[\\d/X]");
            number = lane && !pin ? Math.max(number, AFTER_PINS) : number;
            if (!item.idle()) {
                menu.put(number, item);
            }
            number += pin && item.idle() ? 0 : 1;
        }
        return menu;
    }

    void show(Reply reply, User asker) {
        // The posts are printed first, so that the reply stands directly above its menu.
        for (Reply post : reply.posts()) {
            out.println(layout.lines(post.blocks()) + "\n");
            post.files().forEach(this::save);
            if (post.place() instanceof Reply.Board board && (board.key().equals(turnsBoard) || up.isEmpty())) {
                follow(board, items(post, asker));
            }
        }
        out.println(layout.lines(reply.blocks()));
        reply.files().forEach(this::save);
        List<Item> offered = items(reply, asker);
        if (reply.place() instanceof Reply.Board board) {
            follow(board, offered);
        }
        if (!(reply.place() instanceof Reply.Board)
                && !offered.isEmpty()
                && reply.buttons().get(0).get(0).style() != Button.Style.PLAIN) {
            question = offered;
        }
        boolean inPassing =
                (reply.place() == Reply.Simply.PRIVATE || reply.place() == Reply.Simply.GLIMPSE) && offered.isEmpty();
        if (!inPassing) {
            buttons = offered.isEmpty() ? boardButtons : offered;
        }
        showMenu();
    }

    private static List<Item> items(Reply reply, User asker) {
        Optional<User> presser = reply.place() instanceof Reply.Board board ? board.up() : Optional.of(asker);
        return reply.buttons().stream()
                .flatMap(List::stream)
                .map(button -> new Item(button.label(), Optional.of(button.data()), "", presser, button.idle()))
                .toList();
    }

    private void follow(Reply.Board board, List<Item> offered) {
        boardButtons = offered;
        if (board.up().isPresent() || board.key().equals(turnsBoard)) {
            turnsBoard = board.key();
            up = board.up();
            rematch = offered.stream().anyMatch(item -> item.data().orElse("").startsWith("again:"))
                    ? offered
                    : List.of();
        }
    }

    void say(String key, Object... values) {
        out.println(words.get().plain(key, values));
    }

    String label(String key) {
        return words.get().plain(key);
    }

    void showMenu() {
        if (offersRematch()) {
            say("terminal.again");
        }
        StringBuilder line = new StringBuilder();
        menu().forEach((number, item) -> {
            String entry = "[" + number + "] " + item.label();
            if (line.length() + entry.length() > WIDTH) {
                out.println(line.toString().strip());
                line.setLength(0);
            }
            line.append(entry).append("  ");
        });
        out.println(line.toString().strip());
        out.println();
    }

    /** Never overwrites: a second games.csv becomes games-2.csv. */
    private void save(Attachment file) {
        Path path = folder.resolve(file.name());
        for (int copy = 2; Files.exists(path); copy++) {
            path = folder.resolve(file.name().replaceFirst("\\.", "-" + copy + "."));
        }
        try {
            // A temporary file is made for its owner alone, and keeps that when it is renamed.
            Files.move(
                    Files.write(
                            Files.createTempFile(folder, "export", ""),
                            file.bytes().get()),
                    path);
            say("terminal.saved", path);
        } catch (IOException e) {
            say("terminal.not-saved", path);
        }
    }
}
