"""The browser front end: a local server and its static pages."""
