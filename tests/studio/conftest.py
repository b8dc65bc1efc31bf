from tests.support.browser import browser, studio, visit

__all__ = ["browser", "studio", "visit"]
