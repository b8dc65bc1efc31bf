"""A lesson on a topic: the teacher's log, the groups' sheet, exit slips and slides."""
