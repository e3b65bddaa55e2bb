// The lines that were typed at the prompt, shared by all tabs.

const KEY = "perim-history";
const MAX_LINES = 1_000;
const MAX_LINE_LENGTH = 1_000;

let lines: string[] = [];

/** Where storage is denied, they last as long as the tab. */
export function history(): string[] {
  try {
    lines = localStorage.getItem(KEY)?.split("\n") ?? lines;
  } catch {}
  return lines;
}

export function remember(line: string): void {
  if (!line.trim() || line.length > MAX_LINE_LENGTH || history().at(-1) === line) return;
  lines = [...lines, line].slice(-MAX_LINES);
  try {
    localStorage.setItem(KEY, lines.join("\n"));
  } catch {}
}
