name: upload-artifact
description: Stands in for actions/upload-artifact, whose client does not work with act. It moves a folder away.
inputs:
  name: { description: The artifact. }
  path: { description: The folder to keep if it exists. }
  overwrite: { description: Not used. }
  retention-days: { description: Not used. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FOLDER: ${{ inputs.path }}
      run: if [ -d "$FOLDER" ]; then mv "$FOLDER" "$RUN_ARTIFACTS/$NAME"; fi
