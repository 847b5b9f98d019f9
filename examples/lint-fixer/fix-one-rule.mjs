// One round of a lint loop: applies Biome's safe fixes for a single rule, so that each commit is easy to review.
// When no rule has a safe fix left it changes nothing, which ends a `tillend` loop.
//
// Usage: node fix-one-rule.mjs [command that runs Biome]
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const SEVERITIES = { error: 'high', warning: 'medium' };
const [program = 'biome', ...programArgs] = process.argv.slice(2);

function lint(...args) {
  const { error, stdout, stderr } = spawnSync(
    program,
    [...programArgs, 'lint', '--reporter=json', '--max-diagnostics=none', ...args],
    { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY },
  );
  // Biome exits with 1 whenever it finds an error in the code, so only a missing report shows that it failed.
  if (!stdout) {
    console.error(`Could not run Biome with "${program}": ${error?.message ?? stderr}`);
    process.exit(1);
  }
  return JSON.parse(stdout);
}

function fixOneRule() {
  const problems = lint('.').diagnostics.filter(({ category }) => category.startsWith('lint/'));
  for (const category of new Set(problems.map((problem) => problem.category).sort())) {
    const found = problems.filter((problem) => problem.category === category);
    const rule = category.slice('lint/'.length);
    // --only would also switch the rule on in files for which the project has switched it off.
    const files = new Set(found.map(({ location }) => `./${location.path}`));
    const { changed } = lint('--write', `--only=${rule}`, ...files).summary;
    if (changed > 0) {
      const [{ severity, message }] = found;
      return {
        summary: `Fix ${rule} in ${changed} ${changed === 1 ? 'file' : 'files'}`,
        findings: [{ severity: SEVERITIES[severity] ?? 'low', title: message, fixed: true }],
      };
    }
  }
  return { summary: 'No safe fix is left' };
}

const report = fixOneRule();
console.log(report.summary);
if (process.env.LOOP_REPORT) writeFileSync(process.env.LOOP_REPORT, JSON.stringify(report));
