package pipsandpins.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Option;
import pipsandpins.table.Pace;
import pipsandpins.text.Words;

class CatalogTest {
    private static final Option GAME = Option.choice("game", List.of("pig", "twos"), Map.of());
    private static final Option DICE = Option.text("dice");

    private final Command roll = EngineWithMocks.command(
            Declaration.of("roll", Declaration.Access.PERSON, DICE, GAME).alias("r"));
    private final Command erase = EngineWithMocks.command(Declaration.of("erase", Declaration.Access.ADMIN));
    private final Catalog catalog = new Catalog(List.of(roll, erase));

    @Test
    void aCommandIsFoundInAnyLanguageAndSpelling() {
        assertThat(Stream.of("roll", "r", "kasta", "SLÅ", "sla").map(catalog::find))
                .containsOnly(Optional.of(roll));
        assertThat(catalog.names()).contains("r", "kasta", "erase");
        assertThat(catalog.unknown("rol").text(Words.in("en")).toString()).contains("/roll");
        assertThat(catalog.unknown("xyzzy")).hasMessage("engine.unknown-command");
    }

    @Test
    void theMenuIsInTheLanguageAskedFor() {
        Declaration rolling = roll.declaration();
        Words swedish = Words.in("sv");
        assertThat(catalog.commands()).containsExactly(rolling, erase.declaration());
        assertThat(catalog.languages()).containsExactly("en", "sv", "da");
        assertThat(catalog.name(rolling, "sv")).isEqualTo("kasta");
        assertThat(catalog.label(GAME, "twos", "sv")).isEqualTo(swedish.plain("game.twos"));
        assertThat(List.of(
                        catalog.describe(rolling, "sv"),
                        catalog.describe(rolling, DICE, "sv"),
                        catalog.tagline("sv"),
                        catalog.about("sv")))
                .isEqualTo(Stream.of("command.roll", "option.roll.dice", "bot.tagline", "bot.about")
                        .map(swedish::plain)
                        .toList());
    }

    @Test
    void theMenuKnowsWhatIsCompletedAndWhatIsForAdmins() {
        when(roll.suggesters()).thenReturn(Map.of("game", (call, typed) -> Stream.empty()));
        List.of(roll, erase).forEach(command -> when(command.forAdmins()).thenCallRealMethod());
        assertThat(catalog.suggests(roll.declaration(), GAME)).isTrue();
        assertThat(catalog.suggests(roll.declaration(), DICE)).isFalse();
        assertThat(catalog.forAdmins(erase.declaration())).isTrue();
        assertThat(catalog.forAdmins(roll.declaration())).isFalse();
    }

    @Test
    void argumentsAreReadInTheirStandardSpelling() {
        Declaration open = Declaration.of(
                "new",
                Declaration.Access.ANYONE,
                Option.choice("pace", Pace.values(), Map.of()),
                Option.number("goal", 10, 250));
        Arguments arguments = Arguments.checked(
                open, OwnRanges.NONE, Map.of("pace", "Slow", "goal", "50."), Input.Attached.NOTHING, Words.in("en"));
        assertThat(arguments.choice("pace", Pace.class)).contains(Pace.SLOW);
        assertThat(arguments.number("goal")).contains(50);
        assertThatThrownBy(() -> Arguments.checked(
                        open, OwnRanges.NONE, Map.of("pace", "slov"), Input.Attached.NOTHING, Words.in("en")))
                .hasMessage("usage.did-you-mean");
    }

    @Test
    void settingsHaveDefaultsUntilTheyAreSet() {
        Settings defaults = new Settings(Map.of(), Map.of("turn", "120"));
        Settings set = defaults.with(Settings.LANGUAGE, "da")
                .with(Settings.TIME_ZONE, "Asia/Tokyo")
                .with("turn", "30");
        Function<Settings, List<Object>> all =
                each -> List.of(each.language(), each.zone().getId(), each.get("turn"));

        assertThat(all.apply(defaults)).containsExactly(Optional.empty(), "UTC", Optional.of("120"));
        assertThat(all.apply(set)).containsExactly(Optional.of("da"), "Asia/Tokyo", Optional.of("30"));
        assertThat(set.with("turn", "").get("turn")).contains("120");
    }
}
