"""Speech recognisers behind one interface, and their model files."""
