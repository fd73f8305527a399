import type {
  Deleted,
  Description,
  Failure,
  Node,
  Outcome,
  Partitions,
  Placed,
  Preview,
  Problem,
  Status,
  Tree,
} from "../protocol.js";

/** What each GET route answers. */
export interface Routes {
  description: Description;
  status: Status;
  tree: Tree;
  problems: readonly Problem[];
  node: Node;
  preview: Preview;
  partitions: Partitions;
  partition: readonly Placed[];
  placed: readonly Placed[];
  trash: readonly Deleted[];
}

export type Query = Readonly<Record<string, string | number | undefined>>;

export class RequestError extends Error {
  /** HTTP's, or 0 if nothing answered. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function withQuery(route: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key}=${encodeURIComponent(value)}`],
  );
  return pairs.length > 0 ? `${route}?${pairs.join("&")}` : route;
}

export class Client {
  readonly #token: string;

  constructor(token: string) {
    this.#token = token;
  }

  /** Any route under /api/, such as a preview's file. Throws a `RequestError` unless it succeeds. */
  async fetch(route: string, options: RequestInit = {}): Promise<Response> {
    const headers = new Headers(options.headers);
    headers.set("X-Sinew-Token", this.#token);
    const response = await fetch(`/api/${route}`, { ...options, headers }).catch(() => {
      throw new RequestError(0, "Studio does not answer.");
    });
    if (response.ok) return response;
    const failure: Partial<Failure> = await response.json().catch(() => ({}));
    throw new RequestError(response.status, failure.error ?? response.statusText);
  }

  async get<Route extends keyof Routes>(route: Route, query?: Query): Promise<Routes[Route]> {
    return (await this.fetch(withQuery(route, query))).json();
  }

  post(route: string, body: object = {}): Promise<Response> {
    const headers = { "Content-Type": "application/json" };
    return this.fetch(route, { method: "POST", headers, body: JSON.stringify(body) });
  }

  async upload(name: string, body: Blob, replace: boolean): Promise<Outcome> {
    const route = withQuery("file", { name, replace: replace ? 1 : undefined });
    const headers = { "Content-Type": "application/octet-stream" };
    return (await this.fetch(route, { method: "PUT", headers, body })).json();
  }
}
