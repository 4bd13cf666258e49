package pipsandpins.discord;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.utils.data.DataObject;
import pipsandpins.chat.FrontEnd;

/**
 * The app as it is set up in the developer portal.
 *
 * @param installs where it can be installed. A new app supports servers alone
 * @param codeGrant whether it is set to require an OAuth2 code grant, which makes a plain link for a server fail
 */
record Application(String id, String name, Set<IntegrationType> installs, boolean codeGrant) {
    private static final long LEAST_PERMISSIONS = Permission.getRaw(
            Permission.VIEW_CHANNEL,
            Permission.MESSAGE_SEND,
            Permission.MESSAGE_SEND_IN_THREADS,
            Permission.MESSAGE_ATTACH_FILES);

    static Application of(DataObject json) {
        Set<String> configured =
                json.optObject("integration_types_config").map(DataObject::keys).orElse(Set.of());
        Set<IntegrationType> installs = IntegrationType.ALL.stream()
                .filter(type -> configured.contains(type.getType()))
                .collect(Collectors.toSet());
        return new Application(
                json.getString("id"),
                json.getString("name"),
                installs.isEmpty() ? Set.of(IntegrationType.GUILD_INSTALL) : installs,
                json.getBoolean("bot_require_code_grant"));
    }

    /** With only the links that work. */
    FrontEnd.Identity identity() {
        String link = "https://discord.com/oauth2/authorize?client_id=" + id;
        Optional<String> obstacle = !installs.contains(IntegrationType.GUILD_INSTALL)
                ? Optional.of("Tick Guild Install under Installation in the developer portal.")
                : codeGrant
                        ? Optional.of("Turn off Requires OAuth2 Code Grant under Bot in the developer portal.")
                        : Optional.empty();
        return new FrontEnd.Identity(
                name,
                obstacle.isPresent()
                        ? ""
                        : link + "&scope=bot%20applications.commands&permissions=" + LEAST_PERMISSIONS,
                Optional.of(link + "&scope=applications.commands&integration_type=1")
                        .filter(personal -> installs.contains(IntegrationType.USER_INSTALL)),
                obstacle);
    }
}
