from wire import serve

def answer(command, args, state, seed, lang, **later_keys):
    """One request in, one reply out. Keep nothing between them but the state."""
    count = state or 0
    if command == "add":
        if count + args["amount"] < 0:
            message = "A contagem não pode ficar negativa." if lang == "pt-BR" else "The count cannot go below zero."
            return {"error": {"code": "negative", "message": message}}
        count += args["amount"]
    elif command == "roll":
        count += seed % 6 + 1  # for more dice: random.Random(seed)
    text = f"Contagem: {count}" if lang == "pt-BR" else f"Count: {count}"
    reply = {"text": text, "data": {"count": count}, "score": count, "choices": ["add 1", "roll", "count"]}
    return reply if count == (state or 0) else {**reply, "state": count}

def migrate(version, state):
    """A state of an earlier state_version, as today's rules have it."""
    raise NotImplementedError(f"no migration from state_version {version}")

serve(answer, migrate)
