package pipsandpins.terminal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import pipsandpins.chat.Icon;
import pipsandpins.chat.PlainLayout;
import pipsandpins.chat.Text;

/** Blocks for a terminal: icons as drawings side by side, and colour where there is any. */
final class TerminalLayout extends PlainLayout {
    private static final String BOLD = "1";
    private static final String FAINT = "2";

    private final boolean colour;

    TerminalLayout(boolean colour) {
        this.colour = colour;
    }

    @Override
    public Text heading(Text text) {
        return Text.plain(in(BOLD, text.toString()));
    }

    @Override
    public Text smallPrint(Text text) {
        return Text.plain(in(FAINT, text.toString()));
    }

    @Override
    public Text icons(List<Icon> icons) {
        return Text.lines(IntStream.range(0, icons.get(0).art().size())
                .mapToObj(line -> Text.plain(icons.stream()
                        .map(icon -> in(code(icon.tone()), icon.art().get(line)))
                        .collect(joining(" "))))
                .toList());
    }

    private static String code(Icon.Tone tone) {
        return switch (tone) {
            case PLAIN -> BOLD;
            case GOOD -> "1;32";
            case BAD -> "1;31";
            case FAINT -> FAINT;
        };
    }

    private String in(String code, String text) {
        return colour ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
    }
}
