/** What the commands of every feature share. */
@NullMarked
package pipsandpins.commands;

import org.jspecify.annotations.NullMarked;
