package pipsandpins.yatzy;

import pipsandpins.table.Move;

/** The move that ends a turn: the dice showing go into this box. */
public record Fill(Box box) implements Move.Own {}
