import type { TestProject } from 'vitest/node';
import { installAgents } from './install.ts';

declare module 'vitest' {
  interface ProvidedContext {
    agents: ReturnType<typeof installAgents>;
  }
}

export default function setup(project: TestProject) {
  project.provide('agents', installAgents());
}
