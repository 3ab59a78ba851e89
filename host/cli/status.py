"""Exit statuses beside 0 for yes and 1 for no. The last two are what a shell reports for those signals."""

BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141
