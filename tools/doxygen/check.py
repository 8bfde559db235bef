"""Lists what the API reference lacks, from the folder of XML that Doxygen wrote, and fails if there is anything.

Every public or protected name needs a comment, except a special member function that is defaulted or deleted. Every
header also needs a place on the main page, and a comment that names a page of the manual. Mark a name that is only
for the framework with `/// @private`. A struct nested in a private class needs that too, or Doxygen gives it a page.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, parse


def comment_of(item: Element) -> str:
    parts = item.findall("briefdescription") + item.findall("detaileddescription")
    return "".join(text for part in parts for text in part.itertext()).strip()


def place_of(item: Element) -> str:
    location = item.findall("location")[0]
    return f"include/{location.get('file')}:{location.get('line', 1)}"


def needs_comment(member: Element, scope: str) -> bool:
    class_name = scope.split("<")[0].split("::")[-1]
    is_special = member.findtext("name") in (class_name, f"~{class_name}", "operator=")
    has_no_body = re.search(r"= ?(default|delete)$", member.findtext("argsstring", ""))
    return member.get("prot") != "private" and not (is_special and has_no_body)


def missing_comments(compound: Element) -> Iterator[str]:
    """Checks a header, a namespace, a class or a concept, and its members."""
    scope = compound.findtext("compoundname", "")
    if not comment_of(compound):
        yield f"{place_of(compound)}: {scope} has no comment"
    for member in compound.iter("memberdef"):
        if not needs_comment(member, scope):
            continue
        for item in [member, *member.findall("enumvalue")]:
            if not comment_of(item):
                yield f"{place_of(member)}: {item.findtext('name')} has no comment"


def header_faults(header: Element, main_page: Element) -> Iterator[str]:
    pages = re.findall(r"docs/[\w/-]+\.md", comment_of(header))
    if not pages:
        yield f"{place_of(header)}: the @file comment names no page of the manual, such as docs/kit.md"
    for page in pages:
        if not Path(page).exists():
            yield f"{place_of(header)}: {page} does not exist"
    if main_page.find(f".//ref[@refid='{header.get('id')}']") is None:
        yield f"{place_of(header)}: tools/doxygen/index.dox does not list this header"
    # Doxygen accepts a group that is never closed, and gives its comment to every later name that lacks one.
    source = Path("include", header.findall("location")[0].attrib["file"]).read_text(encoding="utf-8")
    if source.count("@{") != source.count("@}"):
        yield f"{place_of(header)}: each @{{ needs one @}}"


def faults(folder: Path) -> Iterator[str]:
    compounds = [compound for file in sorted(folder.glob("*.xml")) for compound in parse(file).iter("compounddef")]
    main_page = parse(folder / "indexpage.xml").getroot()
    for compound in compounds:
        is_api = compound.get("kind") not in ("dir", "page") and compound.get("prot") != "private"
        # Doxygen also lists index.dox, and the scopes that the headers only mention, such as `std`.
        if not is_api or re.search(r"\[generated]|index\.dox", place_of(compound)):
            continue
        yield from missing_comments(compound)
        if compound.get("kind") == "file":
            yield from header_faults(compound, main_page)


if __name__ == "__main__":
    sys.exit("\n".join(dict.fromkeys(faults(Path(sys.argv[1])))) or None)
