package pipsandpins.daily.bot;

import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;
import pipsandpins.engine.PrivateViews;

/** Leads from a player's own chat on Telegram to their group's round. A round in that chat would reach nobody. */
record GroupRounds(Call call, DailyGames games) {
    /** Empty anywhere else, and for someone who is in no group. */
    Optional<Reply> lead() {
        if (!call.server().privateChat() || call.server().platform() != Platform.TELEGRAM) {
            return Optional.empty();
        }
        List<PrivateViews.InGroup> rounds =
                PrivateViews.groups(call).stream().map(this::round).toList();
        return rounds.isEmpty()
                ? Optional.empty()
                : Optional.of(PrivateViews.leadTo(call, rounds, call.words().text("daily.which-group")));
    }

    private PrivateViews.InGroup round(Server group) {
        return new PrivateViews.InGroup(
                call.read(DailyBook.PART, book -> book.channel(group)),
                Today.in(group, call.settingsOf(group), call, games).day().key(),
                DailyView.play(call));
    }
}
