"""Run on a release's own code: print the seeds of the games in the links that are its arguments."""

import json
import sys

from cart.sharing import link

print(json.dumps([json.loads(link.unpack(each))["seed"] for each in sys.argv[1:]]))
