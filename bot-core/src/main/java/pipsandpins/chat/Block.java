package pipsandpins.chat;

import java.util.List;

/** One part of a reply. It says what the part is; how it looks is each front end's {@link Layout}. */
public sealed interface Block
        permits Block.Heading, Block.Paragraph, Block.SmallPrint, Block.Icons, Block.IconLines, Block.File, TextTable {
    /** Stands where there turned out to be nothing to say. A reply leaves it out. */
    Block NOTHING = new Paragraph(Text.EMPTY);

    <T> T laidOut(Layout<T> layout);

    boolean empty();

    static Block heading(Text text) {
        return new Heading(text);
    }

    static Block paragraph(Text... lines) {
        return new Paragraph(Text.lines(lines));
    }

    static Block smallPrint(Text text) {
        return new SmallPrint(text);
    }

    record Heading(Text text) implements Block {
        @Override
        public <T> T laidOut(Layout<T> layout) {
            return layout.heading(text);
        }

        @Override
        public boolean empty() {
            return text.empty();
        }
    }

    record Paragraph(Text text) implements Block {
        @Override
        public <T> T laidOut(Layout<T> layout) {
            return layout.paragraph(text);
        }

        @Override
        public boolean empty() {
            return text.empty();
        }
    }

    record SmallPrint(Text text) implements Block {
        @Override
        public <T> T laidOut(Layout<T> layout) {
            return layout.smallPrint(text);
        }

        @Override
        public boolean empty() {
            return text.empty();
        }
    }

    /** Icons side by side, on a line of their own. */
    record Icons(List<Icon> icons) implements Block {
        @Override
        public <T> T laidOut(Layout<T> layout) {
            return layout.icons(icons);
        }

        @Override
        public boolean empty() {
            return icons.isEmpty();
        }
    }

    /** Icons as small as text, with words after them on each line. */
    record IconLines(List<Line> lines) implements Block {
        public record Line(List<Icon> icons, Text words) {}

        @Override
        public <T> T laidOut(Layout<T> layout) {
            return layout.iconLines(lines);
        }

        @Override
        public boolean empty() {
            return lines.isEmpty();
        }
    }

    /**
     * A picture to look at, or a file to keep.
     *
     * @param ifRefused goes out in its place if the platform does not take it
     * @param mayFollow whether it only decorates, so that the message can go out first and get it by an edit
     */
    record File(Attachment file, Text ifRefused, boolean mayFollow) implements Block {
        public File(Attachment file, Text ifRefused) {
            this(file, ifRefused, false);
        }

        public File(Attachment file) {
            this(file, Text.EMPTY);
        }

        @Override
        public <T> T laidOut(Layout<T> layout) {
            return layout.file(file);
        }

        @Override
        public boolean empty() {
            return false;
        }
    }
}
