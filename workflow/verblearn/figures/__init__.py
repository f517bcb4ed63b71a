"""Tables → figures. Nothing is computed here."""
