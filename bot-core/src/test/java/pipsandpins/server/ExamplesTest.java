package pipsandpins.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pipsandpins.ChatTest;
import pipsandpins.chat.Declaration;
import pipsandpins.engine.Monitor;
import pipsandpins.text.Ids;
import pipsandpins.text.Words;

/** An example may need a game or a league to work on, so each is tried in one situation after another. */
class ExamplesTest extends ChatTest {
    private static final List<String> BOWLERS = List.of(
            "Bo: /bowl 150",
            "Ann: /bowl 160 170",
            "Admin: /bowl 290",
            "Admin: /bowl 100 for=Bo Berg",
            "Admin: /bowl 100 for=Bo B",
            "Admin: /bowl 100 for=Ned",
            "Admin: /lane Admin, Bo",
            "Admin: /ball X");
    private static final List<String> LEAGUE = List.of(
            "Admin: /league Autumn", "Admin: /team Strikers Ann 150, Bo 155, Cy", "Admin: /team Spares Admin, Di, Ed");

    @Test
    void everyExampleInTheHelpIsAcceptedSomewhere() {
        for (Declaration command : chat.bot().menu().commands()) {
            List<String> examples = Words.LANGUAGES.stream()
                    .flatMap(language -> Words.in(language)
                            .plain("command." + command.name() + ".examples")
                            .lines())
                    .distinct()
                    .toList();

            assertThat(examples)
                    .allSatisfy(example -> assertThat(situations().anyMatch(steps -> accepted(command, example, steps)))
                            .as(example)
                            .isTrue());
            assertThat(answer("Bo", "/help " + command.name())).contains(examples.get(0));
        }
    }

    private Stream<List<String>> situations() {
        return Stream.concat(
                Stream.of(
                        List.of("Bo: /new snyd", "Admin: /join", "Bo: /roll", "Bo: /bid 1 2"),
                        List.<String>of(),
                        BOWLERS,
                        List.of("Admin: /bowl 100 for=Ned Palm"),
                        LEAGUE,
                        List.of("Bo: /new"),
                        List.of("Admin: /roll", "Admin: /reset")),
                chat.diceGames().stream()
                        .map(game -> List.of("Admin: /new " + game, "Bo: /join", "Admin: /computer", "Admin: /roll")));
    }

    private boolean accepted(Declaration command, String example, List<String> steps) {
        chat.in(Ids.fresh(), "").onlyDice(3, 3, 5, 6, 6, 1);
        steps.stream().map(step -> step.split(": ", 2)).forEach(step -> chat.say(step[0], step[1]));
        if (command.takesFile()) {
            chat.upload(
                    "Admin",
                    example,
                    (example.contains("for=") ? "score\n150\n" : "name,score\nAnn,150\n").getBytes(UTF_8));
        } else {
            chat.say("Admin", example);
        }
        return chat.outcome() == Monitor.Outcome.OK;
    }
}
