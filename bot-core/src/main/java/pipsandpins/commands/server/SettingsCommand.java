package pipsandpins.commands.server;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Settings;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Shows the server's settings to anyone, and lets admins change them. */
public record SettingsCommand() implements Command {
    private static final Map<String, String> SYNONYMS = Map.of(
            "lang",
            "language",
            "zone",
            "timezone",
            "tz",
            "timezone",
            "turntime",
            "turn",
            "turnseconds",
            "turn",
            "defaultgame",
            "game",
            "minimumgames",
            "mingames");

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "settings",
                Declaration.Access.ANYONE,
                Option.choice("name", Settings.Name.values(), SYNONYMS),
                Option.text("value"));
    }

    @Override
    public Reply run(Call call) {
        Words words = call.words();
        Optional<Settings.Name> name = call.arguments().choice("name", Settings.Name.class);
        Optional<String> typed = call.arguments().text("value");
        if (name.isPresent() && typed.isPresent()) {
            return change(call, name.get(), typed.get());
        }
        if (name.isPresent()) {
            return Reply.privately(
                    Text.lines(line(name.get(), call.settings(), words), SettingValues.allowed(name.get(), words)));
        }
        List<Text> lines = Stream.of(Settings.Name.values())
                .map(each -> line(each, call.settings(), words))
                .toList();
        return Reply.privately(
                Text.lines(words.text("settings.heading"), Text.lines(lines), words.text("settings.how")));
    }

    private static Reply change(Call call, Settings.Name name, String typed) {
        if (!call.admin()) {
            throw new Refusal("settings.admins-only");
        }
        String key = Words.key(name);
        String value = SettingValues.parse(name, typed)
                .orElseThrow(() -> new Refusal(
                        "settings.bad-value", Names.quote(typed), key, SettingValues.allowed(name, call.words())));
        call.write(store -> store.servers().set(call.server(), key, value));
        Settings changed = call.settings().with(name, value);
        Words words = changed.language().map(Words::in).orElseGet(call::hintedWords);
        return Reply.publicly(words.text("settings.saved", line(name, changed, words)));
    }

    private static Text line(Settings.Name name, Settings settings, Words words) {
        return words.text(
                "settings.line",
                Words.key(name),
                SettingValues.show(name, settings, words),
                words.text("setting." + Words.key(name)));
    }
}
