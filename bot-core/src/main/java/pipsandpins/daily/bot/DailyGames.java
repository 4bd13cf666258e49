package pipsandpins.daily.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Settings;
import pipsandpins.engine.Vocabulary;
import pipsandpins.feature.Setting;
import pipsandpins.store.Change;
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.table.bot.game.GameList;
import pipsandpins.text.Words;

/** The games that can be the daily round, and which of them a server has chosen. */
record DailyGames(List<DailyGame> all) {
    private static final String SETTING = "daily";

    static DailyGames among(GameList games) {
        return new DailyGames(games.all().stream()
                .flatMap(game -> game.daily().stream())
                .sorted(Comparator.comparing(game -> !game.usual()))
                .toList());
    }

    DailyGame chosen(Settings settings) {
        return settings.get(SETTING).flatMap(this::find).orElse(all.get(0));
    }

    DailyGame of(DailyDay day) {
        return find(day.game()).orElseThrow(() -> new Refusal("daily.over"));
    }

    /** Empty for a game that has been taken off the list, which stored days may still name. */
    Optional<DailyGame> find(String key) {
        return all.stream().filter(game -> game.key().equals(key)).findFirst();
    }

    static Text title(DailyGame game, Words words) {
        return words.text(game.key() + ".daily.title");
    }

    Setting setting() {
        Option game = Option.choice(SETTING, all.stream().map(DailyGame::key).toList(), Map.of());
        return new Setting(
                SETTING,
                List.of("dailyround"),
                (call, text) -> Vocabulary.accept(game, text),
                (settings, words) -> chosen(settings).key(),
                List.of(String.join(", ", game.choices())),
                game.choices()::stream,
                (call, changed) -> Change.to(
                        DailyBook.PART,
                        book -> book.days()
                                .changeGameIfUnseen(
                                        call.server(), chosen(changed).key(), call.now())));
    }
}
