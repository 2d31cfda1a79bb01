// Written by `python -m tools.browser_types`. Change the Python, not this file.

export type Cause = "invalid" | "not_yours" | "not_found" | "stale" | "not_now" | "ended";

export type SheetChoice = "size" | "dice" | "top" | "method" | "seed" | "per_page" | "instructions" | "names" | "odds" | "record";

export type SideName = "top" | "right" | "bottom" | "left";
