"""Sheets to PDF, SVG and PNG; placing cards and tiles on paper."""
