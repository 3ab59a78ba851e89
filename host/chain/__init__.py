"""The chain on the screen: its measures, the outlines of terms, and how it creeps into one."""
