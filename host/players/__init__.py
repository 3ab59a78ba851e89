"""Players that are no people. They know only what their seats may see."""
