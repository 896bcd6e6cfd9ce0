"""Manual pages and shell completion, made from the programs' own --help."""
