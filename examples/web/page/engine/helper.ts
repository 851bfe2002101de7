// The page's end of a worker.

import init from "gridtour";
import type { Jobs, Progress, Reply, Request } from "./worker";

let module: WebAssembly.Module;
let script: string;

/** Fetches all that the page will ever need, so that it goes on working with no network. */
export async function load(): Promise<void> {
  // Only the bytes are taken, since a static host may give a file any media type.
  const bytes = async (name: string): Promise<ArrayBuffer> => (await fetch(name)).arrayBuffer();
  const [binary, source, icon] = await Promise.all([
    bytes("gridtour_web_bg.wasm"),
    bytes("worker.js"),
    bytes("icon.svg"),
  ]);
  // A browser asks for the icon again whenever the address changes.
  const iconAddress = URL.createObjectURL(new Blob([icon], { type: "image/svg+xml" }));
  document.querySelector("link[rel=icon]")?.setAttribute("href", iconAddress);
  module = await WebAssembly.compile(binary);
  script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  // The page has an instance of its own, for the calls that are always quick.
  await init({ module_or_path: module });
}

/** One worker, which answers its calls in order. */
export class Helper {
  #worker = new Worker(script, { type: "module" });
  #waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];

  constructor(onProgress?: (progress: Progress) => void) {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("error" in data) this.#waiting.shift()?.reject(new Error(data.error));
      else this.#waiting.shift()?.resolve(data.value);
    };
    this.#worker.onerror = () => this.#waiting.shift()?.reject(new Error("the worker failed"));
  }

  run<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
  ): Promise<ReturnType<Jobs[Name]>> {
    this.#worker.postMessage({ module, name, args } satisfies Request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Stops the work at once, and frees its memory. A call that was waiting never ends. */
  stop(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}
