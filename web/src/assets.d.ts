// What `bundle.ts` fills in. Each file's name holds a digest of its content.

declare const ASSETS: Record<
  "engine" | "engineWorker" | "sandboxWorker" | "judge" | "python" | "pythonLibrary",
  string
>;
/** The script of the sandbox's frame, and its digest as a content security policy writes it. */
declare const FRAME: { script: string; digest: string };
declare const RELEASE: { name: string; script: string; files: string[]; onDemand: string[] };

declare module "*.css";

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
