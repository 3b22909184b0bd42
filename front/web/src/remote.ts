// Calls a worker's functions as if they were local and asynchronous.

type Calls = Record<string, (...values: never[]) => unknown>;
type Reply = { id?: number; result?: unknown; failure?: unknown } | null;
type Channel = Pick<MessagePort, "addEventListener"> & { postMessage(message: unknown): void };

export class Remote<Served extends Calls> {
  private readonly waiting = new Map<number | undefined, PromiseWithResolvers<unknown>>();
  private lastId = 0;
  private failure: Error | undefined;

  constructor(private readonly channel: Channel, private readonly close: () => void) {
    channel.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      const call = this.waiting.get(data?.id);
      if (!call || !data) this.end(new Error("it said what was not asked"));
      else if (typeof data.failure === "string") call.reject(new Error(data.failure));
      else call.resolve(data.result);
      this.waiting.delete(data?.id);
    });
    channel.addEventListener("error", () => {
      this.end(new Error("part of the page could not be loaded"));
    });
  }

  call<Name extends keyof Served>(
    name: Name,
    ...values: Parameters<Served[Name]>
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.waiting.set(++this.lastId, { resolve, reject } as PromiseWithResolvers<unknown>);
      this.channel.postMessage({ id: this.lastId, name, values });
    });
  }

  /** Ends the worker. Every call, waiting or still to come, fails for that reason. */
  end(reason = new Error("it was ended")): void {
    if (!this.failure) this.close();
    this.failure ??= reason;
    for (const call of this.waiting.values()) call.reject(this.failure);
    this.waiting.clear();
  }
}

/** The worker's end. Calls wait until the functions are ready. */
export function serve(channel: Channel, ready: Promise<Calls>): void {
  channel.addEventListener("message", ({ data }: MessageEvent<{ id: number; name: string; values: never[] }>) => {
    ready
      .then(async (calls) => {
        channel.postMessage({ id: data.id, result: await calls[data.name]?.(...data.values) });
      })
      .catch((error: unknown) => {
        channel.postMessage({ id: data.id, failure: messageOf(error) });
      });
  });
}

/** What Emscripten throws has a message, but is no Error. */
export function messageOf(error: unknown): string {
  return String(error instanceof Object && "message" in error ? error.message : error);
}

export async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded`);
  return response.arrayBuffer();
}
