package pipsandpins.telegram;

import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.commands.SetMyCommands;
import org.telegram.telegrambots.meta.api.methods.description.GetMyDescription;
import org.telegram.telegrambots.meta.api.methods.description.GetMyShortDescription;
import org.telegram.telegrambots.meta.api.methods.description.SetMyDescription;
import org.telegram.telegrambots.meta.api.methods.description.SetMyShortDescription;
import org.telegram.telegrambots.meta.api.objects.commands.BotCommand;
import org.telegram.telegrambots.meta.api.objects.commands.scope.BotCommandScopeAllChatAdministrators;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Menu;

/** The bot's command menus and descriptions, in each language. */
record Profile(TelegramApi api, Menu menu) {
    /** None of it is needed to play, so a call that fails waits for the next start. */
    List<CompletableFuture<BaseJsonNode>> publish() {
        List<CompletableFuture<BaseJsonNode>> calls = new ArrayList<>();
        for (String language : menu.languages()) {
            String code = language.equals(menu.languages().get(0)) ? null : language;
            calls.add(api.call(SetMyCommands.builder()
                    .commands(commands(language, false))
                    .languageCode(code)
                    .build()));
            calls.add(api.call(SetMyCommands.builder()
                    .commands(commands(language, true))
                    .scope(new BotCommandScopeAllChatAdministrators())
                    .languageCode(code)
                    .build()));
            calls.add(ifChanged(
                    GetMyDescription.builder().languageCode(code).build(),
                    "description",
                    menu.about(language),
                    SetMyDescription.builder()
                            .description(menu.about(language))
                            .languageCode(code)
                            .build()));
            calls.add(ifChanged(
                    GetMyShortDescription.builder().languageCode(code).build(),
                    "short_description",
                    menu.tagline(language),
                    SetMyShortDescription.builder()
                            .shortDescription(menu.tagline(language))
                            .languageCode(code)
                            .build()));
        }
        return calls;
    }

    /** Telegram shows an admin only the admins' list, so that list includes the members' commands. */
    private List<BotCommand> commands(String language, boolean admins) {
        return Stream.concat(
                        menu.commands().stream().filter(Declaration::favourite),
                        menu.commands().stream().filter(command -> admins && menu.forAdmins(command)))
                .map(command -> new BotCommand(command.name(), menu.describe(command, language)))
                .toList();
    }

    private CompletableFuture<BaseJsonNode> ifChanged(
            BotApiMethod<?> read, String field, String wanted, BotApiMethod<?> write) {
        return api.call(read)
                .thenCompose(current ->
                        wanted.isEmpty() || current.path(field).asText().equals(wanted)
                                ? CompletableFuture.completedFuture(current)
                                : api.call(write));
    }
}
