/** The league in the chat: its commands, its stored form and its sheets of standings. */
@NullMarked
package pipsandpins.league.bot;

import org.jspecify.annotations.NullMarked;
