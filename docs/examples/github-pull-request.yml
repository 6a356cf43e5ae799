# Annotates what a pull request leaves untested. Copy it to .github/workflows/mutation.yml.
name: Mutation testing

on: pull_request

permissions:
  contents: read

jobs:
  changed-lines:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # For the comment
      security-events: write # For code scanning
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B mutastic:run -Dmutastic.format=github -Dmutastic.since="origin/$GITHUB_BASE_REF" -Dmutastic.threshold=80
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: mutastic-reports
          path: target/mutastic
          overwrite: true

      # The annotations and the job summary need neither of these two steps.
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('target/mutastic/mutastic.sarif') != '' }}
        with:
          sarif_file: target/mutastic/mutastic.sarif
          category: mutastic
      # The token of a fork's pull request cannot comment.
      - if: ${{ !cancelled() && hashFiles('target/mutastic/summary.md') != '' && github.event.pull_request.head.repo.full_name == github.repository }}
        run: gh pr comment "$NUMBER" --body-file target/mutastic/summary.md
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
