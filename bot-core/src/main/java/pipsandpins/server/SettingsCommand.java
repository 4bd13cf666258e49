package pipsandpins.server;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Suggestion;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Settings;
import pipsandpins.engine.Suggester;
import pipsandpins.feature.Setting;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.UniqueNames;
import pipsandpins.text.Words;

/** Shows the server's settings to anyone, and lets admins change them. */
record SettingsCommand(List<Setting> settings) implements Command {

    @Override
    public Declaration declaration() {
        Map<String, String> synonyms = new HashMap<>();
        UniqueNames names = new UniqueNames("setting name");
        settings.forEach(setting -> names.claim(setting.key(), setting.synonyms()));
        settings.forEach(setting -> setting.synonyms().forEach(name -> synonyms.put(name, setting.key())));
        return Declaration.of(
                "settings",
                Declaration.Access.ANYONE,
                Option.choice("name", settings.stream().map(Setting::key).toList(), synonyms),
                Option.text("value"));
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of(
                "value",
                Suggester.among(call -> named(call).stream()
                        .flatMap(setting -> Stream.concat(setting.examples().get(), Stream.of("default")))
                        .map(Suggestion::of)));
    }

    private Optional<Setting> named(Call call) {
        return call.arguments()
                .text("name")
                .flatMap(key -> settings.stream()
                        .filter(setting -> setting.key().equals(key))
                        .findFirst());
    }

    @Override
    public Reply run(Call call) {
        Words words = call.words();
        Optional<Setting> named = named(call);
        Optional<String> typed = call.arguments().text("value");
        if (named.isPresent() && typed.isPresent()) {
            return change(call, named.get(), typed.get());
        }
        if (named.isPresent()) {
            return Reply.privately(Text.lines(
                    line(named.get(), call.settings(), words), named.get().allowed(words)));
        }
        return Reply.of(
                Reply.Simply.PRIVATE,
                List.of(
                        Block.heading(words.text("settings.heading")),
                        Block.paragraph(Text.lines(settings.stream()
                                .map(each -> line(each, call.settings(), words))
                                .toList())),
                        Block.smallPrint(words.text("settings.how"))));
    }

    /** An answer to the {@link ZoneQuestion}. */
    @Override
    public Reply press(Call call, ButtonData data) {
        Setting zone = settings.stream()
                .filter(setting -> setting.key().equals(Settings.TIME_ZONE))
                .findFirst()
                .orElseThrow();
        return change(call, zone, data.text(0));
    }

    private static Reply change(Call call, Setting setting, String typed) {
        // Until a zone is set, dates are wrong for everyone, and whoever notices may mend that.
        if (!call.admin()
                && !(setting.key().equals(Settings.TIME_ZONE)
                        && !call.settings().hasZone())) {
            throw new Refusal("settings.admins-only");
        }
        String text = typed.toLowerCase(Locale.ROOT);
        String value = Words.lists("typed.default", text)
                ? ""
                : setting.parse()
                        .apply(call, text)
                        .orElseThrow(() -> new Refusal(
                                "settings.bad-value",
                                Names.quote(typed),
                                setting.name(call.words()),
                                setting.allowed(call.words())));
        Settings changed = call.settings().with(setting.key(), value);
        call.save(
                Change.to(Store::servers, servers -> servers.set(call.server(), setting.key(), value)),
                setting.consequences().apply(call, changed));
        Words words = changed.language().map(Words::in).orElseGet(call::hintedWords);
        return Reply.publicly(words.text("settings.saved", line(setting, changed, words)));
    }

    private static Text line(Setting setting, Settings settings, Words words) {
        return words.text(
                "settings.line",
                setting.name(words),
                setting.show().apply(settings, words),
                words.text("setting." + setting.key()));
    }

    @Override
    public boolean forAdmins() {
        return true;
    }
}
