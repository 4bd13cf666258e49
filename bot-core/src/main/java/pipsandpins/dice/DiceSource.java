package pipsandpins.dice;

/** Decides a game's dice from its secret. The bot uses {@link Secret#die}; tests script the faces. */
@FunctionalInterface
public interface DiceSource {
    Die die(Secret secret, int index);
}
