// The page's end of a worker.

import init from "gridtour";
import type { Jobs, Progress, Reply, Request } from "./worker";

let module: WebAssembly.Module;
let script: string;

/** The worker could not do its job, through no fault of the question. */
export class Breakdown extends Error {}

/** Only the bytes are taken, since a static host may give a file any media type. */
async function bytes(name: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(name);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const body = await response.arrayBuffer();
    if (body.byteLength === 0) throw new Error("it is empty");
    return body;
  } catch (error) {
    throw new Error(`the file ${name} did not load: ${(error as Error).message}`);
  }
}

/** Fetches all that the page will ever need, so that it goes on working with no network. */
export async function load(): Promise<void> {
  const [binary, source, icon] = await Promise.all([
    bytes("gridtour_web_bg.wasm"),
    bytes("worker.js"),
    bytes("icon.svg").catch(() => ""),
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
  #worker?: Worker;
  #waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];

  constructor(readonly onProgress?: (progress: Progress) => void) {}

  run<Name extends keyof Jobs>(
    name: Name,
    args: Parameters<Jobs[Name]>,
  ): Promise<ReturnType<Jobs[Name]>> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      try {
        this.#worker ??= this.#start();
      } catch {
        this.#breakDown();
      }
      this.#worker?.postMessage({ module, name, args } satisfies Request);
    });
  }

  #start(): Worker {
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) this.onProgress?.(data.progress);
      else if ("value" in data) this.#waiting.shift()?.resolve(data.value);
      else this.#waiting.shift()?.reject(new (data.isBreakdown ? Breakdown : Error)(data.error));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#breakDown();
    };
    return worker;
  }

  #breakDown(): void {
    const cause = "the worker's file, worker.js, is damaged, or this browser would not run it";
    for (const { reject } of this.#waiting.splice(0)) reject(new Breakdown(cause));
  }

  /** Stops the work at once, and frees its memory. A call that was waiting never ends. */
  stop(): void {
    this.#waiting = [];
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
  }
}
