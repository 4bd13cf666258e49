/** Proof that the dice were fixed in advance. */
@NullMarked
package pipsandpins.commands.verify;

import org.jspecify.annotations.NullMarked;
