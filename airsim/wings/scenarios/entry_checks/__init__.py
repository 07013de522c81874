"""What can be seen to be wrong in a file's entries, without setting it up."""

MOST_PLANES, MOST_PIECES, MOST_OPTIONS, MOST_TURNS, MOST_VP = 12, 40, 12, 99, 1000
LONGEST_NAME = 60
TABLE_CM = (40, 400)
