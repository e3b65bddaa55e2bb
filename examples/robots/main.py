"""Robots step straight towards you, and those that meet turn to scrap. You have no weapon."""
import json, random, sys
from collections import Counter

ROWS, COLS, WAVES = 11, 19, 5
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1),
        "up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}
YARD = dict.fromkeys((row, col) for row in range(ROWS) for col in range(COLS))  # ordered, and quick to search
TEXT = {
    "idle": ("No game yet. Start one with: robots new", "Ainda não há partida. Comece uma com: robots new"),
    "start": ("Each robot steps straight at you. Make them meet, or hide behind scrap.",
              "Cada robô anda reto na sua direção. Faça-os bater, ou use a sucata de escudo."),
    "wave": ("Wave {wave} rolls in. You gain a jump.", "Chegou a onda {wave}. Você ganha um salto."),
    "wrecked": ("Robots wrecked: {wrecked}.", "Robôs destruídos: {wrecked}."),
    "won": ("The yard is silent. You won, with {score} points.", "O pátio ficou em silêncio. Você venceu, com {score} pontos."),
    "lost": ("Cornered, with no jump left. You scored {score}.", "Sem saída e sem saltos. Você fez {score} pontos."),
    "closer": ("They close in.", "Eles chegam mais perto."),
    "unsafe": ("You cannot go there and live.", "Não dá para fazer isso e sair vivo."),
    "no-jump": ("You have no jump left.", "Você não tem mais saltos."),
    "no-game": ("No game is under way.", "Não há partida em andamento."),
    "hint": ("See what you can do with: choices robots", "Veja o que dá para fazer com: choices robots"),
    "panel": ("Wave {wave}/{waves}|Score {score}|Jumps {jumps}||@ you|Ω robot|▒ scrap|+ a safe step",
              "Onda {wave}/{waves}|Pontos {score}|Saltos {jumps}||@ você|Ω robô|▒ sucata|+ passo seguro"),
}


def distance(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def new_wave(game, dice):
    you = (ROWS // 2, COLS // 2)
    robots = dice.sample([cell for cell in YARD if distance(cell, you) > 2], 4 + 4 * (game["wave"] + 1))
    return {**game, "you": you, "robots": sorted(robots), "scrap": [], "wave": game["wave"] + 1, "jumps": game["jumps"] + 1}


def after_step(game, step):
    """The game after your step and the robots', or None if the step is blocked or fatal."""
    you = (game["you"][0] + step[0], game["you"][1] + step[1])
    robots, scrap = set(game["robots"]), set(game["scrap"])
    if you not in YARD or you in robots:
        return None
    if you in scrap:
        beyond = (you[0] + step[0], you[1] + step[1])
        if beyond not in YARD or beyond in scrap:
            return None
        scrap, robots = scrap - {you} | {beyond}, robots - {beyond}
    towards = lambda own, yours: own + (yours > own) - (yours < own)
    arrivals = Counter((towards(row, you[0]), towards(col, you[1])) for row, col in robots)
    if you in arrivals:
        return None
    scrap |= {cell for cell, count in arrivals.items() if count > 1}
    left = sorted(set(arrivals) - scrap)
    score = game["score"] + 10 * (len(game["robots"]) - len(left))
    return {**game, "you": you, "robots": left, "scrap": sorted(scrap), "score": score}


def moves(game):
    steps = {"wait": (0, 0), **{f"go {way}": step for way, step in WAYS.items()}}
    safe = [line for line, step in steps.items() if after_step(game, step)]
    return safe + ["jump"] * (game["jumps"] > 0)


def status(game):
    return "idle" if not game else "won" if not game["robots"] else "playing" if moves(game) else "lost"


def play(game, command, args, dice):
    """The new game and the key of its news, or None and the key of a refusal."""
    if command == "new":
        return new_wave({"wave": 0, "jumps": 2, "score": 0}, dice), "start"
    if status(game) != "playing":
        return None, "no-game"
    if command == "jump":
        is_safe = lambda cell: cell not in game["scrap"] and all(distance(cell, it) > 1 for it in game["robots"])
        landings = [cell for cell in YARD if is_safe(cell) and cell != game["you"]]
        if not game["jumps"]:
            return None, "no-jump"
        after = {**game, "you": dice.choice(landings or [game["you"]]), "jumps": game["jumps"] - 1}
    elif not (after := after_step(game, WAYS[args["way"]] if command == "go" else (0, 0))):
        return None, "unsafe"
    if not after["robots"]:
        if after["wave"] < WAVES:
            return new_wave(after, dice), "wave"
        return {**after, "score": after["score"] + 50 * after["jumps"]}, "won"
    return after, "lost" if status(after) == "lost" else "wrecked" if after["score"] > game["score"] else "closer"


def picture(game, say):
    safe = [(game["you"][0] + step[0], game["you"][1] + step[1]) for step in WAYS.values() if after_step(game, step)]
    marks = {**dict.fromkeys(safe, "+"), **dict.fromkeys(game["scrap"], "▒"), **dict.fromkeys(game["robots"], "Ω"), game["you"]: "@"}
    panel = say("panel", waves=WAVES, **game).split("|") + [""] * ROWS
    rows = [" ".join(marks.get((row, col), "·") for col in range(COLS)) for row in range(ROWS)]
    return "\n".join(f"{row}    {side}".rstrip() for row, side in zip(rows, panel))


def answer(command, args, state, seed, lang, **later_keys):
    say = lambda key, **values: TEXT[key][lang == "pt-BR"].format(**values)
    game = state and {**state, "you": tuple(state["you"]), **{key: [*map(tuple, state[key])] for key in ("robots", "scrap")}}
    reply = {}
    if command != "show":
        after, news = play(game, command, args, random.Random(seed))
        if not after:
            return {"error": {"code": news, "message": say(news), "hint": say("hint")}}
        wrecked = (after["score"] - (game or after)["score"]) // 10
        reply = {"state": after, "text": say(news, wrecked=wrecked, **after) + "\n\n"}
        game = after
    reply["text"] = reply.get("text", "") + (picture(game, say) if game else say("idle"))
    actions = moves(game) if status(game) == "playing" else ["new"]
    return {**reply, "data": game or {}, "status": status(game), "score": game["score"] if game else 0,
            "actions": actions, "choices": actions + ["show"]}


if __name__ == "__main__":
    wire, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        print(json.dumps(answer(**json.loads(line))), file=wire, flush=True)
