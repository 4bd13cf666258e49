package pipsandpins.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.text.Words;

class TypedOptionsTest {
    private static final Map<String, List<Option>> COMMANDS = Map.of(
            "match", List.of(Option.text("team"), Option.number("week", 1, 60), Option.text("scores")),
            "correct",
                    List.of(
                            Option.text("player", Option.Content.PERSON),
                            Option.number("number", 1, 999),
                            Option.text("throws"),
                            Option.text("date")),
            "remove", List.of(Option.text("player", Option.Content.PERSON), Option.number("score", 0, 300)),
            "link", List.of(Option.text("guest").needed(), Option.text("member").needed()),
            "league", List.of(Option.text("name"), Option.number("weeks", 1, 60), Option.number("games", 1, 6)),
            "new", List.of(Option.choice("game", List.of("pig", "twos"), Map.of()), Option.number("goal", 10, 250)),
            "settings", List.of(Option.choice("name", List.of("turn"), Map.of()), Option.text("value")),
            "roll", List.of(Option.text("dice", Option.Content.FORMULA)),
            "import", List.of(Option.file("file"), Option.text("for")),
            "erase", List.of());

    private static String parse(String line) {
        String[] parts = line.split(" ", 2);
        Words words = Words.in("en");
        try {
            return new TreeMap<>(TypedOptions.parse(
                            Declaration.of(
                                    parts[0],
                                    Declaration.Access.ANYONE,
                                    COMMANDS.get(parts[0]).toArray(Option[]::new)),
                            parts[1],
                            words))
                    .toString();
        } catch (Refusal refusal) {
            return refusal.getMessage();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '^',
            value = {
                "match Stores 2 Di 150 > {scores=Di 150, team=Stores, week=2}",
                "match Stores 2 > {team=Stores, week=2}",
                "match Stores > {team=Stores}",
                "match Team 3 1 Gus 99 > {scores=Gus 99, team=Team 3, week=1}",
                "match Team 3 1 @gus 99 > {scores=@gus 99, team=Team 3, week=1}",
                "match Stores week 2 Di 150 > {scores=Di 150, team=Stores, week=2}",
                "match Week 2 Di 150 > {scores=Di 150, team=Week, week=2}",
                "match Stores Di 150 160 > {team=Stores Di 150 160}",
                "match 3 Musketeers 2 none > {scores=none, team=3 Musketeers, week=2}",
                "match \"Team 3\" 1 2 > {scores=2, team=Team 3, week=1}",
                "correct Ann 3 187 > {number=3, player=Ann, throws=187}",
                "correct Ann 3 10 X 7/ > {number=3, player=Ann, throws=10 X 7/}",
                "correct Ann 3 10 7 > {number=3, player=Ann, throws=10 7}",
                "correct 3 187 date=friday > {date=friday, number=3, throws=187}",
                "remove 150 > {score=150}",
                "remove Ann Berg 150 > {player=Ann Berg, score=150}",
                "remove Ann 301 > {player=Ann 301}",
                "remove Ann > {player=Ann}",
                "link Bo Berg @bo > {guest=Bo Berg, member=@bo}",
                "link \"Bo\" Bo Berg > {guest=Bo, member=Bo Berg}",
                "link Bo > {guest=Bo}",
                "link member=Bo Berg guest=Bo > {guest=Bo, member=Bo Berg}",
                "league Autumn 10 3 > {games=3, name=Autumn, weeks=10}",
                "league Autumn 2027 5 > {name=Autumn 2027 5}",
                "new twos and fives 60 > {game=twos and fives, goal=60}",
                "new 60 Twos and Fives > {game=Twos and Fives, goal=60}",
                "settings turn=60 > {name=turn, value=60}",
                "roll \"d6\" x > {dice=\"d6\" x}",
                "roll d20 dc=15 > {dice=d20 dc=15}",
                "roll d20 for dice=3 > {dice=d20 for dice=3}",
                "roll d20 # level=3 > {dice=d20 # level=3}",
                "import Ann Berg > {for=Ann Berg}",
                "roll d20 level=3 > usage.unknown-option",
                "match Stores ab=3 > usage.unknown-option",
                "match Stores wek=3 > usage.near-option",
                "match week=1 week=2 > usage.twice",
                "erase all=yes > usage.extra"
            })
    void wordsGoWhereTheyFit(String line, String options) {
        assertThat(parse(line)).isEqualTo(options);
    }
}
