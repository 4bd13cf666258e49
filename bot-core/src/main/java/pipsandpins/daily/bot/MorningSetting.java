package pipsandpins.daily.bot;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Settings;
import pipsandpins.feature.Setting;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Words;

/**
 * Whether a server wants the morning post. It is stored as nothing, as "off", or after a post that could not go out
 * as its channel, a colon and the reason: a permission's name, {@link #NO_MEMBER}, or nothing if none was given. Each morning tries again.
 */
final class MorningSetting {
    private static final String KEY = "morning";
    private static final String OFF = "off";
    private static final String NO_MEMBER = "-";

    static final Setting SETTING = new Setting(
            KEY,
            List.of("morningpost"),
            (call, text) -> Setting.onOrOff(text).map(on -> on ? "" : OFF),
            MorningSetting::shown,
            List.of(),
            () -> Stream.of("on", OFF));

    static final Command STOP = new ButtonCommand(KEY, Declaration.Access.ANYONE, (call, data) -> {
        if (!call.admin()) {
            throw new Refusal("morning.admins-only");
        }
        if (data.values().isEmpty()) {
            return Cancel.orConfirm(call, Reply.privately(call.words().text("morning.sure")), KEY, OFF);
        }
        call.save(storing(call, OFF));
        return Reply.replacing(call.words().text("morning.stopped"));
    });

    private MorningSetting() {}

    static boolean on(Settings settings) {
        return !settings.get(KEY).equals(Optional.of(OFF));
    }

    static Button stopButton(Call call) {
        return call.button("button.morning-stop", KEY);
    }

    static Change refused(Call call, String permission) {
        return on(call.settings()) ? storing(call, call.channel().id() + ":" + permission) : Change.NONE;
    }

    static Change noMember(Call call) {
        return refused(call, NO_MEMBER);
    }

    static Change clearingObstacle(Call call) {
        return obstacle(call.settings()).isPresent() ? storing(call, "") : Change.NONE;
    }

    private static Change storing(Call call, String value) {
        return Change.to(Store::servers, servers -> servers.set(call.server(), KEY, value));
    }

    private static Optional<String> obstacle(Settings settings) {
        return settings.get(KEY).filter(value -> on(settings)).map(value -> value.split(":", 2)[1]);
    }

    private static String shown(Settings settings, Words words) {
        return obstacle(settings)
                .map(reason -> words.plain(
                        reason.isEmpty()
                                ? "morning.refused"
                                : reason.equals(NO_MEMBER) ? "morning.no-member" : "morning.no-permission",
                        reason))
                .orElseGet(() -> Setting.word(on(settings), words));
    }
}
