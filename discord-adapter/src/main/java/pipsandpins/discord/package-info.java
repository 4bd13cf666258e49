/** Discord: slash commands and button presses in, replies out. */
@NullMarked
package pipsandpins.discord;

import org.jspecify.annotations.NullMarked;
