package pipsandpins.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;

/**
 * Lets an anonymous admin answer a question by typing {@code /confirm}. Telegram marks their messages as an admin's,
 * but reports their button presses under their own account, which it may not list as an admin.
 */
final class TypedConfirm {
    static final String NAME = "confirm";

    private final Cache<Channel, List<Button>> questions = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofHours(1))
            .executor(Runnable::run)
            .build();

    static boolean typedIn(Input input) {
        return input instanceof Input.Typed && Inputs.commandName(input).equalsIgnoreCase(NAME);
    }

    /** Remembers a question put to an anonymous admin, and tells them how to answer it. */
    Reply offer(Request request, Declaration command, Call call, Reply reply) {
        if (request.user() != null
                || reply.place() instanceof Reply.Board
                || reply.buttons().isEmpty()) {
            return reply;
        }
        List<Button> buttons = reply.buttons().stream()
                .flatMap(List::stream)
                .filter(button -> !Cancel.is(button))
                .toList();
        boolean question =
                command.access() == Declaration.Access.ADMIN || buttons.get(0).style() == Button.Style.DANGER;
        // A lone plain button, such as Undo, comes with a result and asks nothing.
        boolean result = reply.buttons().equals(List.of(buttons))
                && buttons.size() == 1
                && buttons.get(0).style() == Button.Style.PLAIN;
        if (!question || result || !call.admin()) {
            return reply;
        }
        questions.put(request.channel(), buttons);
        return reply.with(Block.smallPrint(
                call.words().text(buttons.size() == 1 ? "engine.type-confirm" : "engine.type-confirm-number")));
    }

    /** The press that a typed {@code /confirm} stands for. */
    Input press(Request request, Call call) {
        List<Button> buttons = questions.getIfPresent(request.channel());
        String typed = Inputs.afterTheName((Input.Typed) request.input()).strip();
        if (buttons == null || !call.admin()) {
            throw new Refusal("engine.nothing-to-confirm");
        }
        int number = Option.number("", 1, buttons.size())
                .accept(typed.isEmpty() ? "1" : typed)
                .map(Integer::valueOf)
                .orElseThrow(() -> new Refusal("engine.type-confirm-number"));
        return new Input.Press(buttons.get(number - 1).data());
    }
}
