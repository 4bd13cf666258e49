package pipsandpins.commands;

import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Request;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.picture.Painter;

/** How commands attach files, which the bot may not do everywhere. */
public final class Attaching {
    private Attaching() {}

    /** This painter, or else one that draws nothing. */
    public static Painter ifAllowed(Call call, Painter painter) {
        return call.lacks(Request.Ability.ATTACH).isEmpty() ? painter : Painter.NONE;
    }

    /** A picture that only decorates, and so need not hold up its message. */
    public static Block following(Call call, Attachment picture) {
        return new Block.File(picture, call.words().text("refused.picture", picture.name()), true);
    }

    /** For a command whose answer is a file. */
    public static void require(Call call) {
        call.lacks(Request.Ability.ATTACH).ifPresent(permission -> {
            throw new Refusal("permission.files", permission);
        });
    }
}
