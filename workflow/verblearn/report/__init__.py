"""Tables → verdicts on the published claims → the report page."""
