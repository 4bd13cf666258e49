package pipsandpins.terminal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.text.Words;

/** Prints replies, and keeps the numbered menu in step with their buttons. */
final class Screen {
    /** A menu entry: a button to press as this player, or a line to type. */
    record Item(String label, Optional<String> data, String line, Optional<User> presser) {
        static Item typing(String label, String line) {
            return new Item(label, Optional.empty(), line, Optional.empty());
        }
    }

    private final PrintWriter out;
    private final Path folder;
    private final Supplier<Words> words;
    private List<Item> boardButtons = List.of();
    private List<Item> buttons = List.of();
    private Optional<User> up = Optional.empty();

    /** Files in replies are saved in {@code folder}. */
    Screen(PrintWriter out, Path folder, Supplier<Words> words) {
        this.out = out;
        this.folder = folder;
        this.words = words;
    }

    /** Whose turn it is at the dice table. */
    Optional<User> up() {
        return up;
    }

    boolean offersRematch() {
        return buttons.stream().anyMatch(item -> item.data().orElse("").startsWith("again:"));
    }

    /** A lane's buttons are pin counts, which must not be confused with their numbers: they keep their own. */
    Map<Integer, Item> menu() {
        Words language = words.get();
        List<Item> items = new ArrayList<>(buttons);
        if (up.isPresent()) {
            items.add(Item.typing(language.plain("terminal.reset"), "/reset"));
        }
        items.add(Item.typing(language.plain("terminal.rules"), "/rules"));
        items.add(Item.typing(language.plain("terminal.quit"), "/quit"));
        int first = items.get(0).label().equals("0") ? 0 : 1;
        return IntStream.range(0, items.size())
                .boxed()
                .collect(Collectors.toMap(index -> index + first, items::get, (a, b) -> a, TreeMap::new));
    }

    void show(Reply reply, User asker) {
        out.println(reply.text());
        reply.files().forEach(this::save);
        Optional<User> presser = reply.place() instanceof Reply.Board board ? board.up() : Optional.of(asker);
        List<Item> offered = reply.buttons().stream()
                .flatMap(List::stream)
                .map(button -> new Item(button.label(), Optional.of(button.data()), "", presser))
                .toList();
        if (reply.place() instanceof Reply.Board board) {
            boardButtons = offered;
            up = board.key().startsWith("table:") ? board.up() : up;
        }
        boolean refusal = reply.place() == Reply.Simply.PRIVATE && offered.isEmpty();
        if (!refusal) {
            buttons = offered.isEmpty() ? boardButtons : offered;
        }
        showMenu();
    }

    void say(String key, Object... values) {
        out.println(words.get().plain(key, values));
    }

    void showMenu() {
        if (offersRematch()) {
            say("terminal.again");
        }
        out.println(menu().entrySet().stream()
                .map(item -> "[" + item.getKey() + "] " + item.getValue().label())
                .collect(joining("  ")));
        out.println();
    }

    /** Never overwrites: a second games.csv becomes games-2.csv. */
    private void save(Attachment file) {
        Path path = folder.resolve(file.name());
        for (int copy = 2; Files.exists(path); copy++) {
            path = folder.resolve(file.name().replaceFirst("\\.", "-" + copy + "."));
        }
        try {
            Files.write(path, file.bytes().get(), StandardOpenOption.CREATE_NEW);
            say("terminal.saved", path);
        } catch (IOException e) {
            say("terminal.not-saved", path);
        }
    }
}
