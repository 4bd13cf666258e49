package pipsandpins.telegram;

import pipsandpins.chat.Icon;
import pipsandpins.chat.PlainLayout;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

/** Blocks as the text of a Telegram message. */
final class TelegramLayout extends PlainLayout {
    static Text of(Reply reply) {
        return new TelegramLayout().lines(reply.blocks());
    }

    @Override
    public Text heading(Text text) {
        return text.restyled(Text.Style.BOLD);
    }

    @Override
    public Text smallPrint(Text text) {
        return text.restyled(Text.Style.ITALIC);
    }

    @Override
    protected String inLine(Icon icon) {
        return icon.emoji();
    }
}
