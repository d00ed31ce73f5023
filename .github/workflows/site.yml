name: Site
# Publishes the workbench once Pages is switched on, with "GitHub Actions" as its source.
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  publish:
    if: github.event.repository.has_pages && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v5
      - run: python -m pip install --prefer-binary .
      - env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: tobago site --lang en --lang sv --lang de --url "$ADDRESS" -o _site
      - uses: actions/upload-pages-artifact@v4
      - id: deploy
        uses: actions/deploy-pages@v4
