package pipsandpins.discord;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Menu;
import pipsandpins.chat.Option;

/** The bot's command declarations as Discord's. */
final class SlashCommands {
    /** What makes a member an admin. */
    static final Permission ADMIN = Permission.MANAGE_SERVER;

    private SlashCommands() {}

    static List<SlashCommandData> of(Menu menu, Set<IntegrationType> installs) {
        // A chat between people can be reached only by an app that one of them has installed.
        Set<InteractionContextType> contexts = installs.contains(IntegrationType.USER_INSTALL)
                ? InteractionContextType.ALL
                : Set.of(InteractionContextType.GUILD, InteractionContextType.BOT_DM);

        return menu.commands().stream()
                .flatMap(command -> command.names().stream()
                        .map(name -> command(menu, command, name)
                                .setContexts(contexts)
                                .setIntegrationTypes(installs)))
                .toList();
    }

    private static SlashCommandData command(Menu menu, Declaration command, String name) {
        return Commands.slash(name, menu.describe(command, menu.languages().get(0)))
                .setDescriptionLocalizations(translations(menu, language -> menu.describe(command, language)))
                .setNameLocalizations(
                        name.equals(command.name())
                                ? translations(menu, language -> menu.name(command, language))
                                : Map.of())
                .setDefaultPermissions(
                        command.access() == Declaration.Access.ADMIN
                                ? DefaultMemberPermissions.enabledFor(ADMIN)
                                : DefaultMemberPermissions.ENABLED)
                .addOptions(command.options().stream()
                        .map(option -> option(menu, command, option))
                        .toList());
    }

    private static OptionData option(Menu menu, Declaration command, Option option) {
        OptionType type = switch (option.type()) {
            case NUMBER -> OptionType.INTEGER;
            case CHOICE, TEXT -> OptionType.STRING;
            case FILE -> OptionType.ATTACHMENT;
        };
        OptionData data = new OptionData(
                        type,
                        option.name(),
                        menu.describe(command, option, menu.languages().get(0)),
                        option.required())
                .setDescriptionLocalizations(translations(menu, language -> menu.describe(command, option, language)));
        for (String choice : option.choices()) {
            String label = menu.label(option, choice, menu.languages().get(0));
            Command.Choice offered = type == OptionType.INTEGER
                    ? new Command.Choice(label, Long.parseLong(choice))
                    : new Command.Choice(label, choice);
            data.addChoices(
                    offered.setNameLocalizations(translations(menu, language -> menu.label(option, choice, language))));
        }
        data.setAutoComplete(menu.suggests(command, option));
        return type == OptionType.INTEGER ? data.setRequiredRange(option.min(), option.max()) : data;
    }

    /** Discord has no plain "sv", only "sv-SE", so its locales are matched by their language. */
    private static Map<DiscordLocale, String> translations(Menu menu, UnaryOperator<String> inLanguage) {
        Map<DiscordLocale, String> translations = new EnumMap<>(DiscordLocale.class);
        for (String language : menu.languages().subList(1, menu.languages().size())) {
            Stream.of(DiscordLocale.values())
                    .filter(locale -> (locale.getLocale() + "-").startsWith(language + "-"))
                    .forEach(locale -> translations.put(locale, inLanguage.apply(language)));
        }
        return translations;
    }
}
