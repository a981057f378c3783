"""Keeping the laptop awake while a game is on."""

from contextlib import ExitStack

from slaphappy.server.faults import log


class Awake:
    """Its calls talk to the desktop, and may block: make them from one thread that is not the loop's."""

    def __init__(self) -> None:
        self._hold: ExitStack | None = None

    def set(self, wanted: bool) -> None:
        if self._hold and not wanted:
            self._hold.close()
            self._hold = None
        elif wanted and not self._hold:
            from wakepy import keep

            self._hold = ExitStack()
            if not self._hold.enter_context(keep.running(on_fail="pass")).active:
                log.info("This system offers no way to keep it awake. If it sleeps, games wait for it.")
