/** Telegram: updates in by long polling, replies out at a pace that Telegram accepts. */
@NullMarked
package pipsandpins.telegram;

import org.jspecify.annotations.NullMarked;
