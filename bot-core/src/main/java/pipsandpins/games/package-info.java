/** The one list of dice games. */
@NullMarked
package pipsandpins.games;

import org.jspecify.annotations.NullMarked;
