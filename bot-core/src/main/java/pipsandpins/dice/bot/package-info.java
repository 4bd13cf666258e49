/** What all dice share in a chat: their faces, and the proof that they were fair. */
@NullMarked
package pipsandpins.dice.bot;

import org.jspecify.annotations.NullMarked;
