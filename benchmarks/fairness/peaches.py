"""The real server, but with every fruit dealt as a peach.

A good card then comes every third flip or so. That takes far fewer tables, so the load keeps time.
"""

import json
import sys
from unittest.mock import patch

from harness.server import ServerProcess, serve
from slaphappy.games.slap_dem_cheeks import deal
from slaphappy.games.slap_dem_cheeks.cards import DECK, REGULAR


class PeachyServer(ServerProcess):
    module = __name__


if __name__ == "__main__":
    with patch.object(deal, "DECK", tuple("peach" if card in REGULAR else card for card in DECK)):
        serve(json.load(sys.stdin))
