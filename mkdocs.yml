site_name: dragonrules
site_description: The rules of a dragon-hatching card game, as a Python library.
theme:
  name: material
  font: false # The site loads nothing from elsewhere.
  logo: pictures/dragon.svg
  favicon: pictures/dragon.svg
  palette:
    primary: custom
    accent: deep orange
  features: [content.code.copy, navigation.sections, navigation.footer, toc.follow]
extra_css: [assets/site.css]
hooks: [tools/site_hooks.py]
watch: [src]
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn
markdown_extensions:
  - admonition
  - attr_list
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 3
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            docstring_section_style: list
            docstring_options: { returns_multiple_items: false }
            extensions: [tools/attrs_signatures.py]
            filters: ["!^_", "^__call__$"]
            inherited_members: true
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
nav:
  - index.md
  - tutorial.md
  - rules.md
  - effects.md
  - playground.md
  - examples.md
  - Guides:
      - guides/frontend.md
      - guides/server.md
      - guides/wire.md
      - guides/cards.md
      - guides/bots.md
      - guides/pettingzoo.md
  - Reference:
      - reference/playing.md
      - reference/actions.md
      - reference/events.md
      - reference/errors.md
      - reference/rule-sets.md
      - reference/frontend.md
      - reference/looking-back.md
      - reference/wire.md
      - reference/words.md
      - reference/bots.md
  - The project:
      - limits.md
      - compatibility.md
      - performance.md
      - architecture.md
      - development.md
