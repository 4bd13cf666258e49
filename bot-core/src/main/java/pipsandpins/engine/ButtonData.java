package pipsandpins.engine;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.store.Saved;

/** What a button carries: the name of its command, then that command's own values. */
public record ButtonData(String command, List<String> values) {
    private static final String SEPARATOR = ":";
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    public static Button button(String label, String command, Object... values) {
        StringBuilder data = new StringBuilder(command);
        for (Object value : values) {
            data.append(SEPARATOR).append(value);
        }
        return new Button(label, data.toString(), Button.Style.PLAIN);
    }

    /** A button on a game's board. Its first two values are the game's id and move number. */
    public static Button onBoard(Saved<?> saved, String label, String command, Object... more) {
        return button(label, command + SEPARATOR + saved.game().id() + SEPARATOR + saved.version(), more);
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
        if (!NUMBER.matcher(text(index)).matches()) {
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
