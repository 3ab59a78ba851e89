"""The computer at the table: its turns, and its help for people who are stuck."""
