/** The chat at one keyboard. */
@NullMarked
package pipsandpins.terminal;

import org.jspecify.annotations.NullMarked;
