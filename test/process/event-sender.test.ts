import { afterEach, expect, test, vi } from 'vitest';
import { EventSender } from '../../src/process/event-sender.ts';
import { serveDashboard } from '../support/dashboard.ts';

const events = [1, 2, 3].map((ts) => ({ type: 'loop:tick' as const, loopId: 'a-1', command: '/loop', ts }));

function senderTo(url: string) {
  const warning = vi.fn();
  const sender = new EventSender({ url }, { info: () => {}, warning });
  sender.send(events);
  return { sender, warning };
}

afterEach(() => vi.useRealTimers());

test.each([
  ['refuses', false, '401'],
  ['is down', true, 'ECONNREFUSED'],
])('a dashboard that %s costs one warning', async (_, isDown, cause) => {
  const dashboard = await serveDashboard(401);
  if (isDown) dashboard.close();
  const { sender, warning } = senderTo(dashboard.url);
  await sender.close();
  expect(warning.mock.calls).toEqual([[expect.stringContaining(cause)]]);
});

test('a dashboard that never replies gets one second in all, however many events wait', async () => {
  const dashboard = await serveDashboard();
  const { sender, warning } = senderTo(dashboard.url);
  await vi.waitUntil(() => dashboard.events.length > 0, 30_000);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const closing = sender.close();
  vi.advanceTimersByTime(1000);
  await closing;
  expect(warning.mock.calls).toEqual([[expect.stringContaining('too slow')]]);
  expect(dashboard.events).toHaveLength(1);
});
