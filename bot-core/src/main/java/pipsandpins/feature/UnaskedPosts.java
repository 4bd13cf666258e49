package pipsandpins.feature;

import java.util.Optional;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.text.Words;

/** Whether the bot can post in a channel without being asked, as it must for a reminder or a recap. */
public final class UnaskedPosts {
    private UnaskedPosts() {}

    /** What is in the way in the call's channel, and how to repair it. Empty if nothing is. */
    public static Optional<Text> obstacle(Call call, Words words) {
        return call.lacks(Request.Ability.POST)
                .map(permission -> call.outsider()
                        ? words.text("permission.membership")
                        : permission.isEmpty()
                                ? words.text("permission.never")
                                : words.text("permission.post", permission));
    }
}
