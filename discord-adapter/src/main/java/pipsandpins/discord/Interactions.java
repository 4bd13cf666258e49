package pipsandpins.discord;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericComponentInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.component.StringSelectInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pipsandpins.chat.Bot;
import pipsandpins.chat.Input;
import pipsandpins.chat.Request;

/** Hands each interaction from the gateway's thread to the bot, and sees that it is acknowledged in time. */
final class Interactions implements EventListener {
    /** Half of Discord's three seconds; the rest is for the network. */
    private static final Duration PATIENCE = Duration.ofMillis(1500);

    private static final Logger LOG = LoggerFactory.getLogger(Interactions.class);

    private final Bot bot;
    private final Output output;
    private final ScheduledThreadPoolExecutor timer =
            new ScheduledThreadPoolExecutor(1, task -> new Thread(task, "discord-deferrals"));
    private final Map<Answer, CompletableFuture<Void>> unanswered = new ConcurrentHashMap<>();

    Interactions(Bot bot, Output output) {
        this.bot = bot;
        this.output = output;
        timer.setRemoveOnCancelPolicy(true);
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof SlashCommandInteractionEvent slash) {
            handle(slash, Requests.slash(slash));
        } else if (event instanceof StringSelectInteractionEvent choice) {
            handle(choice, new Input.Press(String.join("", choice.getValues())));
        } else if (event instanceof GenericComponentInteractionCreateEvent press) {
            handle(press, new Input.Press(press.getComponentId()));
        } else if (event instanceof CommandAutoCompleteInteractionEvent typing) {
            suggest(typing);
        }
    }

    private void suggest(CommandAutoCompleteInteractionEvent event) {
        Map<String, String> options = new HashMap<>();
        event.getOptions().forEach(option -> options.put(option.getName(), option.getAsString()));
        var unused = bot.suggest(
                        Requests.of(event, new Input.Slash(event.getName(), options, Input.Attached.NOTHING)),
                        event.getFocusedOption().getName())
                .thenAccept(suggestions -> event.replyChoices(suggestions.stream()
                                .filter(each -> each.label().length() <= OptionData.MAX_CHOICE_NAME_LENGTH
                                        && each.value().length() <= OptionData.MAX_CHOICE_VALUE_LENGTH)
                                .map(each -> new net.dv8tion.jda.api.interactions.commands.Command.Choice(
                                        each.label(), each.value()))
                                .toList())
                        .queue(null, failure -> LOG.debug("A suggestion came too late")));
    }

    private void handle(GenericInteractionCreateEvent event, Input input) {
        Request request = Requests.of(event, input);
        Map<Request.Ability, String> missing = request.context().missing();
        if (event.isFromAttachedGuild()) {
            output.poster().heardFrom(event.getGuildChannel(), missing);
        }
        // The event holds all of Discord's raw JSON, which need not stay in memory until the answer.
        Answer answer = new Answer(
                (IReplyCallback) event.getInteraction(),
                !missing.containsKey(Request.Ability.POST)
                        || request.channel().server().privateChat(),
                missing.containsKey(Request.Ability.ANSWER_PUBLICLY),
                output);
        CompletableFuture<Void> delivered = new CompletableFuture<>();
        unanswered.put(answer, delivered);
        Future<?> deferral = timer.schedule(answer::defer, PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        AtomicReference<CompletableFuture<?>> sending = new AtomicReference<>(CompletableFuture.completedFuture(null));
        var unused = bot.handle(request, reply -> sending.set(answer.give(reply)))
                .thenCompose(done -> requireNonNull(sending.get()))
                .whenComplete((done, failure) -> {
                    if (failure != null) {
                        LOG.warn(
                                "Could not answer on Discord: {}",
                                String.valueOf(failure.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse(""));
                    }
                    deferral.cancel(false);
                    unanswered.remove(answer);
                    delivered.complete(null);
                });
    }

    int unanswered() {
        return unanswered.size();
    }

    /** Waits for the answers in hand. */
    void finish(Duration longest) {
        CompletableFuture.allOf(unanswered.values().toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, longest.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        timer.shutdownNow();
    }
}
