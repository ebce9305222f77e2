"""Hawthorn's starter set, and a designer's changes to it."""

from gmscreen.content.hawthorn.library import content_for, problems, refresh
from gmscreen.content.hawthorn.starter import starter_set

__all__ = ["content_for", "problems", "refresh", "starter_set"]
