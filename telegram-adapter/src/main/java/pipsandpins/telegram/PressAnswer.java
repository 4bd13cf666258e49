package pipsandpins.telegram;

import java.util.Optional;
import pipsandpins.chat.Reply;

/**
 * What ends a button's spinner. Only its presser sees it.
 *
 * @param alert whether the text stays until it is dismissed
 * @param link opens in the presser's app
 */
record PressAnswer(String text, boolean alert, Optional<String> link) {
    static final PressAnswer EMPTY = toast("");

    static PressAnswer to(Reply reply, String botName) {
        if (!standsFor(reply)) {
            return toast(reply.toast());
        }
        return new PressAnswer(
                TelegramLayout.of(reply).toString(),
                reply.place() == Reply.Simply.GLIMPSE,
                reply.place() instanceof Reply.StartLink start
                        ? Optional.of("https://t.me/" + botName + "?start=" + start.word())
                        : Optional.empty());
    }

    /** Whether it says all of the reply. A long refusal is cut rather than posted, since it is the presser's alone. */
    static boolean standsFor(Reply reply) {
        return reply.place() == Reply.Simply.GLIMPSE
                || reply.place() instanceof Reply.StartLink
                || (reply.place() == Reply.Simply.PRIVATE && reply.brief());
    }

    private static PressAnswer toast(String text) {
        return new PressAnswer(text, false, Optional.empty());
    }
}
