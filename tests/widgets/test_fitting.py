"""Fitting text into a box."""

import pytest

from gmscreen.engine.text import Span, plain
from gmscreen.widgets.fitting import at_most


@pytest.mark.parametrize(("last", "shown"), [("short", "short …"), ("a full row", "a full ro…")])
def test_a_cut_ends_in_one_ellipsis(last, shown):
    assert list(map(plain, at_most([[Span(last)], [Span("more")]], 1, 10))) == [shown]
