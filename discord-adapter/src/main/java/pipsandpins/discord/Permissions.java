package pipsandpins.discord;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.utils.data.DataObject;
import pipsandpins.chat.Request;

/** What the bot may not do in a channel, each with the first permission that it lacks for that. */
final class Permissions {
    private Permissions() {}

    /** As the interaction tells. JDA's cache may be wrong, since Discord hides a channel's details from a bot. */
    static Map<Request.Ability, String> missing(GenericInteractionCreateEvent event) {
        Member member = event.getMember();
        if (member == null) {
            return event.getContext() == InteractionContextType.PRIVATE_CHANNEL
                    ? Map.of(Request.Ability.POST, "", Request.Ability.MEMBERSHIP, "bot")
                    : Map.of(Request.Ability.POST, "");
        }
        DataObject sent = requireNonNull(event.getRawData()).getObject("d");
        Map<Request.Ability, String> missing =
                missing(sent.getUnsignedLong("app_permissions", 0), event.getChannelType());
        if (!event.isFromAttachedGuild()) {
            missing.put(Request.Ability.POST, "");
            missing.put(Request.Ability.MEMBERSHIP, "bot");
        }
        if (!event.getIntegrationOwners().isGuildIntegration()) {
            long members = sent.getObject("member").getUnsignedLong("permissions", 0);
            Stream.of(Permission.USE_EXTERNAL_APPLICATIONS, toSend(event.getChannelType()))
                    .filter(needed -> !holds(members, needed))
                    .findFirst()
                    .ifPresent(needed -> missing.put(Request.Ability.ANSWER_PUBLICLY, needed.getName()));
        }
        return missing;
    }

    /** As JDA's cache tells, for where there is no interaction. */
    static Map<Request.Ability, String> missing(GuildChannel channel) {
        return missing(
                Permission.getRaw(channel.getGuild().getSelfMember().getPermissions(channel)), channel.getType());
    }

    private static Map<Request.Ability, String> missing(long held, ChannelType type) {
        List<Permission> toPost = type.isAudio()
                ? List.of(Permission.VIEW_CHANNEL, Permission.VOICE_CONNECT, Permission.MESSAGE_SEND)
                : List.of(Permission.VIEW_CHANNEL, toSend(type));
        Map<Request.Ability, String> missing = new EnumMap<>(Request.Ability.class);
        toPost.stream()
                .filter(needed -> !holds(held, needed))
                .findFirst()
                .ifPresent(needed -> missing.put(Request.Ability.POST, needed.getName()));
        // Where the bot cannot see the channel it holds no permission at all, yet its answers may carry files.
        if (holds(held, Permission.VIEW_CHANNEL) && !holds(held, Permission.MESSAGE_ATTACH_FILES)) {
            missing.put(Request.Ability.ATTACH, Permission.MESSAGE_ATTACH_FILES.getName());
        }
        return missing;
    }

    private static Permission toSend(ChannelType type) {
        return type.isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND;
    }

    private static boolean holds(long held, Permission needed) {
        return (held & (needed.getRawValue() | Permission.ADMINISTRATOR.getRawValue())) != 0;
    }
}
