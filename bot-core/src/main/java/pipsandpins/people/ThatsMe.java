package pipsandpins.people;

import java.util.Optional;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.text.Names;

/** The button "That's me", for a member who has a guest's name. Anyone can take a name, so it only asks the admins. */
public final class ThatsMe {
    private static final String NAME = "me";

    private enum Wish {
        LINK,
        ERASE
    }

    static final Command COMMAND = new ButtonCommand(NAME, Declaration.Access.PERSON, ThatsMe::press).heavy();

    private ThatsMe() {}

    /** It is about the guest with the name of whoever presses it. */
    public static Button toLink(Call call) {
        return call.button("button.thats-me", NAME, Wish.LINK);
    }

    public static Button toErase(Call call) {
        return call.button("button.thats-me-erase", NAME, Wish.ERASE);
    }

    /** The id that a guest with the caller's name would have. */
    public static Optional<String> namesake(Call call) {
        return call.caller().map(caller -> Roster.guestNamed(caller.name()).id());
    }

    private static Reply press(Call call, ButtonData data) {
        User guest = Roster.of(call).everyone().stream()
                .filter(user -> namesake(call).equals(Optional.of(user.id())))
                .findFirst()
                .orElseThrow(() ->
                        new Refusal("claim.other-name", Names.quote(call.user().name())));
        Text claim = call.words()
                .text(
                        "claim.made",
                        Text.mention(call.user().id(), Names.quote(call.user().name())),
                        Names.quote(guest.name()));
        return switch (data.choice(0, Wish.class)) {
            case LINK -> LinkCommand.ask(call, guest, call.user(), claim);
            case ERASE -> GuestCommand.askToErase(call, guest, claim);
        };
    }
}
