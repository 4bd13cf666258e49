package pipsandpins.discord;

import static java.util.stream.Collectors.joining;

import java.util.List;
import pipsandpins.chat.Icon;
import pipsandpins.chat.PlainLayout;
import pipsandpins.chat.Text;

/** Blocks as the text of a Discord message. */
final class DiscordLayout extends PlainLayout {
    @Override
    public Text icons(List<Icon> icons) {
        return Text.plain(icons.stream().map(Icon::emoji).collect(joining(" ")));
    }
}
