package pipsandpins.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.TimeUtil;
import pipsandpins.engine.Call;
import pipsandpins.notation.Message;

/**
 * Discord's REST API and gateway on loopback. Each guild has five channels and two threads: see {@link Where}. The bot
 * is no member of a guild that it was not given.
 */
public final class FakeDiscord extends StandIn {
    public static final String TOKEN = "discord-stand-in-token";
    /** Owns every guild. */
    public static final long ADMIN = 99;

    /** Lacks Use External Apps in every guild. */
    public static final long MUTED = 97;

    /** Lacks Send Messages in every guild. */
    public static final long SILENCED = 96;

    private static final int HIDDEN = 64;
    private static final int MOST_FOLLOW_UPS = 5;

    /** A guild's channels have its id plus 1 to 7. Guild 0 is a direct message. */
    public record Where(long guild, long channel) {
        public static Where general(long guild) {
            return new Where(guild, guild + 1);
        }

        public static Where noPosting(long guild) {
            return new Where(guild, guild + 2);
        }

        public static Where noFiles(long guild) {
            return new Where(guild, guild + 3);
        }

        public static Where thread(long guild) {
            return new Where(guild, guild + 4);
        }

        /** A chat between people, one of whom has installed the app. */
        public static Where groupDm(long channel) {
            return new Where(-1, channel);
        }

        /** The gateway never tells of it. */
        public static Where privateThread(long guild) {
            return new Where(guild, guild + 5);
        }

        /** A voice channel's chat, where the bot lacks Connect. */
        public static Where voice(long guild) {
            return new Where(guild, guild + 6);
        }

        /** The gateway says that the bot cannot view it, but its interactions say otherwise. */
        public static Where hidden(long guild) {
            return new Where(guild, guild + 7);
        }
    }

    /** An interaction under way, and what the bot has done with it. */
    public static final class Interaction {
        private final Where where;
        private long original;
        private int callback;
        private int followUps;
        private boolean userInstall;
        private boolean forcedPrivate;
        private boolean spinnerDeleted;
        private Message answer;
        private List<String> choices;

        Interaction(Where where, long source) {
            this.where = where;
            this.original = source;
        }
    }

    private final Set<Long> guilds = new CopyOnWriteArraySet<>();
    private final Map<String, Interaction> interactions = new HashMap<>();
    private final Gateway gateway =
            new Gateway(() -> guilds.stream().map(DiscordPayloads::guild).toList());
    /** JDA reads an interaction's age from its id. */
    private long serial = TimeUtil.getDiscordTimestamp(System.currentTimeMillis());

    private final ArrayNode emojis = JSON.createArrayNode();
    private String upload = "";
    private volatile boolean registered;
    private boolean limitsUploads;
    private final ArrayNode entryPoints = JSON.createArrayNode();

    /** As on a new app, only Guild Install is ticked. */
    private final ObjectNode application = json("{'id':'42','name':'Pips','integration_types_config':{'0':{}}}");

    public FakeDiscord(long... guildIds) {
        LongStream.of(guildIds).forEach(guilds::add);
    }

    @Override
    public Map<String, String> environment() {
        return Map.of("DISCORD_TOKEN", TOKEN, "DISCORD_API_URL", origin() + "/api/v10/");
    }

    @Override
    public boolean ready() {
        return registered && gateway.connected() > 0;
    }

    public List<JsonNode> identifies() {
        return gateway.identifies;
    }

    /** Ticks User Install in the developer portal. It takes effect at the bot's next start. */
    public synchronized void allowUserInstall() {
        application.withObjectProperty("integration_types_config").putObject("1");
    }

    public synchronized void requireCodeGrant() {
        application.put("bot_require_code_grant", true);
    }

    public synchronized void enableActivities() {
        entryPoints.add(json("{'id':'9','name':'launch','description':'','type':4,'handler':2}"));
    }

    /** As Discord does to a server at times, whatever the bot's permissions. */
    public synchronized void limitUploads() {
        limitsUploads = true;
    }

    public int resumes() {
        return gateway.resumes.get();
    }

    public void dropGateway() {
        gateway.drop();
    }

    @Override
    public void callItself(String name) {
        super.callItself(name);
        gateway.host = name;
    }

    public void closeGateway(int code) {
        gateway.close(code);
    }

    /** As a moderator who deletes the "thinking" message. */
    public synchronized void deleteSpinner(Interaction interaction) {
        interaction.spinnerDeleted = true;
    }

    public void addGuild(long id) {
        guilds.add(id);
        gateway.dispatch(id, "GUILD_CREATE", DiscordPayloads.guild(id));
    }

    public void removeGuild(long id, boolean outage) {
        gateway.dispatch(id, "GUILD_DELETE", json("{'id':'" + id + "'" + (outage ? ",'unavailable':true}" : "}")));
    }

    /** Options come as names and values in turn. A "file" option's value is its content. */
    public synchronized Interaction slash(Where where, long user, String name, String command, Object... options) {
        ObjectNode data = JSON.createObjectNode().put("id", "1").put("type", 1).put("name", command);
        ArrayNode list = data.putArray("options");
        for (int i = 0; i < options.length; i += 2) {
            ObjectNode option = list.addObject()
                    .put("name", (String) options[i])
                    .put("type", options[i + 1] instanceof Integer ? 4 : 3)
                    .set("value", JSON.valueToTree(options[i + 1]));
            if (options[i].equals("file")) {
                upload = (String) options[i + 1];
                option.put("type", 11).put("value", "7");
                data.set(
                        "resolved",
                        json("{'attachments':{'7':{'id':'7','filename':'sheet.csv','size':" + upload.length()
                                + ",'proxy_url':'','url':'" + origin() + "/sheet'}}}"));
            }
        }
        return interact(where, user, name, 2, data, null);
    }

    /** The labels that the bot offers for an option of which this much is typed. */
    public synchronized List<String> complete(Where where, long user, String command, String option, String typed) {
        ObjectNode data = JSON.createObjectNode().put("id", "1").put("type", 1).put("name", command);
        data.putArray("options")
                .addObject()
                .put("name", option)
                .put("type", 3)
                .put("value", typed)
                .put("focused", true);
        Interaction typing = interact(where, user, "User" + user, 4, data, null);
        return await(() -> Optional.ofNullable(typing.choices));
    }

    public synchronized int emojis() {
        return emojis.size();
    }

    public synchronized void deleteEmojis() {
        emojis.removeAll();
    }

    /** A plain message, without Components V2. */
    public synchronized Message classic(Where where, String label, String data) {
        ObjectNode body = JSON.createObjectNode().put("content", "An old board");
        body.putArray("components")
                .addObject()
                .put("type", 1)
                .putArray("components")
                .addObject()
                .put("type", 2)
                .put("style", 1)
                .put("label", label)
                .put("custom_id", data);
        return write(++serial, where.channel(), body);
    }

    /** Presses the button with this data, or chooses the option of a select that has it as its value. */
    public synchronized Interaction press(Where where, long user, String name, Message message, String data) {
        ObjectNode component = JSON.createObjectNode().put("component_type", 2).put("custom_id", data);
        DiscordLimits.components(message.raw(), 3)
                .filter(select -> select.findValuesAsText("value").contains(data))
                .forEach(select -> component
                        .put("component_type", 3)
                        .put("custom_id", select.get("custom_id").asText())
                        .putArray("values")
                        .add(data));
        return interact(where, user, name, 3, component, message);
    }

    /** The message that an interaction ends in. */
    public Message answer(Interaction interaction) {
        return await(() -> Optional.ofNullable(interaction.answer));
    }

    /** The type of its first response: 4 a reply, 7 an edit, 5 or 6 a deferral. */
    public int acknowledgement(Interaction interaction) {
        return await(() -> Optional.of(interaction.callback).filter(type -> type > 0));
    }

    /** The message that this call has just written for an interaction. Unless it is still {@code wanted}, that is forgotten. */
    public synchronized Optional<Message> takeAnswer(Call call, Predicate<Message> wanted) {
        Optional<String> token = Stream.of(call.route().split("/", -1))
                .filter(part -> interactions.containsKey(part) && interactions.get(part).answer != null)
                .findFirst();
        Optional<Message> answer = token.map(interactions::get).map(interaction -> interaction.answer);
        token.filter(any -> !wanted.test(answer.get())).ifPresent(interactions::remove);
        return answer;
    }

    private Interaction interact(Where where, long userId, String name, int type, ObjectNode data, Message source) {
        Interaction interaction = new Interaction(where, source == null ? 0 : source.id());
        String id = "" + ++serial;
        interactions.put("secret" + id, interaction);
        ObjectNode event = DiscordPayloads.interaction(where, userId, name)
                .put("id", id)
                .put("token", "secret" + id)
                .put("type", type)
                .set("data", data);
        interaction.userInstall =
                where.guild() < 0 || ((userId == MUTED || userId == SILENCED) && !guilds.contains(where.guild()));
        interaction.forcedPrivate = interaction.userInstall && where.guild() > 0;
        if (interaction.userInstall) {
            event.putObject("authorizing_integration_owners").put("1", "" + userId);
        }
        if (source != null) {
            event.set("message", DiscordPayloads.message(source));
        }
        gateway.dispatch(Math.max(0, where.guild()), "INTERACTION_CREATE", event);
        return interaction;
    }

    @Override
    void handle(Call call, String authorization, Consumer<Answer> answer) {
        String route = call.route().replace("/api/v10", "");
        String[] path = route.split("/", -1);
        boolean open = route.contains("/interactions/")
                || route.contains("/webhooks/")
                || route.endsWith("/sheet")
                || route.endsWith("/gateway");
        if (limitsUploads && call.body().has("file")) {
            answer.accept(error(400, 400001));
            return;
        }
        answer.accept(
                !open && !("Bot " + TOKEN).equals(authorization)
                        ? error(401, 0)
                        : switch (path[1]) {
                            case "interactions" -> callback(interactions.get(path[3]), call.body());
                            case "webhooks" ->
                                path[0].startsWith("DELETE")
                                        ? deleteAnswer(interactions.get(path[3]), path[5])
                                        : webhook(
                                                path[0].strip(),
                                                interactions.get(path[3]),
                                                path.length > 5 ? path[5] : "",
                                                call.body());
                            case "channels" ->
                                path[0].startsWith("DELETE")
                                        ? remove(Long.parseLong(path[4]))
                                        : inChannel(
                                                Long.parseLong(path[2]), path.length > 4 ? path[4] : "", call.body());
                            case "applications" ->
                                path[3].equals("emojis")
                                        ? emojis(path[0].strip(), call.body())
                                        : path[0].startsWith("GET")
                                                ? new Answer(200, entryPoints)
                                                : register(call.body());
                            case "gateway" ->
                                new Answer(
                                        200,
                                        json("{'url':'" + gateway.url()
                                                + "','shards':1,'session_start_limit':{'max_concurrency':1}}"));
                            case "users" -> new Answer(200, json(DiscordPayloads.BOT));
                            case "oauth2" -> new Answer(200, application);
                            case "sheet" -> new Answer(200, upload);
                            default -> error(404, 0);
                        });
    }

    @Override
    Answer refusal(String why) {
        return error(400, 50035);
    }

    private Answer register(ObjectNode body) {
        if (!entryPoints
                .valueStream()
                .allMatch(entry -> body.get("list").valueStream().anyMatch(entry::equals))) {
            return error(400, 50240);
        }
        DiscordLimits.checkCommands(
                JSON.createArrayNode()
                        .addAll(body.get("list")
                                .valueStream()
                                .filter(command -> command.path("type").asInt() != 4)
                                .toList()),
                application.get("integration_types_config"));
        registered = true;
        return new Answer(200, "[]");
    }

    private Answer emojis(String method, ObjectNode body) {
        if (method.equals("GET")) {
            return new Answer(200, JSON.createObjectNode().set("items", emojis));
        }
        String name = body.path("name").asText();
        Refused.unless(
                name.matches("\\w{2,32}") && !emojis.findValuesAsText("name").contains(name), "the emoji name " + name);
        Refused.unless(body.path("image").asText().startsWith("data:image/png;base64,"), "an emoji that is no PNG");
        Refused.unlessLength(body.path("image").asText(), 100, 256 * 1024, "an emoji");
        return new Answer(
                201,
                emojis.addObject().put("id", "" + ++serial).put("name", name).set("user", json(DiscordPayloads.BOT)));
    }

    private Answer remove(long message) {
        return messages.remove(message) == null ? error(404, 10008) : new Answer(204, "");
    }

    /** The benchmark's interactions are forgotten once answered. */
    private Answer deleteAnswer(Interaction interaction, String which) {
        if (interaction == null || interaction.spinnerDeleted) {
            return error(404, 10008);
        }
        Refused.unless(interaction.callback != 0, "a deletion without an acknowledgement");
        messages.remove(which.equals("@original") ? interaction.original : Long.parseLong(which));
        return new Answer(204, "");
    }

    /** Posts a message, or edits the one named. */
    private Answer inChannel(long channel, String which, ObjectNode body) {
        if (!which.isEmpty() && !messages.containsKey(Long.parseLong(which))) {
            return error(404, 10008);
        }
        long guild = guilds.stream()
                .filter(id -> channel > id && channel <= id + 7)
                .findFirst()
                .orElseThrow(() -> new Refused("a channel without access"));
        Refused.unless(
                channel != Where.noPosting(guild).channel()
                        && channel != Where.voice(guild).channel(),
                "a post without permission");
        Refused.unless(channel != Where.noFiles(guild).channel() || !body.has("file"), "a file without permission");
        return new Answer(
                200, DiscordPayloads.message(write(which.isEmpty() ? ++serial : Long.parseLong(which), channel, body)));
    }

    private Answer callback(Interaction interaction, ObjectNode body) {
        int type = body.get("type").asInt();
        Refused.unless((type != 6 && type != 7) || interaction.original != 0, "an edit in answer to a command");
        if (interaction.callback != 0) {
            return error(400, 40060);
        }
        if (type == 7 && !messages.containsKey(interaction.original)) {
            return error(404, 10008);
        }
        if (body.path("data").path("components").findValues("emoji").stream()
                .anyMatch(emoji ->
                        !emojis.findValuesAsText("id").contains(emoji.path("id").asText()))) {
            return error(400, 50035);
        }
        interaction.callback = type;
        if (type == 8) {
            DiscordLimits.checkChoices(body.at("/data/choices"));
            interaction.choices = body.at("/data/choices").findValuesAsText("name");
            return new Answer(204, "");
        }
        interaction.original = type == 4 || type == 5 ? ++serial : interaction.original;
        if (type == 7 && changesNothing(body.path("data"))) {
            return new Answer(204, "");
        }
        if (type == 4 || type == 7) {
            interaction.answer = write(interaction, interaction.original, body.withObjectProperty("data"));
        }
        if (!body.has("with_response")) {
            return new Answer(204, "");
        }
        ObjectNode response = json("{'interaction':{'id':'1','type':2},'resource':{'type':" + type + "}}");
        if (type == 4 || type == 7) {
            response.withObject("resource").set("message", DiscordPayloads.message(interaction.answer));
        }
        return new Answer(200, response);
    }

    private Answer webhook(String method, Interaction interaction, String which, ObjectNode body) {
        if (interaction == null) {
            return error(404, 10015);
        }
        Refused.unless(interaction.callback != 0, "a follow-up without an acknowledgement");
        if (interaction.spinnerDeleted && !method.equals("POST")) {
            return error(404, 10008);
        }

        if (method.equals("GET") || (method.equals("PATCH") && changesNothing(body))) {
            return new Answer(200, DiscordPayloads.message(messages.get(interaction.original)));
        }
        Refused.unless(
                !method.equals("POST") || !interaction.userInstall || ++interaction.followUps <= MOST_FOLLOW_UPS,
                "a sixth follow-up in a user install");
        if (which.matches("\\d+") && !messages.containsKey(Long.parseLong(which))) {
            return error(404, 10008);
        }
        interaction.answer = write(
                interaction,
                which.isEmpty() ? ++serial : which.equals("@original") ? interaction.original : Long.parseLong(which),
                body);
        return new Answer(200, DiscordPayloads.message(interaction.answer));
    }

    /** An edit keeps the fields that it does not name. */
    private static boolean changesNothing(JsonNode edit) {
        return Stream.of("content", "components", "attachments", "flags").noneMatch(edit::has);
    }

    /** Whether a message is private is settled when it is made, and no edit changes that. */
    private Message write(Interaction interaction, long id, ObjectNode body) {
        int flags = body.path("flags").asInt();
        boolean hidden = messages.containsKey(id)
                ? messages.get(id).hidden()
                : interaction.forcedPrivate || (flags & HIDDEN) != 0;
        return write(id, interaction.where.channel(), body.put("flags", hidden ? flags | HIDDEN : flags & ~HIDDEN));
    }

    private Message write(long id, long channel, JsonNode body) {
        DiscordLimits.checkMessage(body);
        Refused.unless(
                DiscordLimits.v2(body)
                        || !messages.containsKey(id)
                        || !DiscordLimits.v2(messages.get(id).raw()),
                "an edit that takes Components V2 back");
        Map<String, String> buttons = new LinkedHashMap<>();
        DiscordLimits.components(body, 2)
                .forEach(button -> buttons.put(
                        button.path("label").asText(button.at("/emoji/name").asText()),
                        button.get("custom_id").asText()));
        DiscordLimits.components(body, 3)
                .flatMap(select -> select.get("options").valueStream())
                .forEach(option -> buttons.put(
                        option.get("label").asText(), option.get("value").asText()));
        Message message = new Message(
                id,
                "" + channel,
                DiscordLimits.text(body),
                buttons,
                body.path("attachments").path(0).path("filename").asText(),
                (body.path("flags").asInt() & HIDDEN) != 0,
                body);
        messages.put(id, message);
        return message;
    }

    private static Answer error(int status, int code) {
        return new Answer(status, json("{'message':'refused','code':" + code + "}"));
    }

    @Override
    public void close() {
        try {
            gateway.stop(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        super.close();
    }
}
