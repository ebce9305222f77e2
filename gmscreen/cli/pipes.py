"""Printing to a reader, such as `head`, that may stop early."""

import errno
import os
import sys

from gmscreen.storage import places


def reader_has_gone(error: Exception) -> bool:
    # Windows calls it an invalid argument.
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (places.WINDOWS and invalid)


def stop_printing() -> None:
    """Or Python would complain again as it closes the stream."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
