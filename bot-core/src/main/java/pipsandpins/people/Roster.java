package pipsandpins.people;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Server;
import pipsandpins.chat.Suggestion;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.engine.Weight;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;
import pipsandpins.text.Spelling;
import pipsandpins.text.Words;

/** The people a server knows: members, and guests who are only a name. */
public final class Roster {
    private static final String GUEST = "guest:";
    private static final String FORGOTTEN = "forgotten:";
    private static final Pattern MENTION = Pattern.compile("<@!?(\\d+)>");
    private static final Pattern NEW = Pattern.compile("(?iu) *\\(" + Words.anyOf("typed.new") + "\\)$");
    private static final Pattern OPTION = Pattern.compile("(?<!\\S)(\\p{L}{2,}+) ?=");
    private static final int MOST_OFFERED = 4;

    private final Map<String, User> byId = new LinkedHashMap<>();
    private final Map<String, List<User>> membersByName = new HashMap<>();
    private final Map<String, String> links;

    private Roster(List<User> known, Map<String, String> links) {
        known.forEach(user -> byId.put(user.id(), user));
        byId.values().stream()
                .filter(user -> !guest(user.id()))
                .forEach(user -> membersByName
                        .computeIfAbsent(Names.key(user.name()), name -> new ArrayList<>())
                        .add(user));
        this.links = links;
    }

    /**
     * Everyone known here, with the caller under their current name. Call it before saving: the list can be long, so it
     * may restart the command on a heavy worker.
     */
    public static Roster of(Call call) {
        call.needs(Weight.HEAVY);
        return call.read(
                Store::players,
                players -> new Roster(
                        Stream.concat(players.all(call.server()).stream(), call.caller().stream())
                                .toList(),
                        players.links(call.server())));
    }

    /** Offers these of the people here. A member goes by a mention, so that namesakes are told apart. */
    public static Suggester suggesting(Predicate<User> which) {
        return Suggester.among(call -> of(call).everyone().stream()
                .filter(which)
                .filter(user -> !user.name().isEmpty())
                .sorted(Comparator.comparing((User user) -> guest(user.id())).thenComparing(User::name))
                .map(user ->
                        new Suggestion(user.name(), user.id().matches("\\d+") ? "<@" + user.id() + ">" : user.name())));
    }

    public static boolean guest(String id) {
        return id.startsWith(GUEST);
    }

    /** A new id for someone who has had their data erased, but whose place in a game must stay. Nothing is recorded for it. */
    public static String forgottenId() {
        return FORGOTTEN + Ids.fresh();
    }

    /** This server, and the others on its platform that know the caller. */
    public static List<Server> serversOfCaller(Call call) {
        return Stream.concat(
                        Stream.of(call.server()),
                        call
                                .read(
                                        Store::players,
                                        players ->
                                                players.serversOf(call.server().platform(), call.callerId()))
                                .stream())
                .distinct()
                .toList();
    }

    public static boolean forgotten(String id) {
        return id.startsWith(FORGOTTEN);
    }

    /** The name in a guest's id, in lower case. */
    public static String guestName(String id) {
        return id.substring(GUEST.length());
    }

    public static User guestNamed(String name) {
        return new User(GUEST + Names.key(name), Names.clean(name), "");
    }

    public Collection<User> everyone() {
        return byId.values();
    }

    public boolean knows(User user) {
        return byId.containsKey(user.id());
    }

    public String name(String id) {
        return Optional.ofNullable(byId.get(id)).map(User::name).orElse("");
    }

    /** Who a name in a sheet stands for: a linked member, a known guest, the one member so named, or a new guest. */
    public User named(String name) {
        User guest = guestNamed(name);
        List<User> members = membersByName.getOrDefault(Names.key(name), List.of());
        return byId.getOrDefault(
                links.getOrDefault(guest.id(), guest.id()), members.size() == 1 ? members.get(0) : guest);
    }

    /** The person whose id has this {@link Ids#of} hash, as a button carries it. */
    public User pressed(String hash) {
        return everyone().stream()
                .filter(user -> Ids.of(user.id()).equals(hash))
                .findFirst()
                .orElseThrow(() -> new Refusal("roster.gone"));
    }

    /** Like {@link #meant}, where nothing is recorded: part of one person's name is enough. */
    User toLookUp(Call call, String text) {
        User user = meant(call, text);
        List<User> alike = alike(user);
        return alike.size() == 1 ? alike.get(0) : user;
    }

    /** Whom the option {@code player} names, or else the caller. */
    public static User player(Call call) {
        return call.arguments()
                .text("player")
                .map(name -> of(call).toLookUp(call, name))
                .orElseGet(call::user);
    }

    /** Whom this option names, if it is given. */
    public static Optional<User> toRecord(Call call, String option) {
        return call.arguments().text(option).map(text -> of(call).toRecord(call, text, other -> Map.of(option, other)));
    }

    /**
     * Like {@link #meant}, but asks before it makes a guest whose name is close to a known one.
     *
     * @param retyped the command's options with another name in this one's place
     */
    public User toRecord(Call call, String text, Function<String, Map<String, String>> retyped) {
        Matcher declaredNew = NEW.matcher(text);
        boolean sure = declaredNew.find();
        User user = meant(call, declaredNew.replaceFirst(""));
        Matcher option = OPTION.matcher(user.name());
        if (!knows(user) && guest(user.id()) && option.find()) {
            throw new Refusal("roster.option-in-name", Names.quote(option.group(1)));
        }
        List<User> alike = alike(user);
        if (sure || alike.isEmpty()) {
            return user;
        }
        String asNew = call.words().plain("roster.new", user.name());
        throw new Refusal(
                        "roster.which",
                        Names.quote(user.name()),
                        alike.stream().map(each -> Names.quote(each.name())).collect(joining(", ")),
                        call.words().plain("roster.new", Names.quote(user.name())))
                .offering(Stream.concat(alike.stream().map(User::name), Stream.of(asNew))
                        .map(name -> new Refusal.Choice(name, retyped.apply(name)))
                        .toList());
    }

    /** Those whose name begins or ends with a new guest's, or differs from it only in accents and punctuation. */
    private List<User> alike(User typed) {
        String key = Names.key(typed.name());
        String bare = Spelling.bare(key);
        return knows(typed) || !guest(typed.id())
                ? List.of()
                : everyone().stream()
                        .filter(user -> {
                            String known = Names.key(user.name());
                            return known.startsWith(key + " ")
                                    || known.endsWith(" " + key)
                                    || (!bare.isEmpty() && Spelling.bare(known).equals(bare));
                        })
                        .limit(MOST_OFFERED)
                        .toList();
    }

    /** Who the caller means by a mention, an {@code @handle} or a name. A member comes before a guest so named. */
    public User meant(Call call, String text) {
        return member(call, text).orElseGet(() -> {
            User user = named(text);
            if (Names.clean(text).isEmpty()) {
                throw new Refusal("roster.no-name");
            }
            // An unknown @handle is a member who has not used the bot. Recorded as a guest, they could neither see
            // these games as their own nor erase them.
            if (!knows(user) && call.server().platform() == Platform.TELEGRAM && text.matches("@\\w+")) {
                throw new Refusal("roster.stranger");
            }
            if (!knows(user) && membersByName.containsKey(Names.key(text))) {
                throw new Refusal("roster.several", Names.quote(text));
            }
            return user;
        });
    }

    /** Like {@link #meant}, but never a guest. */
    public Optional<User> member(Call call, String text) {
        User mentioned = call.arguments().attached().mentions().get(text);
        if (mentioned != null) {
            return Optional.of(Call.tidy(mentioned));
        }
        Matcher mention = MENTION.matcher(text);
        if (mention.matches()) {
            return Optional.of(
                    Optional.ofNullable(byId.get(mention.group(1))).orElseThrow(() -> new Refusal("roster.stranger")));
        }
        boolean at = text.startsWith("@");
        String name = Names.key(at ? text.substring(1) : text);
        List<User> namesakes = membersByName.getOrDefault(name, List.of());
        return everyone().stream()
                .filter(user -> at && !name.isEmpty() && user.handle().equalsIgnoreCase(name))
                .findFirst()
                .or(() -> call.caller().filter(namesakes::contains))
                .or(() -> namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty());
    }
}
