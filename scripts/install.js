// Lets `npm test` and `npm run demo` work in a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json')) {
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });
}
