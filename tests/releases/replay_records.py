"""Run on a release's own code: print where each record of Snake leads, or why it is refused."""

import json
import sys

from cart.rules import BadRecord, loads


def end_of(record):
    try:
        game = loads(record)
    except BadRecord as error:
        return str(error)
    return [game.body, game.mice, game.hedgehogs, game.warnings, game.outcome]


print(json.dumps([end_of(record) for record in sys.argv[1:]]))
