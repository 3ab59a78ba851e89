"""From text to an intent."""
