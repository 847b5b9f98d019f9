import { expect, test } from 'vitest';
import { scrubbedEnvironment } from '../../src/process/environment.ts';

const TOKEN = 'made-up.token_1234';
const basic = (user) => `AUTHORIZATION: basic ${btoa(`${user}:${TOKEN}`)}`;
const KEPT = {
  PATH: '/bin',
  RUNNER_TRACKING_ID: 'id',
  GITHUB_ACTIONS: 'true',
  GITHUB_EVENT_PATH: '/e',
  A: '',
};

test.each([
  ...['INPUT_MAX-COST', 'ACTIONS_RUNTIME_TOKEN', 'GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE'].map((name) => [
    name,
    'x',
  ]),
  ...['ENV', 'PATH', 'OUTPUT', 'STATE', 'STEP_SUMMARY'].map((name) => [`GITHUB_${name}`, '/file']),
  ['GH_TOKEN', TOKEN],
  ['REMOTE', `https://x:${TOKEN}@example.com`],
  ['HEADER', basic('x-access-token')],
  ['OTHER_HEADER', basic('user')],
])('drops %s', (name, value) => {
  expect(scrubbedEnvironment(Object.freeze({ ...KEPT, [name]: value }), TOKEN)).toEqual(KEPT);
});

test.each([undefined, ''])('a token of %j drops no value', (token) => {
  expect(scrubbedEnvironment({ ...KEPT, INPUT_A: 'x' }, token)).toEqual(KEPT);
});

test("git's other settings survive the loss of the one that held the token", () => {
  const env = {
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: 'http.extraheader',
    GIT_CONFIG_VALUE_0: basic('x-access-token'),
    GIT_CONFIG_KEY_1: 'user.name',
    GIT_CONFIG_VALUE_1: 'maintainer',
  };
  expect(scrubbedEnvironment(env, TOKEN)).toEqual({
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'user.name',
    GIT_CONFIG_VALUE_0: 'maintainer',
  });
});
