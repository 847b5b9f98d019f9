import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder that holds `action.js` and `cli.js`, built from the current source. */
    bundle: string;
  }
}

export default function buildBundle(project: TestProject) {
  const bundle = mkdtempSync(join(tmpdir(), 'untildone-bundle-'));
  execFileSync(process.execPath, ['scripts/bundle.js', bundle], { stdio: 'inherit' });
  project.provide('bundle', bundle);
  return () => rmSync(bundle, { recursive: true, force: true });
}
