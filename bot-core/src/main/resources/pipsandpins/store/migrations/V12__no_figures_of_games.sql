-- No game has ever had a measure of its own, so the table is empty.
DROP TABLE dice_figures;
