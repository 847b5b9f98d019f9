import { LocalRepository } from '../git/local-repository.ts';
import { clearAfterCrashes } from '../local/footprint.ts';
import { messageOf } from '../loop/errors.ts';
import { screen } from './screen.ts';

/** Comes before every command, so that no agent outlives the next one. */
export async function tidyAfterCrashes(): Promise<void> {
  const repository = await LocalRepository.find(process.cwd(), process.env).catch(() => undefined);
  try {
    for (const group of repository ? await clearAfterCrashes(repository.home) : [])
      screen.warning(
        `A killed command had left its agent running (process group ${group}). It is now ended.`,
      );
  } catch (error) {
    screen.warning(`What a killed command left could not be removed. ${messageOf(error)}`);
  }
}
