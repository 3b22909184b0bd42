// What the page keeps in this browser. docs/web.md has the records.
import { byId } from "./dom";

const STORE = "records";

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = reject;
  });
}

function warn(): undefined {
  byId("unsaved").hidden = false;
}

/** A browser may forbid storage, or have no room. */
export function tryStorage<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    warn();
    return undefined;
  }
}

const database = (async () => {
  const request = indexedDB.open("nqcheck");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
})();

function use<Result>(mode: IDBTransactionMode, action: (store: IDBObjectStore) => IDBRequest<Result>) {
  return database.then((open) => {
    const transaction = open.transaction(STORE, mode);
    const request = action(transaction.objectStore(STORE));
    transaction.onabort = warn;
    // At once, so that it outlives a reload.
    transaction.commit();
    return resultOf(request);
  }).catch(warn);
}

/** The keys that start so. */
const below = (start: IDBValidKey[]) => IDBKeyRange.bound(start, [...start, []]);

export async function save(key: IDBValidKey[], record: unknown): Promise<void> {
  await use("readwrite", (store) => store.put(record, key));
}

export async function loadAll(start: IDBValidKey[]): Promise<unknown[]> {
  return (await use("readonly", (store) => store.getAll(below(start)) as IDBRequest<unknown[]>)) ?? [];
}

export async function forget(start: IDBValidKey[]): Promise<void> {
  await use("readwrite", (store) => store.delete(below(start)));
}
