package pipsandpins.server;

import java.util.Optional;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;

/** What is stored, in short. It links to docs/privacy.md where the operator has published that. */
record PrivacyCommand(Optional<String> page) implements Command {
    @Override
    public Declaration declaration() {
        return Declaration.of("privacy", Declaration.Access.ANYONE);
    }

    @Override
    public Reply run(Call call) {
        return Reply.privately(call.words().text("privacy"))
                .withLine(page.map(url -> Text.of(Text.Style.LINK, url)).orElse(Text.EMPTY));
    }
}
