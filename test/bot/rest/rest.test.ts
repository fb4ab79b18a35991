// What the stand-in cannot show: the request's headers, and answers that are not Discord's own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import {
  COSTLY_TO_REPEAT,
  Rest,
  SAFE_TO_REPEAT,
  UNSAFE_TO_REPEAT,
} from '../../../src/bot/rest/rest.js';
import { DEFAULT_TIMING } from '../../../src/bot/rest/timing.js';

const route = '/channels/100000000000000001/messages';
const REQUEST = { method: 'POST', route, json: { content: 'ход' }, auth: 'bot' };
const JSON_TYPE = { 'content-type': 'application/json' };

async function restFor(respond, timing = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await text(request) });
    respond(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const account = { token: 'secret', apiUrl: `http://127.0.0.1:${server.address().port}/api` };
  const rest = new Rest(account, { ...DEFAULT_TIMING, retryPauseMs: 1, ...timing });
  onTestFinished(() => rest.close().then(() => server.close()));
  return { rest, requests };
}

it.each([
  ['bot', 'Bot secret'],
  ['interaction', undefined],
])('sends JSON as a bot, with the authorisation of the %s', async (auth, authorization) => {
  const { rest, requests } = await restFor((response) => response.writeHead(204).end());
  await rest.sendOnce({ ...REQUEST, auth });
  const [{ url, headers, body }] = requests;
  expect([url, body]).toEqual([`/api/v10${route}`, '{"content":"ход"}']);
  expect(headers['user-agent']).toMatch(/^DiscordBot \(\S+, \d+\.\d+\.\d+\)/);
  expect(headers.authorization).toBe(authorization);
});

it.each([
  [
    429,
    { 'retry-after': '3600' },
    '<html>1015</html>',
    { failure: 'rate-limited', retryAfterMs: 3_600_050 },
  ],
  [502, {}, '<html>Bad gateway</html>', { failure: 'server-error', mayHaveLanded: true }],
  [404, JSON_TYPE, '{"code":10062}', { failure: 'gone', mayHaveLanded: false }],
  [400, JSON_TYPE, '{"code":40060}', { failure: 'answered-already' }],
  [403, JSON_TYPE, '{"code":50001}', { failure: 'refused', code: 50001 }],
  [403, {}, '<html>Blocked</html>', { message: expect.stringContaining('Cloudflare') }],
  [413, {}, '<html>Too large</html>', { message: 'refused: HTTP 413' }],
])('reports a %i with %j and %j after one attempt', async (status, headers, body, failure) => {
  const { rest, requests } = await restFor((response) =>
    response.writeHead(status, headers).end(body),
  );
  await expect(rest.sendOnce(REQUEST)).rejects.toMatchObject(failure);
  expect(requests).toHaveLength(1);
});

it('gives up on an answer that never ends', async () => {
  const { rest } = await restFor((response) => response.write('{'), { requestMs: 200 });
  await expect(rest.sendOnce(REQUEST)).rejects.toMatchObject({ failure: 'timeout' });
});

it.each([
  [500, SAFE_TO_REPEAT, 4],
  [500, COSTLY_TO_REPEAT, 2],
  [500, UNSAFE_TO_REPEAT, 1],
  [429, UNSAFE_TO_REPEAT, 7],
  [400, SAFE_TO_REPEAT, 1],
])('meets a lasting %i under %j with %i attempts', async (status, policy, attempts) => {
  const { rest, requests } = await restFor((response) => response.writeHead(status).end());
  await expect(rest.send(REQUEST, policy, Infinity)).rejects.toMatchObject({
    mayHaveLanded: status === 500,
  });
  expect(requests).toHaveLength(attempts);
});

it('answers interactions while the bot’s token is under a global rate limit', async () => {
  const limited = { 'retry-after': '60', 'x-ratelimit-global': 'true' };
  const { rest, requests } = await restFor((response) =>
    (requests.length === 1 ? response.writeHead(429, limited) : response.writeHead(204)).end(),
  );
  for (const _ of ['refused', 'not sent']) {
    await expect(rest.sendOnce(REQUEST)).rejects.toMatchObject({ failure: 'rate-limited' });
  }
  await rest.sendOnce({ ...REQUEST, auth: 'interaction' });
  expect(requests).toHaveLength(2);
});
