"""Keeps a server's memory flat however often its banks are replaced."""

import ctypes
import gc
import platform


def exempt_what_is_loaded() -> None:
    """The libraries' objects last as long as the process, and searching them takes 0.1 s."""
    gc.freeze()


def release_what_is_unused() -> None:
    """A replaced bot has reference cycles, and glibc keeps what each thread has freed."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
