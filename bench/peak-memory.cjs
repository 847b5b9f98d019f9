// Preloaded into the process that is measured. Writes its peak resident size, in kilobytes.
process.on('exit', () => {
  require('node:fs').writeFileSync(process.env.PEAK_MEMORY_FILE, String(process.resourceUsage().maxRSS));
});
