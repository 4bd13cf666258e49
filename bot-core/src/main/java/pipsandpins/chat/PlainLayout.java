package pipsandpins.chat;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Blocks as lines of text, for where there is nothing better. A front end overrides what it can show in its own way. */
public class PlainLayout implements Layout<Text> {
    public final Text lines(List<Block> blocks) {
        return Text.lines(blocks.stream().map(block -> block.laidOut(this)).toList());
    }

    @Override
    public Text heading(Text text) {
        return text;
    }

    @Override
    public Text paragraph(Text text) {
        return text;
    }

    @Override
    public Text smallPrint(Text text) {
        return text;
    }

    @Override
    public Text table(TextTable table) {
        return Monospace.of(table);
    }

    @Override
    public Text icons(List<Icon> icons) {
        return inLine(icons);
    }

    @Override
    public Text iconLines(List<Block.IconLines.Line> lines) {
        return Text.lines(lines.stream()
                .map(line -> Text.join("  ", List.of(inLine(line.icons()), line.words())))
                .toList());
    }

    /** What stands for an icon in a line of text. */
    protected String inLine(Icon icon) {
        return icon.plain();
    }

    private Text inLine(List<Icon> icons) {
        return Text.plain(icons.stream().map(this::inLine).collect(joining(" ")));
    }

    @Override
    public Text file(Attachment file) {
        return Text.EMPTY;
    }
}
