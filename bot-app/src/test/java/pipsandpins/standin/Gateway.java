package pipsandpins.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.java_websocket.WebSocket;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;

/** Discord's gateway on loopback: sessions by shard, which can be resumed. */
final class Gateway extends WebSocketServer {
    private static final int EVENTS_KEPT = 500;

    private static final class Session {
        WebSocket socket;
        int shard;
        int total;
        long sequence;
        final Deque<ObjectNode> sent = new ArrayDeque<>();

        boolean owns(long guild) {
            return (guild >>> 22) % total == shard;
        }
    }

    private final Map<Integer, Session> sessions = new HashMap<>();
    private final CompletableFuture<Void> started = new CompletableFuture<>();
    private final Supplier<List<ObjectNode>> guilds;
    final List<JsonNode> identifies = new CopyOnWriteArrayList<>();
    volatile String host = "127.0.0.1";
    final AtomicInteger resumes = new AtomicInteger();

    Gateway(Supplier<List<ObjectNode>> guilds) {
        super(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
        this.guilds = guilds;
        setTcpNoDelay(true);
        setConnectionLostTimeout(0);
        start();
        started.join();
    }

    String url() {
        return "ws://" + host + ":" + getPort();
    }

    synchronized int connected() {
        return (int) sessions.values().stream()
                .filter(session -> session.socket.isOpen())
                .count();
    }

    synchronized void dispatch(long guild, String type, ObjectNode data) {
        sessions.values().stream().filter(session -> session.owns(guild)).forEach(session -> send(session, type, data));
    }

    void close(int code) {
        getConnections().forEach(socket -> socket.close(code));
    }

    void drop() {
        getConnections().forEach(socket -> socket.closeConnection(1006, "dropped"));
    }

    @Override
    public void onOpen(WebSocket socket, ClientHandshake handshake) {
        socket.send("{\"op\":10,\"d\":{\"heartbeat_interval\":41250}}");
    }

    @Override
    public void onMessage(WebSocket socket, String text) {
        JsonNode payload = StandIn.json(text);
        switch (payload.get("op").asInt()) {
            case 1 -> socket.send("{\"op\":11}");
            case 2 -> identify(socket, payload.get("d"), guilds.get());
            case 6 -> resume(socket, payload.get("d"));
            default -> {}
        }
    }

    private synchronized void identify(WebSocket socket, JsonNode identity, List<ObjectNode> all) {
        Session session = new Session();
        session.socket = socket;
        session.shard = identity.path("shard").path(0).asInt();
        session.total = identity.path("shard").path(1).asInt(1);
        sessions.put(session.shard, session);
        identifies.add(identity);
        List<ObjectNode> own = all.stream()
                .filter(guild -> session.owns(guild.get("id").asLong()))
                .toList();
        ObjectNode ready = StandIn.json("{'v':10,'user':" + DiscordPayloads.BOT
                + ",'application':{'id':'42'},'private_channels':[],'session_id':'" + session.shard
                + "','resume_gateway_url':'" + url() + "'}");
        ready.putArray("guilds")
                .addAll(own.stream()
                        .map(guild -> StandIn.json(
                                "{'unavailable':true,'id':'" + guild.get("id").asText() + "'}"))
                        .toList());
        send(session, "READY", ready);
        own.forEach(guild -> send(session, "GUILD_CREATE", guild));
    }

    private synchronized void resume(WebSocket socket, JsonNode request) {
        Session session = sessions.get(request.get("session_id").asInt());
        session.socket = socket;
        resumes.incrementAndGet();
        session.sent.stream()
                .filter(event -> event.get("s").asLong() > request.get("seq").asLong())
                .forEach(event -> socket.send(event.toString()));
        send(session, "RESUMED", StandIn.json("{}"));
    }

    private static void send(Session session, String type, ObjectNode data) {
        ObjectNode event = StandIn.JSON
                .createObjectNode()
                .put("op", 0)
                .put("t", type)
                .put("s", ++session.sequence)
                .set("d", data);
        session.sent.addLast(event);
        if (session.sent.size() > EVENTS_KEPT) {
            session.sent.removeFirst();
        }
        if (session.socket.isOpen()) {
            session.socket.send(event.toString());
        }
    }

    @Override
    public void onStart() {
        started.complete(null);
    }

    @Override
    public void onClose(WebSocket socket, int code, String reason, boolean remote) {}

    @Override
    public void onError(WebSocket socket, Exception error) {
        started.completeExceptionally(error);
    }
}
