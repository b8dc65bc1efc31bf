"""What every layer shares: phrases and wording, problems, declared values, geometry and bundled data."""

__version__ = "1.0.0"
