import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { serveBlob, serveResults } from './artifacts.ts';
import { serveGit } from './git-http.ts';
import type { Model } from './model.ts';
import { error, type Reply } from './replies.ts';
import { serveRest } from './rest.ts';
import { serveLog } from './routes/ci.ts';
import { Traffic } from './traffic.ts';

const SERVICES = { api: serveRest, twirp: serveResults, blobs: serveBlob };

/**
 * Serves the model on loopback until the current test ends: REST under `/api`, and git and artifacts beside it.
 * The test fails if `problems` is not empty by then, or if a fault that it set up never struck.
 */
export async function serveGitHub(model: Model) {
  const traffic = new Traffic();
  const problems: string[] = [];

  async function answer(request: IncomingMessage): Promise<Reply> {
    if (request.url?.startsWith('/logs/')) return serveLog(model, request.url);
    const serve = SERVICES[request.url?.split('/')[1] as keyof typeof SERVICES] ?? serveGit;
    try {
      return await serve(model, traffic, request, await buffer(request));
    } catch (cause) {
      problems.push(`${request.method} ${request.url}: ${(cause as Error).message}`);
      return error(400, 'The GitHub double could not answer.');
    }
  }

  function send(response: ServerResponse, { status, headers, body }: Reply) {
    const date = new Date(model.clock.now()).toUTCString();
    response.writeHead(status, { date, 'content-type': 'application/json; charset=utf-8', ...headers });
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }

  const server = createServer(async (request, response) => send(response, await answer(request)));
  // On a busy machine, closing idle connections races with their reuse.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  model.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(problems, 'calls that the GitHub double could not answer').toEqual([]);
    expect(traffic.traps, 'faults that never struck').toEqual([]);
  });
  return { traffic, problems };
}
