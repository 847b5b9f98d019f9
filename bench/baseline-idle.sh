# What no idle run can avoid. It starts in an empty repository.
set -e
node -e ''
git fetch --quiet --no-tags --depth=1 "$REMOTE" untildone-state
