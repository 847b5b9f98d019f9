# The idle baseline, once Node has loaded a bundle that only imports our four core libraries.
set -e
node "$LIBRARIES"
git fetch --quiet --no-tags --depth=1 "$REMOTE" untildone-state
