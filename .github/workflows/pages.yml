# Publishes the book to GitHub Pages. docs/publishing.md says how to switch it on.
name: Publish the book

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install .
      - name: Build the site
        env:
          SYSTEMS: ${{ vars.RULEBOOK_SYSTEMS || 'wings,pbem,indochina,bismarck' }}
          GH_TOKEN: ${{ github.token }}
        run: |
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          options=(--only "$SYSTEMS" --address "$address")
          if [ -f club/edition.yaml ]; then options+=(--edition club/edition.yaml); fi
          if [ -n "$(find club -name '*.ipynb' -o -name '*.yaml' -o -name '*.yml' 2>/dev/null)" ]; then options+=(--book club); fi
          rulebook build _site "${options[@]}"
      - uses: actions/upload-pages-artifact@v5

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
