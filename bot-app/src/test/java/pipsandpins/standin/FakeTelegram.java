package pipsandpins.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pipsandpins.engine.Call;
import pipsandpins.notation.Message;

/** The Bot API on loopback, with its queue of unconfirmed updates and its limits for a group: 20 messages a minute, and five in five seconds. */
public final class FakeTelegram extends StandIn {
    public static final String TOKEN = "42:telegram-stand-in-token";
    public static final long ADMIN = 99;
    /** Missing from the list of administrators, but known when asked for. */
    public static final long HIDDEN_ADMIN = 98;

    private static final String ME = "{'id':42,'is_bot':true,'first_name':'Pips','username':'PipsBot'}";

    private static final int BATCH = 100;
    private static final int MOST_IN_PRIVATE = 60;

    private final Clock clock;
    private final List<ObjectNode> updates = new ArrayList<>();
    private final Map<Long, List<Instant>> sends = new HashMap<>();
    private final Map<String, JsonNode> pressAnswers = new HashMap<>();
    /** Only a user who has written to the bot, and has not blocked it since, can be written to. */
    private final Set<Long> reachable = new HashSet<>();

    private final Set<String> unanswered = new HashSet<>();
    private final Set<Long> textOnly = new HashSet<>();
    private final Set<Long> gone = new HashSet<>();
    private final ObjectNode profile = JSON.createObjectNode();
    private Path localFolder;
    private long nextUpdate = 1000;
    private long serial;
    private int floods;
    private String upload = "";
    private Consumer<Answer> parked;
    private boolean holdsRepeatedPolls;
    private long lastOffset = -1;
    private boolean joinsGroups = true;

    public FakeTelegram(Clock clock) {
        this.clock = clock;
    }

    @Override
    public Map<String, String> environment() {
        return Map.of("TELEGRAM_TOKEN", TOKEN, "TELEGRAM_API_URL", origin());
    }

    @Override
    public synchronized boolean ready() {
        return parked != null;
    }

    public synchronized int unconfirmed() {
        return updates.size();
    }

    public synchronized int floods() {
        return floods;
    }

    public synchronized void forbidMedia(long chat) {
        textOnly.add(chat);
    }

    /**
     * As the real server does when a poll follows one with the same offset closely: it gives one update at most, and with
     * none it waits three seconds. This takes real time, so it is off unless a test asks.
     */
    public synchronized void holdRepeatedPolls() {
        holdsRepeatedPolls = true;
    }

    public synchronized void forbidGroups() {
        joinsGroups = false;
    }

    /** As a Bot API server started with --local, which serves no files. */
    public synchronized void keepFilesIn(Path folder) {
        localFolder = folder;
    }

    public synchronized void restartUpdateIds() {
        nextUpdate = 1;
    }

    /** Ends the long poll in hand, as when the connection breaks. */
    public synchronized void breakPoll() {
        if (parked != null) {
            parked.accept(new Answer(502, ""));
        }
        parked = null;
    }

    public synchronized void push(String kind, JsonNode content) {
        if (kind.equals("message")) {
            reachable.add(content.path("chat").path("id").asLong());
        }
        updates.add(JSON.createObjectNode().put("update_id", nextUpdate++).set(kind, content));
        // After a moment, so that updates which come together go together.
        threads.execute(this::wake);
    }

    public void push(String kind, String singleQuotedJson) {
        push(kind, json(singleQuotedJson));
    }

    /** A message to adjust and then {@link #push}. */
    public synchronized ObjectNode message(long chat, long user, String text) {
        ObjectNode message = JSON.createObjectNode()
                .put("message_id", ++serial)
                .put("date", clock.instant().getEpochSecond())
                .put("text", text);
        message.putObject("chat").put("id", chat).put("type", chat > 0 ? "private" : "supergroup");
        return message.set("from", user(user));
    }

    public void say(long chat, long user, String text) {
        push("message", message(chat, user, text));
    }

    public synchronized ObjectNode withFile(ObjectNode message, String content) {
        upload = content;
        message.putObject("document")
                .put("file_id", "f")
                .put("file_name", "sheet.csv")
                .put("file_size", content.length());
        return message.set("caption", message.remove("text"));
    }

    /** Gives the query's id. A message that has been deleted comes as an inaccessible one, without its topic. */
    public synchronized String press(long user, Message message, String data) {
        ObjectNode query = JSON.createObjectNode()
                .put("id", "q" + ++serial)
                .put("data", data)
                .put("chat_instance", "1")
                .set("from", user(user));
        ObjectNode source = query.putObject("message")
                .put("message_id", message.id())
                .put("date", messages.containsKey(message.id()) ? 1 : 0);
        source.putObject("chat")
                .put("id", Long.parseLong(message.channel()))
                .put("type", message.channel().startsWith("-") ? "supergroup" : "private");
        if (messages.containsKey(message.id()) && message.raw().has("message_thread_id")) {
            source.put("is_topic_message", true)
                    .set("message_thread_id", message.raw().get("message_thread_id"));
        }
        if (!message.file().isEmpty()) {
            source.putArray("photo");
        }
        unanswered.add(query.get("id").asText());
        push("callback_query", query);
        return query.get("id").asText();
    }

    public String awaitToast(String query) {
        return awaitAnswer(query).path("text").asText();
    }

    public JsonNode awaitAnswer(String query) {
        return await(() -> Optional.ofNullable(pressAnswers.remove(query)));
    }

    /** As an app does when a press is answered with a start link. */
    public void follow(long user, String query) {
        say(user, user, "/start " + awaitAnswer(query).get("url").asText().replaceFirst(".*=", ""));
    }

    public synchronized void block(long user) {
        reachable.remove(user);
        ObjectNode change = json("{'old_chat_member':{'status':'member'},'new_chat_member':{'status':'kicked'}}");
        change.putObject("chat").put("id", user).put("type", "private");
        push("my_chat_member", change.set("from", user(user)));
    }

    /** As from a large group, of which the bot is told nothing. */
    public synchronized void leaveQuietly(long user) {
        gone.add(user);
    }

    private String status(long user) {
        return gone.contains(user) ? "left" : user == HIDDEN_ADMIN ? "administrator" : "member";
    }

    private static ObjectNode user(long id) {
        return JSON.createObjectNode().put("id", id).put("is_bot", false).put("first_name", "User" + id);
    }

    @Override
    void handle(Call call, String authorization, Consumer<Answer> answer) {
        String method =
                call.route().substring(call.route().lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        if (!call.route().contains("/bot" + TOKEN + "/")) {
            answer.accept(error(401, "Unauthorized"));
        } else if (method.equals("getupdates")) {
            poll(call.body(), answer);
        } else {
            answer.accept(answer(method, call.body()));
        }
    }

    private Answer answer(String method, ObjectNode body) {
        return switch (method) {
            case "getme" -> ok(json(ME).put("can_join_groups", joinsGroups));
            case "getchatadministrators" ->
                body.get("chat_id").asLong() > 0
                        ? error(400, "Bad Request: there are no administrators in the private chat")
                        : ok(JSON.createArrayNode()
                                .add(json("{'status':'creator'}").set("user", user(ADMIN))));
            case "getchatmember" ->
                ok(json("{'status':'" + status(body.get("user_id").asLong()) + "'}"));
            case "getfile" -> ok(JSON.createObjectNode().put("file_path", filePath()));
            case "sheet" -> localFolder == null ? new Answer(200, upload) : error(404, "Not Found");
            case "sendmessage", "sendphoto", "senddocument" ->
                write(++serial, body, body.path("file").asText());
            case "editmessagetext", "editmessagecaption" -> edit(method, body);
            case "deletemessage" ->
                messages.remove(body.get("message_id").asLong()) == null
                        ? error(400, "Bad Request: message to delete not found")
                        : ok(BooleanNode.TRUE);
            case "answercallbackquery" -> {
                Refused.unlessLength(body.path("text").asText(), 0, 200, "a toast");
                Refused.unless(unanswered.remove(body.get("callback_query_id").asText()), "a press answered twice");
                Refused.unless(
                        !body.has("url")
                                || body.get("url").asText().matches("https://t\\.me/PipsBot\\?start=[\\w-]{1,64}"),
                        "URL_INVALID");
                pressAnswers.put(body.get("callback_query_id").asText(), body);
                yield ok(BooleanNode.TRUE);
            }
            case "deletewebhook" -> ok(BooleanNode.TRUE);
            case "setmycommands" -> {
                Refused.unless(body.path("commands").size() <= 100, "BOT_COMMANDS_TOO_MUCH");
                Refused.unless(
                        body.path("language_code").asText().matches("([a-z]{2})?"), "invalid language code specified");
                body.path("commands").forEach(command -> {
                    Refused.unless(command.path("command").asText().matches("[a-z0-9_]{1,32}"), "BOT_COMMAND_INVALID");
                    Refused.unlessLength(command.path("description").asText(), 1, 256, "a description");
                });
                yield ok(BooleanNode.TRUE);
            }
            case "getmydescription", "getmyshortdescription" ->
                ok(profile.withObjectProperty("in " + body.path("language_code").asText()));
            case "setmydescription" -> describe(body, "description", 512);
            case "setmyshortdescription" -> describe(body, "short_description", 120);
            default -> error(404, "Not Found");
        };
    }

    private Answer describe(ObjectNode body, String field, int longest) {
        Refused.unlessLength(body.path(field).asText(), 0, longest, field);
        profile.withObjectProperty("in " + body.path("language_code").asText()).set(field, body.get(field));
        return ok(BooleanNode.TRUE);
    }

    private String filePath() {
        try {
            return localFolder == null
                    ? "documents/sheet"
                    : Files.writeString(localFolder.resolve("sheet"), upload).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    Answer refusal(String why) {
        return error(400, "Bad Request: " + why);
    }

    private void poll(ObjectNode body, Consumer<Answer> answer) {
        long offset = body.path("offset").asLong();
        // An offset far ahead of the queue confirms nothing.
        updates.removeIf(update -> update.get("update_id").asLong() < offset && offset <= nextUpdate + 10);
        parked = answer;
        boolean held = holdsRepeatedPolls && offset == lastOffset;
        lastOffset = offset;
        if (!updates.isEmpty()) {
            deliver(held ? 1 : BATCH);
        } else if (body.path("timeout").asInt() == 0 && held) {
            var unused = threads.schedule(() -> endPoll(answer), 3, TimeUnit.SECONDS);
        } else if (body.path("timeout").asInt() == 0) {
            deliver(BATCH);
        }
    }

    private synchronized void endPoll(Consumer<Answer> poll) {
        if (poll.equals(parked)) {
            deliver(BATCH);
        }
    }

    private synchronized void wake() {
        if (parked != null && !updates.isEmpty()) {
            deliver(BATCH);
        }
    }

    private void deliver(int most) {
        Consumer<Answer> poll = parked;
        parked = null;
        poll.accept(ok(JSON.createArrayNode().addAll(updates.subList(0, Math.min(most, updates.size())))));
    }

    private Answer edit(String method, ObjectNode body) {
        Message old = messages.get(body.get("message_id").asLong());
        if (old == null) {
            return error(400, "Bad Request: message to edit not found");
        }
        if (old.file().isEmpty() != method.endsWith("text")) {
            return error(400, "Bad Request: there is no such part in the message to edit");
        }
        if (old.raw().has("message_thread_id")) {
            body.set("message_thread_id", old.raw().get("message_thread_id"));
        }
        if (Stream.of("text", "caption", "reply_markup")
                .allMatch(part -> body.path(part).equals(old.raw().path(part)))) {
            return error(400, "Bad Request: message is not modified");
        }
        return write(old.id(), body, old.file());
    }

    private Answer write(long id, ObjectNode body, String file) {
        long chat = body.get("chat_id").asLong();
        TelegramLimits.checkMessage(body);
        if (chat > 0 && !reachable.contains(chat)) {
            return error(403, "Forbidden: bot was blocked by the user");
        }
        if (!file.isEmpty() && textOnly.contains(chat)) {
            return error(
                    400,
                    "Bad Request: not enough rights to send " + (file.endsWith(".png") ? "photos" : "documents")
                            + " to the chat");
        }
        List<Instant> recent = sends.computeIfAbsent(chat, unused -> new ArrayList<>());
        recent.removeIf(sent -> !sent.plusSeconds(60).isAfter(clock.instant()));
        long justNow = recent.stream()
                .filter(sent ->
                        !sent.isAfter(clock.instant()) && sent.plusSeconds(5).isAfter(clock.instant()))
                .count();
        if (chat < 0 ? recent.size() >= 20 || justNow >= 5 : recent.size() >= MOST_IN_PRIVATE) {
            floods++;
            return new Answer(
                    429,
                    json(
                            "{'ok':false,'error_code':429,'description':'Too Many Requests','parameters':{'retry_after':30}}"));
        }
        recent.add(clock.instant());
        Map<String, String> buttons = new LinkedHashMap<>();
        body.path("reply_markup")
                .path("inline_keyboard")
                .forEach(row -> row.forEach(button -> buttons.put(
                        button.get("text").asText(), button.get("callback_data").asText())));
        messages.put(
                id,
                new Message(
                        id,
                        "" + chat,
                        body.path(body.has("text") ? "text" : "caption").asText(),
                        buttons,
                        file,
                        false,
                        body));
        return ok(json("{'message_id':" + id + ",'date':1,'chat':{'id':" + chat + ",'type':'supergroup'}}"));
    }

    private static Answer ok(JsonNode result) {
        return new Answer(200, JSON.createObjectNode().put("ok", true).set("result", result));
    }

    private static Answer error(int status, String description) {
        return new Answer(
                status,
                JSON.createObjectNode()
                        .put("ok", false)
                        .put("error_code", status)
                        .put("description", description));
    }
}
