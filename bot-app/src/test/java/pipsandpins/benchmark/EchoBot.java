package pipsandpins.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.utils.ComponentDeserializer;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.SessionControllerAdapter;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.restaction.interactions.MessageEditCallbackActionImpl;
import okhttp3.ConnectionPool;
import okhttp3.Dispatcher;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.telegram.telegrambots.client.okhttp.OkHttpTelegramClient;
import org.telegram.telegrambots.meta.TelegramUrl;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.api.methods.updates.GetUpdates;
import org.telegram.telegrambots.meta.api.methods.updatingmessages.EditMessageText;
import org.telegram.telegrambots.meta.api.objects.Update;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardRow;
import org.telegram.telegrambots.meta.exceptions.TelegramApiException;
import pipsandpins.store.Database;
import pipsandpins.store.Location;

/** The yardstick: the same libraries and connection limits, and no game. It commits each event's id, and answers with a copy of a board. */
public final class EchoBot {

    private static final InlineKeyboardMarkup KEYBOARD =
            new InlineKeyboardMarkup(List.of(new InlineKeyboardRow(InlineKeyboardButton.builder()
                    .text("Roll")
                    .callbackData("roll:echo:1:0")
                    .build())));

    /** Telegram takes 30 messages a second, so only so many presses can also edit their board. */
    private static final long NANOS_AN_EDIT = 1_000_000_000 / 30;

    /** As many as the bot has for moves. */
    private static final int WORKERS = 32;

    private interface Saving {
        CompletableFuture<Void> of(String event);
    }

    private EchoBot() {}

    public static void main(String[] arguments) throws Exception {
        Dispatcher dispatcher = new Dispatcher();
        dispatcher.setMaxRequests(256);
        dispatcher.setMaxRequestsPerHost(256);
        OkHttpClient http = new OkHttpClient.Builder()
                .dispatcher(dispatcher)
                .connectionPool(new ConnectionPool(256, 30, TimeUnit.SECONDS))
                // A Telegram poll waits for as long as the other bots take their turns.
                .readTimeout(Duration.ZERO)
                .build();
        String board = Files.readString(Path.of(arguments[0]));
        Saving saving = savingIn("echo.db");
        if (System.getenv("DISCORD_TOKEN") == null) {
            telegram(http, new ObjectMapper().readTree(board), saving);
        } else {
            discord(http, DataObject.fromJson(board), saving);
        }
    }

    private static Saving savingIn(String file) {
        Database database = Database.open(Location.of(file));
        Executor workers = Executors.newFixedThreadPool(WORKERS);
        return event -> CompletableFuture.runAsync(
                () -> database.write(store -> store.events().record(event, Instant.now())), workers);
    }

    private static void discord(OkHttpClient http, DataObject board, Saving saving) throws Exception {
        RestAction.setPassContext(false);
        String base = System.getenv("DISCORD_API_URL");
        String gateway;
        try (Response response = http.newCall(
                        new okhttp3.Request.Builder().url(base + "gateway").build())
                .execute()) {
            gateway = DataObject.fromJson(response.body().string()).getString("url");
        }
        MessageCreateData message = new MessageCreateBuilder()
                .useComponentsV2()
                .setComponents(new ComponentDeserializer(List.of())
                        .deserializeAs(MessageTopLevelComponent.class, board.getArray("components"))
                        .toList())
                .build();
        MessageEditData edit = MessageEditData.fromCreateData(message);
        JDABuilder.createLight(System.getenv("DISCORD_TOKEN"), EnumSet.noneOf(GatewayIntent.class))
                .setRestConfig(new RestConfig().setBaseUrl(base))
                .setHttpClient(http)
                .setSessionController(new SessionControllerAdapter() {
                    @Override
                    public String getGateway() {
                        return gateway;
                    }
                })
                .addEventListeners(new ListenerAdapter() {
                    @Override
                    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
                        var unused = saving.of("d" + event.getId())
                                .thenRun(() -> event.reply(message).queue());
                    }

                    @Override
                    public void onButtonInteraction(ButtonInteractionEvent event) {
                        var unused = saving.of("d" + event.getId()).thenRun(() -> edit(event));
                    }

                    private void edit(ButtonInteractionEvent event) {

                        // The bot does not ask for the edited message back, so neither may its yardstick.
                        new MessageEditCallbackActionImpl((InteractionHookImpl) event.getHook()) {
                            @Override
                            protected Route.CompiledRoute finalizeRoute() {
                                return Route.Interactions.CALLBACK.compile(event.getId(), event.getToken());
                            }
                        }.applyData(edit).queue();
                    }
                })
                .build()
                .awaitReady()
                .updateCommands()
                .addCommands(Commands.slash("new", "Echo"))
                .queue();
    }

    private static void telegram(OkHttpClient http, JsonNode board, Saving saving) throws Exception {
        HttpUrl base = HttpUrl.get(System.getenv("TELEGRAM_API_URL"));
        OkHttpTelegramClient client = new OkHttpTelegramClient(
                http, System.getenv("TELEGRAM_TOKEN"), new TelegramUrl(base.scheme(), base.host(), base.port(), false));
        long lastEdit = System.nanoTime();
        for (int offset = 0, seconds = 0; !Thread.interrupted(); seconds = 25) {
            List<CompletableFuture<Void>> batch = new ArrayList<>();
            for (Update update : client.execute(
                    GetUpdates.builder().offset(offset).timeout(seconds).build())) {
                offset = update.getUpdateId() + 1;
                CompletableFuture<Void> saved = saving.of("t" + update.getUpdateId());
                batch.add(saved.thenRun(() -> send(client, answer(update, board))));
                if (update.hasCallbackQuery() && System.nanoTime() - lastEdit > NANOS_AN_EDIT) {
                    lastEdit = System.nanoTime();
                    batch.add(saved.thenRun(() -> send(client, edit(update, board))));
                }
            }
            // The next poll confirms these updates, so they must be saved first.
            batch.forEach(CompletableFuture::join);
        }
    }

    private static BotApiMethod<?> answer(Update update, JsonNode board) {
        return update.hasCallbackQuery()
                ? AnswerCallbackQuery.builder()
                        .callbackQueryId(update.getCallbackQuery().getId())
                        .text(board.get("toast").asText())
                        .build()
                : SendMessage.builder()
                        .chatId(update.getMessage().getChatId())
                        .text("Echo")
                        .replyMarkup(KEYBOARD)
                        .build();
    }

    private static BotApiMethod<?> edit(Update update, JsonNode board) {
        return EditMessageText.builder()
                .chatId(update.getCallbackQuery().getMessage().getChatId())
                .messageId(update.getCallbackQuery().getMessage().getMessageId())
                // An edit that changes nothing is refused.
                .text(board.get("text").asText() + update.getUpdateId())
                .parseMode(ParseMode.HTML)
                .replyMarkup(KEYBOARD)
                .build();
    }

    private static void send(OkHttpTelegramClient client, BotApiMethod<?> method) {
        try {
            var unused = client.executeAsync(method);
        } catch (TelegramApiException e) {
            throw new IllegalStateException(e);
        }
    }
}
