package pipsandpins.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.text.Names;

/** Keeps each open question's answers in memory, since a command with its options does not fit in a button. */
final class Questions {
    static final String NAME = "answer";
    private static final int LONGEST_LABEL = 60;

    private record Open(Channel channel, String asker, List<Input.Slash> answers) {}

    private final Cache<String, Open> open = Caffeine.newBuilder()
            .maximumSize(500)
            .expireAfterWrite(Duration.ofMinutes(15))
            .executor(Runnable::run)
            .build();

    Reply ask(Call call, Declaration command, Refusal question) {
        Reply reply = Reply.privately(question.text(call.words()));
        // An anonymous sender gets no buttons, since no press could be matched to them.
        if (call.caller().isEmpty()) {
            return reply;
        }
        String id = UUID.randomUUID().toString();
        List<Input.Slash> answers = new ArrayList<>();
        for (Refusal.Choice choice : question.choices()) {
            Map<String, String> options = new HashMap<>(call.arguments().values());
            options.putAll(choice.options());
            reply = reply.withButton(
                    ButtonData.button(Names.shorten(choice.label(), LONGEST_LABEL), NAME, id, answers.size()));
            answers.add(
                    new Input.Slash(command.name(), options, call.arguments().attached()));
        }
        open.put(id, new Open(call.channel(), call.user().id(), answers));
        return reply.withButton(Cancel.button(call));
    }

    /** The command that a press on an answer stands for. Any other input stands for itself. */
    Input resolve(Input input, Call call) {
        return answer(input)
                .<Input>map(data -> {
                    Open question = open.getIfPresent(data.text(0));
                    if (question == null || !question.channel().server().equals(call.server())) {
                        throw new Refusal("engine.question-gone");
                    }
                    if (!question.asker().equals(call.user().id())) {
                        throw new Refusal("engine.question-not-yours");
                    }
                    return question.answers()
                            .get(data.number(1, 0, question.answers().size() - 1));
                })
                .orElse(input);
    }

    /** A question is answered once. */
    void settle(Input input) {
        answer(input).ifPresent(data -> open.invalidate(data.text(0)));
    }

    private static Optional<ButtonData> answer(Input input) {
        return input instanceof Input.Press press && press.data().startsWith(NAME + ":")
                ? Optional.of(ButtonData.parse(press.data()))
                : Optional.empty();
    }
}
