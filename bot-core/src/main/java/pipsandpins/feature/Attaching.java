package pipsandpins.feature;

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

    /** A file for a reply, with what to say instead where the platform turns out not to allow it. */
    public static Block file(Call call, Attachment file) {
        return new Block.File(
                file, call.words().text(file.picture() ? "refused.picture" : "refused.file", file.name()));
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
