package pipsandpins.standin;

import static pipsandpins.standin.FakeDiscord.ADMIN;
import static pipsandpins.standin.StandIn.JSON;
import static pipsandpins.standin.StandIn.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import pipsandpins.standin.FakeDiscord.Where;
import pipsandpins.standin.StandIn.Message;

/** Guilds, channels, messages and interactions as Discord describes them to a bot. */
final class DiscordPayloads {
    static final String BOT =
            "{'id':'42','username':'Pips','discriminator':'0','avatar':null,'bot':true,'verified':true,'mfa_enabled':false}";
    private static final String JOINED = "'2024-01-01T00:00:00Z'";
    private static final long SEND = 1L << 11;
    private static final long ATTACH = 1L << 15;
    private static final long VIEW = 1L << 10;
    private static final long CONNECT = 1L << 20;
    private static final long EXTERNAL_APPS = 1L << 50;
    private static final long EVERYONE = VIEW | SEND | ATTACH | CONNECT | EXTERNAL_APPS | 1L << 38;

    private DiscordPayloads() {}

    /** The fields of an interaction that say who sent it and where. */
    static ObjectNode interaction(Where where, long userId, String name) {
        ObjectNode user = JSON.createObjectNode()
                .put("id", "" + userId)
                .put("username", "user" + userId)
                .put("global_name", name)
                .put("discriminator", "0")
                .putNull("avatar");
        ObjectNode event =
                json("{'application_id':'42','version':1,'locale':'en-US','authorizing_integration_owners':{'0':'0'}}")
                        .put("channel_id", "" + where.channel());
        if (where.guild() > 0) {
            return inGuild(event.put("context", 0), where, user);
        }
        ObjectNode channel = event.putObject("channel").put("id", "" + where.channel());
        if (where.guild() == 0) {
            channel.put("type", 1).putArray("recipients").add(user);
        } else {
            channel.put("type", 3)
                    .put("owner_id", "" + ADMIN)
                    .put("name", "friends")
                    .putNull("icon");
        }
        return event.put("context", where.guild() == 0 ? 1 : 2).set("user", user);
    }

    private static ObjectNode inGuild(ObjectNode event, Where where, ObjectNode user) {
        event.put("guild_id", "" + where.guild())
                .put("guild_locale", "en-US")
                .putObject("guild")
                .put("id", "" + where.guild())
                .put("locale", "en-US")
                .putArray("features");
        String permissions = ""
                + (user.get("id").asLong() == ADMIN
                        ? (1L << 53) - 1
                        : user.get("id").asLong() == FakeDiscord.MUTED
                                ? EVERYONE & ~EXTERNAL_APPS
                                : user.get("id").asLong() == FakeDiscord.SILENCED ? EVERYONE & ~SEND : EVERYONE);
        event.put("app_permissions", "" + botPermissions(where));
        event.set(
                "member",
                json("{'roles':[],'flags':0,'joined_at':" + JOINED + "}")
                        .put("permissions", permissions)
                        .set("user", user));
        return event.set(
                "channel",
                channel(where.guild(), (int) (where.channel() - where.guild())).put("permissions", permissions));
    }

    static ObjectNode message(Message message) {
        ObjectNode json = json("{'type':0,'author':" + BOT
                + ",'embeds':[],'attachments':[],'mentions':[],'mention_roles':[],'mention_everyone':false,'pinned':false,'tts':false,'timestamp':"
                + JOINED + "}");
        JsonNode sent = message.raw().deepCopy();
        AtomicInteger ids = new AtomicInteger();
        DiscordLimits.components(sent).forEach(component -> ((ObjectNode) component).put("id", ids.incrementAndGet()));
        sent.findParents("url")
                .forEach(media -> ((ObjectNode) media)
                        .put("url", "http://127.0.0.1/attachments/" + message.file())
                        .put("proxy_url", "http://127.0.0.1/media/" + message.file())
                        .put("width", 1)
                        .put("height", 1));
        DiscordLimits.components(sent, 13)
                .forEach(file -> ((ObjectNode) file).put("name", message.file()).put("size", 1));
        return json.put("id", "" + message.id())
                .put("channel_id", message.channel())
                .put("flags", sent.path("flags").asInt())
                .put("content", sent.path("content").asText(""))
                .set("components", sent.withArray("components"));
    }

    private static ObjectNode channel(long guild, int number) {
        String common = "'id':'" + (guild + number) + "','guild_id':'" + guild
                + "','name':'channel','flags':0,'permissions':'" + EVERYONE + "',";
        Where where = new Where(guild, guild + number);
        long denied = where.equals(Where.hidden(guild)) ? VIEW : EVERYONE & ~botPermissions(where);
        return json(
                number == 4 || number == 5
                        ? "{" + common + "'type':" + (number == 4 ? 11 : 12) + ",'parent_id':'" + (guild + 1)
                                + "','owner_id':'1','member_count':1,'message_count':0,'thread_metadata':{'archived':false,'locked':false,'auto_archive_duration':1440,'archive_timestamp':"
                                + JOINED + "}}"
                        : "{" + common + "'type':" + (where.equals(Where.voice(guild)) ? 2 : 0)
                                + ",'bitrate':64000,'user_limit':0,'position':" + number
                                + ",'permission_overwrites':[{'id':'42','type':1,'allow':'0','deny':'" + denied
                                + "'}]}");
    }

    static ObjectNode guild(long id) {
        ObjectNode guild = json("{'id':'" + id + "','name':'guild','owner_id':'" + ADMIN
                + "','preferred_locale':'en-US','afk_timeout':300,'member_count':1,'emojis':[],'stickers':[],'features':[],'voice_states':[],'presences':[],'guild_scheduled_events':[],"
                + "'roles':[{'id':'" + id
                + "','name':'@everyone','position':0,'flags':0,'colors':{'primary_color':0},'permissions':'" + EVERYONE
                + "'}],'members':[{'roles':[],'flags':0,'joined_at':" + JOINED + ",'user':" + BOT + "}]}");
        guild.putArray("channels")
                .add(channel(id, 1))
                .add(channel(id, 2))
                .add(channel(id, 3))
                .add(channel(id, 6))
                .add(channel(id, 7));
        guild.putArray("threads").add(channel(id, 4));
        return guild;
    }

    private static long botPermissions(Where where) {
        long guild = where.guild();
        return EVERYONE
                & ~Map.of(Where.noPosting(guild), SEND, Where.noFiles(guild), ATTACH, Where.voice(guild), CONNECT)
                        .getOrDefault(where, 0L);
    }
}
