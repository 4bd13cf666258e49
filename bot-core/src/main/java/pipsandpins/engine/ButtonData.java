package pipsandpins.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.store.Saved;

/** What a button carries: the name of its command, then that command's own values. */
public record ButtonData(String command, List<String> values) {
    private static final String SEPARATOR = ":";

    public static Button button(String label, String command, Object... values) {
        return new Button(
                label,
                Stream.concat(Stream.of(command), Stream.of(values).map(String::valueOf))
                        .collect(joining(SEPARATOR)),
                Button.Style.PLAIN);
    }

    /** A button on a game's board. Its first two values are the game's id and move number. */
    public static Button onBoard(Saved<?> saved, String label, String command, Object... more) {
        return button(
                label,
                command,
                Stream.concat(Stream.of(saved.game().id(), saved.version()), Stream.of(more))
                        .toArray());
    }

    static ButtonData parse(String data) {
        List<String> parts = List.of(data.replace('\0', ' ').split(SEPARATOR, -1));
        return new ButtonData(parts.get(0), parts.subList(1, parts.size()));
    }

    public static Refusal unknown() {
        return new Refusal("engine.unknown-button");
    }

    public String text(int index) {
        if (index >= values.size()) {
            throw unknown();
        }
        return values.get(index);
    }

    public long number(int index) {
        if (!text(index).matches("\\d{1,18}")) {
            throw unknown();
        }
        return Long.parseLong(text(index));
    }

    public int number(int index, int min, int max) {
        if (number(index) < min || number(index) > max) {
            throw unknown();
        }
        return (int) number(index);
    }

    public <E extends Enum<E>> E choice(int index, Class<E> type) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> constant.name().equals(text(index)))
                .findFirst()
                .orElseThrow(ButtonData::unknown);
    }
}
