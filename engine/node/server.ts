// The launcher's server. It listens on loopback alone, and answers only its own page.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { arrayBuffer } from "node:stream/consumers";
import sirv from "sirv";
import { type WebSocket, WebSocketServer } from "ws";
import { messageOf, Refusal } from "../core/refusal.ts";
import { NAME_TAKEN_STATUS } from "../game/launcher-protocol.ts";
import { LARGEST_SAVE, NameTaken } from "../game/saves/storage.ts";
import { describeSystemError, systemCodeOf } from "./folders.ts";

const LOOPBACK = "127.0.0.1";
const TEXT = "text/plain; charset=utf-8";

/** Yoga is WebAssembly, which it carries as a data URL. zod compiles schemas to functions, in the worker alone. */
function policyFor(path: string): string {
  const scripts = path.endsWith(".js") ? "'unsafe-eval'" : "'wasm-unsafe-eval'";
  return `default-src 'self' data: blob:; script-src 'self' ${scripts}; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'`;
}

export interface Call {
  readonly query: URLSearchParams;
  readonly response: ServerResponse;
  body(): Promise<Uint8Array<ArrayBuffer>>;
}

/** By method and path, such as "GET /api/saves". It returns bytes, JSON, or the response if it has answered itself. */
export type Routes = ReadonlyMap<string, (call: Call) => unknown>;

/** A browser keeps only six plain connections to a host, among all its tabs. WebSockets are not counted among them. */
export interface Feed {
  readonly path: string;
  listen(socket: WebSocket): void;
}

export interface Server {
  readonly url: string;
  close(): Promise<void>;
}

/** Checking the host stops a site that points its own name at loopback; the rest stops one that calls from afar. */
function isOwn({ headers, method }: IncomingMessage, port: number): boolean {
  const hosts = [LOOPBACK, "localhost"].map((host) => new URL(`http://${host}:${port}`).host);
  if (!hosts.includes(headers.host ?? "")) return false;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return false;
  const isLink = method === "GET" && headers["sec-fetch-dest"] === "document";
  return isLink || ["none", "same-origin"].includes(headers["sec-fetch-site"] ?? "none");
}

async function bodyOf(request: IncomingMessage): Promise<Uint8Array<ArrayBuffer>> {
  if (!(Number(request.headers["content-length"]) <= LARGEST_SAVE)) throw new Refusal("A file may be at most 1 GB.");
  return new Uint8Array(await arrayBuffer(request));
}

function reply(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
}

async function answer(
  route: (call: Call) => unknown,
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    const result = await route({
      query: url.searchParams,
      response,
      body: () => bodyOf(request),
    });
    if (result instanceof Uint8Array) reply(response, 200, "application/octet-stream", result);
    else if (result !== response) reply(response, 200, "application/json", JSON.stringify(result ?? null));
  } catch (error) {
    if (error instanceof NameTaken) reply(response, NAME_TAKEN_STATUS, TEXT, error.holder);
    else reply(response, error instanceof Refusal ? 400 : 500, TEXT, messageOf(error));
  }
}

/** Port 0 takes any that is free. */
export async function serve(webFolder: string, routes: Routes, feed: Feed, wantedPort: number): Promise<Server> {
  const serveFile = sirv(webFolder, { etag: true, maxAge: 0 });
  const port = () => (server.address() as AddressInfo).port;
  const server = createServer((request, response) => {
    const url = URL.parse(request.url ?? "", `http://${LOOPBACK}`);
    if (!url || !isOwn(request, port()))
      return reply(response, 403, "text/plain", `Open the game at http://${LOOPBACK}:${port()}/.`);
    response
      .setHeader("content-security-policy", policyFor(url.pathname))
      .setHeader("x-content-type-options", "nosniff");
    const route = routes.get(`${request.method} ${url.pathname}`);
    if (route) void answer(route, url, request, response);
    else serveFile(request, response);
  });
  const sockets = new WebSocketServer({
    noServer: true,
    path: feed.path,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwn(req, port()),
  });
  server.on("upgrade", (request, connection, head) =>
    sockets.handleUpgrade(request, connection, head, (socket) =>
      feed.listen(socket.on("error", () => socket.terminate())),
    ),
  );
  await new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(wantedPort, LOOPBACK, resolve),
  ).catch((error: unknown) => {
    const isTaken = systemCodeOf(error) === "EADDRINUSE";
    const reason = isTaken ? "is in use." : `cannot be used: ${describeSystemError(error)}`;
    throw new Refusal(`Port ${wantedPort} ${reason} Choose another with --port, or --port 0 for any that is free.`);
  });
  return {
    url: `http://${LOOPBACK}:${port()}/`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
