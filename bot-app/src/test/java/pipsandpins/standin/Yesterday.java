package pipsandpins.standin;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jdbi.v3.core.Handle;
import pipsandpins.chat.Channel;

/** Stores a played daily round, so that a morning post has something to tell. */
public final class Yesterday {
    private Yesterday() {}

    /** Five people, in a zone where it is now just past 9:00. */
    public static void play(Handle handle, Channel channel, Instant now) {
        ZoneOffset zone = ZoneOffset.ofHours(
                Math.floorMod(9 - now.atOffset(ZoneOffset.UTC).getHour() + 12, 24) - 12);
        LocalDate today = LocalDate.ofInstant(now, zone);
        String server = channel.server().key();
        String day = today.minusDays(1).toString();
        handle.execute("INSERT INTO servers (server) VALUES (?) ON CONFLICT DO NOTHING", server);
        handle.execute("INSERT INTO settings VALUES (?, 'timezone', ?)", server, zone.getId());
        handle.execute(
                "INSERT INTO daily_dice (server, day, secret, ends_at, channel) VALUES (?, ?, '00', ?, ?)",
                server,
                day,
                today.atStartOfDay(zone).toInstant().toEpochMilli(),
                channel.id());
        for (int player = 0; player < 5; player++) {
            handle.execute(
                    "INSERT INTO players (server, player, name, handle) VALUES (?, ?, ?, '')",
                    server,
                    "p" + player,
                    "Player " + player);
            handle.execute(
                    "INSERT INTO daily_rounds (server, day, player, moves, score, par, finished, streak) VALUES (?, ?, ?, '', ?, 80, 1, 1)",
                    server,
                    day,
                    "p" + player,
                    70 + player);
        }
    }
}
