# What no round can avoid. It starts in a shallow checkout of the default branch, as the action does.
set -e
node -e ''
git fetch --quiet --no-tags --depth=1 "$REMOTE" baseline-state:state baseline-work:work

claim=$(git commit-tree -p state -m Claim 'state^{tree}')
git push --quiet "$REMOTE" "$claim:refs/heads/baseline-state"

git checkout --quiet work
echo "$claim" >> work.txt
git commit --quiet --all --message Round

record=$(git commit-tree -p "$claim" -m Record 'state^{tree}')
git push --quiet --atomic "$REMOTE" "$record:refs/heads/baseline-state" work:baseline-work
