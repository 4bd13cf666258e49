package pipsandpins.benchmark;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.SessionControllerAdapter;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.ConnectionPool;
import okhttp3.Dispatcher;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.telegram.telegrambots.client.okhttp.OkHttpTelegramClient;
import org.telegram.telegrambots.meta.TelegramUrl;
import org.telegram.telegrambots.meta.api.methods.AnswerCallbackQuery;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.api.methods.updates.GetUpdates;
import org.telegram.telegrambots.meta.api.objects.Update;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.InlineKeyboardMarkup;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardButton;
import org.telegram.telegrambots.meta.api.objects.replykeyboard.buttons.InlineKeyboardRow;

/** The yardstick: the same libraries with the same connection limits, answering at once and storing nothing. */
public final class EchoBot {
    private static final String TEXT = "Echo 1\ufe0f\u20e3";

    private EchoBot() {}

    public static void main(String[] arguments) throws Exception {
        Dispatcher dispatcher = new Dispatcher();
        dispatcher.setMaxRequests(256);
        dispatcher.setMaxRequestsPerHost(256);
        OkHttpClient http = new OkHttpClient.Builder()
                .dispatcher(dispatcher)
                .connectionPool(new ConnectionPool(256, 30, TimeUnit.SECONDS))
                .readTimeout(Duration.ofMinutes(1))
                .build();
        if (System.getenv("DISCORD_TOKEN") == null) {
            telegram(http);
        } else {
            discord(http);
        }
    }

    private static void discord(OkHttpClient http) throws Exception {
        String base = System.getenv("DISCORD_API_URL");
        String gateway;
        try (Response response = http.newCall(
                        new okhttp3.Request.Builder().url(base + "gateway").build())
                .execute()) {
            gateway = DataObject.fromJson(response.body().string()).getString("url");
        }
        ActionRow buttons = ActionRow.of(Button.primary("roll:echo:1:0", "Roll"));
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
                        event.reply(TEXT).setComponents(buttons).queue();
                    }

                    @Override
                    public void onButtonInteraction(ButtonInteractionEvent event) {
                        event.editMessage(TEXT).setComponents(buttons).queue();
                    }
                })
                .build()
                .awaitReady()
                .updateCommands()
                .addCommands(Commands.slash("new", "Echo"))
                .queue();
    }

    private static void telegram(OkHttpClient http) throws Exception {
        HttpUrl base = HttpUrl.get(System.getenv("TELEGRAM_API_URL"));
        OkHttpTelegramClient client = new OkHttpTelegramClient(
                http, System.getenv("TELEGRAM_TOKEN"), new TelegramUrl(base.scheme(), base.host(), base.port(), false));
        InlineKeyboardMarkup buttons =
                new InlineKeyboardMarkup(List.of(new InlineKeyboardRow(InlineKeyboardButton.builder()
                        .text("Roll")
                        .callbackData("roll:echo:1:0")
                        .build())));
        for (int offset = 0, seconds = 0; !Thread.interrupted(); seconds = 25) {
            for (Update update : client.execute(
                    GetUpdates.builder().offset(offset).timeout(seconds).build())) {
                offset = update.getUpdateId() + 1;
                var unused = update.hasCallbackQuery()
                        ? client.executeAsync(AnswerCallbackQuery.builder()
                                .callbackQueryId(update.getCallbackQuery().getId())
                                .text(TEXT)
                                .build())
                        : client.executeAsync(SendMessage.builder()
                                .chatId(update.getMessage().getChatId())
                                .text(TEXT)
                                .replyMarkup(buttons)
                                .build());
            }
        }
    }
}
