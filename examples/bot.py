"""Plays any game at random: python3 examples/bot.py PERIM GAME [MOVES]"""
import json, random, subprocess, sys

perim = subprocess.Popen([sys.argv[1], "--json", "--no-save"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

def say(line):
    print(line, file=perim.stdin, flush=True)
    return json.loads(perim.stdout.readline())["data"]

game, moves = sys.argv[2], int((sys.argv + [500])[3])
while (seen := say(f"observe {game}"))["status"] in ("idle", "playing") and (moves := moves - 1) >= 0:
    say(random.choice(seen["actions"]) if seen["status"] == "playing" else seen["actions"][0])
print(game, seen["status"], seen["score"])
