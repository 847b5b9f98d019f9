name: download-artifact
description: Stands in for actions/download-artifact. Like it, this fails when there is no such artifact.
inputs:
  name: { description: The artifact. }
  path: { description: The folder to fill. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FOLDER: ${{ inputs.path }}
      run: cp -R "$RUN_ARTIFACTS/$NAME/." "$FOLDER"
