package pipsandpins.config;

/**
 * A setting as it was given.
 *
 * @param origin the variable, or the file, line and key
 */
public record Value(String text, String origin) {
    public BadSettings bad(String repair) {
        return new BadSettings(origin + ": " + repair);
    }

    int number(int min, int max) {
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < min || Integer.parseInt(text) > max) {
            throw bad("give a whole number from " + min + " to " + max + ".");
        }
        return Integer.parseInt(text);
    }

    @Override
    public String toString() {
        return origin;
    }
}
