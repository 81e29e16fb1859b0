"""Where python.test.js has started Roost, with the agents of shop.js."""

import json
import os
from urllib.request import Request, urlopen

URL = os.environ["ROOST_URL"]
KEY = os.environ["ROOST_API_KEY"]
MOCK_URL = os.environ["MOCK_URL"]
HEADERS = {"Authorization": f"Bearer {KEY}"}


def rest(path):
    with urlopen(Request(f"{URL}/api/agents/{path}", headers=HEADERS)) as response:
        return json.load(response)
