package pipsandpins.discord;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.channel.concrete.GroupChannel;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.CommandInteraction;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Download;
import pipsandpins.chat.Input;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Request;
import pipsandpins.chat.Server;
import pipsandpins.chat.Upload;
import pipsandpins.chat.User;

/** Interactions as the bot's requests. Everything here comes from the event or JDA's cache. */
final class Requests {
    private Requests() {}

    static Server server(Guild guild) {
        return new Server(Platform.DISCORD, guild.getId());
    }

    static Request of(GenericInteractionCreateEvent event, Input input) {
        Guild guild = event.getGuild();
        Member member = event.getMember();
        // Someone who has installed the app can bring it into a chat of theirs, which is then a server of its own.
        boolean visiting = event.getContext() == InteractionContextType.PRIVATE_CHANNEL;
        Server server = guild != null
                ? server(guild)
                : visiting
                        ? new Server(Platform.DISCORD, Long.toUnsignedString(event.getChannelIdLong()))
                        : Server.privateChat(Platform.DISCORD, event.getUser().getId());
        boolean admin = member == null
                ? !(event.getChannel() instanceof GroupChannel group)
                        || group.getOwnerIdLong() == event.getUser().getIdLong()
                : member.isDetached()
                        ? member.hasPermission(event.getGuildChannel(), SlashCommands.ADMIN)
                        : member.hasPermission(SlashCommands.ADMIN);

        Map<Request.Ability, String> missing = new HashMap<>(Permissions.missing(event));
        missing.put(Request.Ability.TOAST, "");
        return new Request(
                "d" + event.getId(),
                new Channel(server, Long.toUnsignedString(event.getChannelIdLong())),
                user(event.getUser(), member),
                input,
                new Request.Context(language(event), () -> admin, missing, false));
    }

    static Input slash(CommandInteraction event) {
        Map<String, String> options = new HashMap<>();
        Map<String, User> mentions = new HashMap<>();
        Optional<Upload> file = Optional.empty();
        for (OptionMapping option : event.getOptions()) {
            if (option.getType() == OptionType.ATTACHMENT) {
                file = Optional.of(upload(option.getAsAttachment()));
            } else {
                options.put(option.getName(), option.getAsString());
                option.getMentions().getUsers().forEach(user -> mentions.put(user.getAsMention(), user(user, null)));
                option.getMentions()
                        .getMembers()
                        .forEach(member -> mentions.put(member.getAsMention(), user(member.getUser(), member)));
            }
        }
        return new Input.Slash(event.getName(), options, new Input.Attached(file, mentions));
    }

    /** A guild that has never chosen a language reports English, so then the user's own says more. */
    private static String language(Interaction event) {
        String guild = event.isFromGuild() ? event.getGuildLocale().getLocale() : "en";
        return guild.startsWith("en") ? event.getUserLocale().getLocale() : guild;
    }

    private static User user(net.dv8tion.jda.api.entities.User user, @Nullable Member member) {
        return new User(
                user.getId(), member == null ? user.getEffectiveName() : member.getEffectiveName(), user.getName());
    }

    private static Upload upload(Message.Attachment attachment) {
        OkHttpClient http = attachment.getJDA().getHttpClient();
        return new Upload(attachment.getFileName(), attachment.getSize(), () -> {
            Response response = http.newBuilder()
                    .callTimeout(Duration.ofMinutes(1))
                    .build()
                    .newCall(new okhttp3.Request.Builder()
                            .url(attachment.getUrl())
                            .build())
                    .execute();
            return Download.body(response.code(), response.body().byteStream());
        });
    }
}
