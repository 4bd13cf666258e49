package pipsandpins.commands.help;

import java.util.List;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Feature;
import pipsandpins.feature.StandardFeatures;
import pipsandpins.text.Words;

/** The first screen: a button for everything that can be started, and one for each topic of the help. */
public record StartCommand(List<Feature> features) implements Command {
    private static final int BUTTONS_A_ROW = 2;
    private static final int TOPICS_A_ROW = 3;

    /** @deprecated say which features there are */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public StartCommand() {
        this(StandardFeatures.load());
    }

    /** @deprecated use {@link #run} */
    @Deprecated
    public static Reply hello(Call call) {
        return new StartCommand().run(call);
    }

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
        return Reply.of(
                        place,
                        List.of(
                                Block.heading(words.text("hello.heading")),
                                Block.paragraph(words.text("hello")),
                                Block.smallPrint(Text.lines(
                                        words.text("hello.privacy"),
                                        privacyMode ? words.text("help.privacy-mode") : Text.EMPTY))))
                .withRows(
                        features.stream()
                                .flatMap(feature -> feature.starters(call).stream())
                                .map(button -> button.as(Button.Style.MAIN))
                                .toList(),
                        BUTTONS_A_ROW)
                .withRows(
                        features.stream()
                                .map(Feature::topic)
                                .distinct()
                                .map(topic -> ButtonData.button(
                                        words.plain("button.topic", words.text("topic." + topic)), "help", topic))
                                .toList(),
                        TOPICS_A_ROW);
    }
}
