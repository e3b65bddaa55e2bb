// Usage: serve.ts [PORT]. Serves `dist` to this machine alone.

import { context } from "esbuild";

const port = Number(process.argv[2] ?? 8000);
const server = await context({});
await server.serve({ servedir: "dist", host: "127.0.0.1", port });
console.log(`perim is at http://localhost:${port}/`);
