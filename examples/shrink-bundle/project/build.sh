xargs esbuild src/receipt.mjs --outfile=out/receipt.mjs --log-level=warning < esbuild-options.txt
