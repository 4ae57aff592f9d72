"""Tables and cards, drawn as text or as SVG."""
