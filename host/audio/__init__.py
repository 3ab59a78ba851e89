"""Sound in and out: devices, recordings, voice activity, and the child processes that run them."""
