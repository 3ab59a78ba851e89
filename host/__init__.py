"""An offline voice host and referee for Out of Words and Outlines."""
