"""Text to intents, intents to commands, events to spoken lines."""
