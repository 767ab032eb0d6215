"""The people round the table: who they are, how they stand, and whom they play against."""
