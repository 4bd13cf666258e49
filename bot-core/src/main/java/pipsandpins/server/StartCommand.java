package pipsandpins.server;

import java.util.List;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Category;
import pipsandpins.feature.Feature;
import pipsandpins.feature.FeatureList;
import pipsandpins.feature.HasGames;
import pipsandpins.feature.HasStarters;
import pipsandpins.feature.ZoneQuestion;
import pipsandpins.text.Words;

/** The first screen: a few buttons that lead to play in one tap, and one for all the rest. */
public record StartCommand(FeatureList features) implements Command {
    private static final int BUTTONS_A_ROW = 2;
    private static final int TOPICS_A_ROW = 3;
    private static final int MOST_STARTERS = 5;

    @Override
    public Declaration declaration() {
        return Declaration.of("start", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        return screen(call, Reply.Simply.PUBLIC);
    }

    Reply screen(Call call, Reply.Place place) {
        Words words = call.words();
        boolean privacyMode =
                call.server().platform() == Platform.TELEGRAM && !call.server().privateChat();
        Reply greeting = Reply.of(
                        place,
                        List.of(
                                Block.heading(words.text("hello.heading")),
                                Block.paragraph(Category.text(call, "hello")),
                                Block.smallPrint(Text.lines(
                                        words.text("hello.privacy"),
                                        privacyMode ? words.text("help.privacy-mode") : Text.EMPTY))))
                .withRows(
                        Stream.concat(
                                        shown(call, HasStarters.class)
                                                .flatMap(feature -> feature.starters(call).stream())
                                                .limit(MOST_STARTERS)
                                                .map(button -> button.as(Button.Style.MAIN)),
                                        Stream.of(call.button("button.more-help", "start")))
                                .toList(),
                        BUTTONS_A_ROW);
        return ZoneQuestion.inGreeting(call).askedIn(greeting);
    }

    /** The rest: every game but the variants that a lobby offers, and each topic of the help. */
    @Override
    public Reply press(Call call, ButtonData data) {
        Words words = call.words();
        return Reply.of(
                        Reply.Simply.REPLACING,
                        List.of(Block.heading(words.text("hello.heading")), Block.paragraph(words.text("hello.more"))))
                .withRows(
                        shown(call, HasGames.class)
                                .flatMap(feature -> feature.listedGames().stream())
                                .filter(game -> game.family().equals(game.key()))
                                .map(game -> game.starter(call).as(Button.Style.MAIN))
                                .toList(),
                        BUTTONS_A_ROW)
                .withRows(
                        shown(call, Feature.class)
                                .map(Feature::topic)
                                .distinct()
                                .map(topic -> ButtonData.button(
                                        words.plain("button.topic", words.text("topic." + topic)), "help", topic))
                                .toList(),
                        TOPICS_A_ROW);
    }

    private <F extends Feature> Stream<F> shown(Call call, Class<F> role) {
        return features.taking(role).stream()
                .filter(feature -> feature.category().shownIn(call));
    }
}
