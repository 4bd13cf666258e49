package pipsandpins.chat;

import java.util.List;

/** How a front end shows each kind of {@link Block}. */
public interface Layout<T> {
    T heading(Text text);

    T paragraph(Text text);

    T smallPrint(Text text);

    T table(TextTable table);

    T icons(List<Icon> icons);

    T iconLines(List<Block.IconLines.Line> lines);

    T file(Attachment file);
}
