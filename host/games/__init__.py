"""The rules: state, commands, events, and the view that each person may see. No IO."""
