# Frozen with its manifest. It answers once and exits, as the protocol allows.
import json, sys

line = sys.stdin.readline()
request = json.loads(line)
if request["command"] == "reply":
    print(request["args"]["json"])
elif request["command"] == "look":
    print(json.dumps({"text": "!", "data": {"n": request["state"]}, "status": "playing", "score": 1.5, "choices": ["look", 'reply {"state":1}']}))
else:
    print(json.dumps({"data": {"request": line.strip()}, "a later key": True}))
