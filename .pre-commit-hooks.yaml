- id: prosevet
  name: prosevet
  description: Check the prose of the staged documents
  entry: prosevet lint
  language: node
  files: '(?i)(\.(md|markdown|mdx|qmd|rmd|qmd|rmd|txt|rst|adoc|asciidoc|html?)|(^|/)(readme|changelog|changes|contributing|release_notes))$'
  # One process, so that a baseline sees every file that a paragraph may have moved between.
  require_serial: true

- id: prosevet-commit-msg
  name: prosevet (commit message)
  description: Check the prose of a commit message
  entry: prosevet lint --commit-msg
  language: node
  stages: [commit-msg]
