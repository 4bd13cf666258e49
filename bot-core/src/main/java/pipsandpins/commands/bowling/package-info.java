/** Released names, which pass every call on to {@code pipsandpins.bowling.bot}. */
@NullMarked
package pipsandpins.commands.bowling;

import org.jspecify.annotations.NullMarked;
