import { type Command, Option } from 'commander';
import { LOOP_OPTIONS, publicName } from '../../loop/options.ts';

const EXAMPLES = `
Examples:
  untildone init
  untildone init --uses OWNER/untildone@v0 --agent claude --max-cost 5 --yes
  untildone init --workflow tidy --prompt "Fix one kind of problem." --tillend --restart 7d`;

export function addInit(program: Command): void {
  const command = program
    .command('init')
    .description('Write a least-privilege GitHub workflow for this repository.')
    .option('--uses <owner/repo@ref>', 'The copy of untildone on GitHub that the workflow runs.')
    .option('--workflow <name>', "The file's name in .github/workflows. By default, untildone.yml.")
    .option('--secret <NAME...>', "The secrets that the agent or command gets. By default, the agent's key.")
    .option('-y, --yes', 'Ask nothing, and take what was detected.')
    .option('--force', 'Replace a file that differs, or add a second workflow that hears comments.')
    .option('--print', 'Print the workflow, and write no file.')
    .addHelpText('after', EXAMPLES);
  for (const [key, { kind, help }] of Object.entries(LOOP_OPTIONS)) {
    const value = kind.placeholder ? ` <${kind.placeholder}>` : '';
    command.addOption(new Option(`--${publicName(key)}${value}`, help).helpGroup('Loop options:'));
  }
  command
    .addOption(new Option('--no-setup', 'Leave out the detected set-up.').helpGroup('Loop options:'))
    .addOption(new Option('--no-check', 'Leave out the detected check.').helpGroup('Loop options:'))
    .action(async (flags: Record<string, unknown>) => {
      const { init } = await import('./init.ts');
      await init(flags);
    });
}
