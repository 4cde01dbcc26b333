"""The table that ends docs/compat.md."""

from pathlib import Path
from typing import Any

MARK = "<!-- tools/generate writes the rest. -->\n"
GROUPS = {
    "floats": ["float16", "bfloat16", "float32", "float64"],
    "signed integers": ["int8", "int16", "int32", "int64"],
    "unsigned integers": ["uint8", "uint16", "uint32", "uint64"],
}


def dtype_list(dtypes: list[str]) -> str:
    whole = [name for name, members in GROUPS.items() if set(members) <= set(dtypes)]
    covered = {member for name in whole for member in GROUPS[name]}
    return ", ".join(whole + [dtype for dtype in dtypes if dtype not in covered])


def manual(path: Path, recipes: list[dict[str, Any]]) -> str:
    lines = [path.read_text().split(MARK)[0] + MARK.rstrip()]
    for recipe in recipes:
        if recipe["name"] == "native":
            continue
        lines += ["", f"### `{recipe['name']}`", "", "| Op | dtypes | Match | Checked against |"]
        lines.append("| --- | --- | --- | --- |")
        for rule in recipe["rules"]:
            match = "Exact" if rule["bit_exact"] else "Close"
            evidence = "Output" if rule["evidence"] == "real output" else "Source"
            lines.append(
                f"| `{rule['op']}` | {dtype_list(rule['dtypes'])} | {match} | {evidence} |"
            )
    return "\n".join(lines) + "\n"
