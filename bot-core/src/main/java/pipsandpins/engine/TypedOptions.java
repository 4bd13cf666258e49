package pipsandpins.engine;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.text.Names;
import pipsandpins.text.Spelling;
import pipsandpins.text.Words;

/** Sorts the text after a typed command into options: by {@code name=value}, or else by order and by what fits. */
final class TypedOptions {
    /** An option's name and its "=" or ":". The words in {@code typed.without-sign}, such as "for", need neither. */
    private static final Pattern NAMED = Pattern.compile(
            "(?<!\\S)(\\p{L}++)(?: *+[=:]|(?<=(?<!\\S)(?iu:" + Words.anyOf("typed.without-sign") + ")) )\\s*+");

    private static final Pattern WORD = Pattern.compile("\\s*+([^\\s=]++|=)(?:=(?=\\S))?");
    private static final Pattern QUOTED = Pattern.compile("[\"“”](.*?)[\"“”](.*)", Pattern.DOTALL);
    /** Where a name ends and a required value of digits and marks begins, as in {@code for=Ann X 7/}. */
    private static final Pattern NAME_THEN_MARKS =
            Pattern.compile("(\\S.*?)\\s++((?:\\S*?[\\d=]|[xX]++(?!\\S)).*)", Pattern.DOTALL);

    /** Finds a word before an equals sign, skipping quotations, [labels] and a trailing # or ! comment. */
    private static final Pattern LIKE_AN_OPTION =
            Pattern.compile("[\"“”][^\"“”]*+[\"“”]|\\[[^\\[\\]]*+]| [#!].*|(?<!\\S)(\\p{L}{2,}+)=", Pattern.DOTALL);

    /** Bowling marks, which are no option name even before an equals sign, as in {@code XXX=300}. */
    private static final Pattern MARKS = Pattern.compile("(?i)[xgfs]+");

    private static final int LONGEST_PHRASE = 3;

    private final Declaration command;
    private final Words words;
    private final Map<String, String> values = new HashMap<>();

    private final Set<Option> passedOver = new HashSet<>();

    private TypedOptions(Declaration command, Words words) {
        this.command = command;
        this.words = words;
    }

    static Map<String, String> parse(Declaration command, String text, Words words) {
        TypedOptions parser = new TypedOptions(command, words);
        parser.refuseUnknownNames(text);
        parser.takeInOrder(parser.takeNamed(text).strip());
        return parser.values;
    }

    /** The options that the text does not give by name. */
    static Set<String> unnamed(Declaration command, String text, Words words) {
        TypedOptions parser = new TypedOptions(command, words);
        parser.takeNamed(text);
        return parser.unfilled().stream().map(Option::name).collect(Collectors.toSet());
    }

    /**
     * Refuses an unknown {@code name=}, which would otherwise end up inside another option's value. A choice may stand
     * before an equals sign, as in {@code /settings turn=60}.
     */
    private void refuseUnknownNames(String text) {
        List<String> known = unfilled().stream().map(Option::name).toList();
        for (Matcher found = LIKE_AN_OPTION.matcher(text); !known.isEmpty() && found.find(); ) {
            String name = found.group(1);
            // The "ro" of 2d6ro=1 is no option.
            boolean formula = name != null
                    && name.length() == 2
                    && unfilled().stream().anyMatch(option -> option.content() == Option.Content.FORMULA);
            if (name != null
                    && !formula
                    && option(name).isEmpty()
                    && !MARKS.matcher(name).matches()
                    && !choice(name)) {
                throw Spelling.nearest(name, known)
                        .map(near -> new Refusal("usage.near-option", command.name(), Names.quote(name), near))
                        .orElseGet(() -> new Refusal(
                                "usage.unknown-option", command.name(), Names.quote(name), String.join(", ", known)));
            }
        }
    }

    private boolean choice(String word) {
        return command.options().stream()
                .anyMatch(option -> option.type() == Option.Type.CHOICE
                        && Vocabulary.accept(option, word).isPresent());
    }

    /** Takes out the named options and returns what is left. */
    private String takeNamed(String text) {
        List<MatchResult> names = NAMED.matcher(text)
                .results()
                .filter(name -> option(name.group(1)).isPresent())
                .filter(name -> command.options().size() > 1
                        || text.substring(0, name.start()).isBlank())
                .toList();
        StringBuilder rest = new StringBuilder(
                text.substring(0, names.isEmpty() ? text.length() : names.get(0).start()));
        for (int i = 0; i < names.size(); i++) {
            Option option = option(names.get(i).group(1)).orElseThrow();
            if (values.containsKey(option.name())) {
                throw new Refusal("usage.twice", option.name(), Arguments.example(command, words));
            }
            String stretch = text.substring(
                            names.get(i).end(),
                            i + 1 < names.size() ? names.get(i + 1).start() : text.length())
                    .strip();
            boolean requiredStillOwed = rest.toString().isBlank()
                    && unfilled().stream()
                            .anyMatch(other -> other.required()
                                    && names.stream().noneMatch(name -> Vocabulary.names(name.group(1), other)));
            rest.append(' ').append(takeValue(option, stretch, requiredStillOwed));
        }
        return rest.toString();
    }

    private String takeValue(Option option, String stretch, boolean requiredStillOwed) {
        Matcher parts = QUOTED.matcher(stretch);
        if (parts.matches()
                || (option.type() == Option.Type.TEXT
                        && requiredStillOwed
                        && parts.usePattern(NAME_THEN_MARKS).matches())) {
            values.put(option.name(), parts.group(1));
            return parts.group(2);
        }
        String value = Vocabulary.accept(option, stretch).isPresent() ? stretch : stretch.split("\\s", 2)[0];
        values.put(option.name(), value);
        return stretch.substring(value.length());
    }

    private void takeInOrder(String text) {
        if (text.isEmpty()) {
            return;
        }
        List<Option> open = unfilled().stream()
                .filter(option -> !passedOver.contains(option))
                .toList();
        if (open.isEmpty()) {
            throw new Refusal("usage.extra", command.name(), Names.quote(text), Arguments.example(command, words));
        }
        if (leavesOutThePlayer(open, text)) {
            passedOver.add(open.get(0));
            takeInOrder(text);
            return;
        }
        if (open.get(0).type() == Option.Type.TEXT) {
            takeText(open, text);
            return;
        }
        if (takePhrase(open, text)) {
            return;
        }
        Matcher word = WORD.matcher(text);
        String value = word.lookingAt() ? word.group(1) : text;
        List<Option> alike = open.stream()
                .filter(option -> option.type() != Option.Type.TEXT)
                .toList();
        // A word that fits nowhere goes to the option it was most likely meant for, whose check then explains.
        Option.Type looksLike = value.matches("-?\\d+") ? Option.Type.NUMBER : Option.Type.CHOICE;
        Option taker = alike.stream()
                .filter(option -> Vocabulary.accept(option, value).isPresent())
                .findFirst()
                .or(() -> alike.stream()
                        .filter(option -> option.type() == looksLike)
                        .findFirst())
                .orElse(open.get(0));
        values.put(taker.name(), value);
        if (Vocabulary.accept(taker, value).isPresent()) {
            takeInOrder(text.substring(word.end()).strip());
        }
    }

    /** As in {@code /remove 150} and {@code /stats month}, where the sender is meant. */
    private static boolean leavesOutThePlayer(List<Option> open, String text) {
        return open.size() > 1
                && open.get(0).content() == Option.Content.PERSON
                && (open.get(1).type() == Option.Type.CHOICE
                        ? Vocabulary.accept(open.get(1), text).isPresent()
                        : open.get(1).type() == Option.Type.NUMBER && text.matches("\\d+(?:\\s.*)?"));
    }

    /** A choice of several words, such as "twos and fives". */
    private boolean takePhrase(List<Option> open, String text) {
        List<String> all = List.of(text.split("\\s+", LONGEST_PHRASE + 1));
        for (int count = Math.min(LONGEST_PHRASE, all.size()); count > 1; count--) {
            String phrase = String.join(" ", all.subList(0, count));
            for (Option option : open) {
                if (option.type() == Option.Type.CHOICE
                        && Vocabulary.accept(option, phrase).isPresent()) {
                    values.put(option.name(), phrase);
                    takeInOrder(String.join(" ", all.subList(count, all.size())));
                    return true;
                }
            }
        }
        return false;
    }

    /** A text option takes the rest, except a last word that a later option needs or recognises. */
    private void takeText(List<Option> open, String text) {
        Matcher quoted = QUOTED.matcher(text);
        if (quoted.matches() && open.size() > 1) {
            values.put(open.get(0).name(), quoted.group(1));
            takeInOrder(quoted.group(2).strip());
            return;
        }
        if (open.size() > 2 && open.get(1).type() == Option.Type.NUMBER && takeUpToNumber(open, text)) {
            return;
        }
        int space = lastValueStarts(open, text);
        String last = text.substring(space + 1);
        Optional<Option> later = open.stream()
                .skip(1)
                .filter(option -> space > 0
                        && !(open.size() > 2
                                && option.type() == Option.Type.NUMBER
                                && open.get(1).type() == Option.Type.NUMBER)
                        && (option.type() == Option.Type.TEXT
                                ? option.required()
                                : Vocabulary.accept(option, last).isPresent()))
                .findFirst();
        later.ifPresent(option -> values.put(option.name(), last));
        values.put(open.get(0).name(), later.isPresent() ? text.substring(0, space) : text);
    }

    /** The space before the last word, or before the last two if they are one choice, as in {@code Bo last month}. */
    private static int lastValueStarts(List<Option> open, String text) {
        int last = text.lastIndexOf(' ');
        int before = text.lastIndexOf(' ', last - 1);
        return before > 0
                        && open.stream()
                                .anyMatch(option -> option.type() == Option.Type.CHOICE
                                        && Vocabulary.accept(option, text.substring(before + 1))
                                                .isPresent())
                ? before
                : last;
    }

    /** Cuts {@code Team 2 5 Ann 150} into a text, the number 5, and the rest. The number's name may stand before it. */
    private boolean takeUpToNumber(List<Option> open, String text) {
        List<MatchResult> all = Pattern.compile("\\S++").matcher(text).results().toList();
        IntPredicate number = at -> at < all.size()
                && Vocabulary.accept(open.get(1), all.get(at).group()).isPresent();
        int at = 1;
        while (at < all.size() && !all.get(at).group().matches("\\d.*")) {
            at++;
        }
        if (!number.test(at)) {
            return false;
        }
        // In "Team 2 5 Ann", the 2 belongs to the text and the 5 is the number.
        if (number.test(at + 1) && at + 2 < all.size() && isName(all.get(at + 2).group())) {
            at++;
        }
        boolean named = at > 1 && Vocabulary.names(all.get(at - 1).group(), open.get(1));
        values.put(
                open.get(0).name(),
                text.substring(0, all.get(named ? at - 1 : at).start()).strip());
        takeInOrder(text.substring(all.get(at).start()));
        return true;
    }

    private static boolean isName(String word) {
        return word.matches("@.+|<@.+|\\p{L}[^\\d/]*") && !MARKS.matcher(word).matches();
    }

    private List<Option> unfilled() {
        return command.options().stream()
                .filter(option -> option.type() != Option.Type.FILE && !values.containsKey(option.name()))
                .toList();
    }

    private Optional<Option> option(String name) {
        return command.options().stream()
                .filter(option -> Vocabulary.names(name, option))
                .findFirst();
    }
}
