"""What every layer shares: phrases and wording, problems, declared values, geometry and bundled data."""
