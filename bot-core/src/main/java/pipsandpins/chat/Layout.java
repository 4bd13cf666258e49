package pipsandpins.chat;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/** How a front end shows each kind of {@link Block}. */
@API(status = INTERNAL)
public interface Layout<T> {
    T heading(Text text);

    T paragraph(Text text);

    T smallPrint(Text text);

    T table(TextTable table);

    T icons(List<Icon> icons);

    T iconLines(List<Block.IconLines.Line> lines);

    T file(Attachment file);
}
