/** The members and guests whom a server knows, and what they have opted in to. */
@NullMarked
package pipsandpins.people;

import org.jspecify.annotations.NullMarked;
