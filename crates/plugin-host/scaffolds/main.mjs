import { serve } from "./wire.mjs";

/**
 * One request in, one reply out. Keep nothing between them but the state.
 * @param {import("./wire.mjs").Request<number>} request
 * @returns {import("./wire.mjs").Reply<number>}
 */
function answer({ command, args, state, seed, lang }) {
  const before = state ?? 0;
  let count = before;
  if (command === "add") {
    count += Number(args.amount);
    if (count < 0) {
      const message =
        lang === "pt-BR"
          ? "A contagem não pode ficar negativa."
          : "The count cannot go below zero.";
      return { error: { code: "negative", message } };
    }
  } else if (command === "roll") {
    count += (seed % 6) + 1;
  }
  const text = lang === "pt-BR" ? `Contagem: ${count}` : `Count: ${count}`;
  const reply = { text, data: { count }, score: count, choices: ["add 1", "roll", "count"] };
  return count === before ? reply : { ...reply, state: count };
}

/**
 * A state of an earlier state_version, as today's rules have it.
 * @param {number} version
 * @param {unknown} state
 * @returns {number}
 */
function migrate(version, state) {
  throw new Error(`no migration from state_version ${version} for ${state}`);
}

serve(answer, migrate);
