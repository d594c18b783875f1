"""Find and read the family's own files, keeping the valid ones and listing the mistakes in the rest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

import msgspec

from companion import limits
from companion.campaign.content import Content
from companion.errors import CompanionError
from companion.family import plain_adventure, plain_lists
from companion.family.heroes import read_heroes
from companion.family.lost_text import lost_in_plain_list, lost_in_yaml
from companion.family.parts import Mistake, Part, Remark
from companion.family.phrases import Interpreter, OwnPhrase, read_phrases
from companion.family.shapes import fit, one_of
from companion.rules import games
from companion.rules.state import Hero
from companion.story import checking, placeholders, twists
from companion.story.english import noun
from companion.story.library import Extra, Library, load_library
from companion.story.prompt_schema import GoodTwist, Ideas, Prompts
from companion.story.schema import Adventure
from companion.story.storyteller import Storyteller
from companion.yaml_files import read_text, read_yaml_tree

_LISTS = {
    **dict.fromkeys(("good", "bad"), "prompts"),
    **{name: "ideas" for name in Ideas.__struct_fields__ if name != "setting"},
}
"""A file may be named for the one list that it holds, such as monsters.txt."""
_KINDS = ("heroes", "phrases", "prompts", "ideas", "adventures")  # Heroes come first, since phrases may name them.
_YAML, _PLAIN = {".yaml", ".yml"}, {".txt", ".text", ".md", ""}
_NOT_TEXT = {".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf", ".csv", ".xlsx", ".json"}


@dataclass
class Family:
    """Everything that was read from the family's own files, with what was wrong in them."""

    heroes: list[Hero] = field(default_factory=list)
    phrases: list[OwnPhrase] = field(default_factory=list)
    prompts: list[Prompts] = field(default_factory=list)
    ideas: list[Ideas] = field(default_factory=list)
    adventures: dict[str, Adventure] = field(default_factory=dict)
    files: dict[Path, str] = field(default_factory=dict)
    """The files in use, each with a count of what it holds."""
    broken: list[str] = field(default_factory=list)
    """Why each of the others is skipped: the file, the line, the cause and the cure."""
    unused: list[str] = field(default_factory=list)
    """The same for single lines that will never be heard, in files that are in use."""
    warnings: list[str] = field(default_factory=list)
    """The same for lines that look wrong, but may be meant as they are."""

    @property
    def mistakes(self) -> list[str]:
        return self.broken + self.unused

    def content(self) -> Content:
        """The built-in games, sentences and stories, with the family's own added."""
        library = load_library(Extra(self.prompts, self.ideas, self.adventures))
        sentences = partial(self._interpreter.extend, self.phrases) if self.phrases else None
        return Content(sentences=sentences, heroes=self.heroes, storyteller=Storyteller(library))

    @cached_property
    def _library(self) -> Library:
        return load_library()

    @cached_property
    def _interpreter(self) -> Interpreter:
        return Interpreter(Content(heroes=self.heroes))

    def add(self, path: Path, kind: str, heading: str) -> None:
        """Add everything in one file, or raise Mistake and add nothing."""
        tree, remarks = _read(path, kind, heading)
        for remark in remarks:  # First, since lost text is often the cause of another mistake.
            (self.unused if remark.certain else self.warnings).append(f"{path}:{remark.line}: {remark.problem}")
        adders = {"heroes": self._add_heroes, "phrases": self._add_phrases, "prompts": self._add_prompts}
        adders |= {"ideas": self._add_ideas, "adventures": self._add_adventure}
        self.files[path] = f"{kind}: {adders[kind](tree, path) if tree else 0}"

    def _add_heroes(self, tree: Part, path: Path) -> int:
        self.heroes += (heroes := read_heroes(tree, self.heroes))
        return len(heroes)

    def _add_phrases(self, tree: Part, path: Path) -> int:
        room = limits.FAMILY_PHRASES - len(self.phrases)
        if len(phrases := list(islice(read_phrases(tree), room + 1))) > room:
            raise Mistake(phrases[-1].line, f"there are over {limits.FAMILY_PHRASES} phrases; remove some")
        meanings: dict[str, str] = {own.words.lower(): own.meaning for own in self.phrases}
        for own in phrases:
            self._interpreter.check(own)
            if meanings.setdefault(own.words.lower(), own.meaning) != own.meaning:
                raise Mistake(own.line, "this phrase has another meaning already; remove one of the two")
        self.phrases += phrases
        return len(phrases)

    def _add_prompts(self, tree: Part, path: Path) -> int:
        prompts = fit(tree, Prompts)
        _check_placeholders(prompts, tree)
        lines = tree.lines()
        game = prompts.game and one_of(Part(lines.get(prompts.game, 1), prompts.game), games.NAMES)
        for card in prompts.good:
            if isinstance(card, GoodTwist) and card.gives and card.gives != noun(card.gives):
                cure = f"`gives: {noun(card.gives) or 'rubber chicken'}`"
                raise Mistake(_line_of(card.gives, lines), f"`gives` takes only the thing's name; write it like {cure}")
        self.prompts.append(msgspec.structs.replace(prompts, game=game))
        for text in placeholders.texts((prompts.good, prompts.bad)):
            if len(text.split()) > twists.WORDS:
                problem = f"a prompt of over {twists.WORDS} words is never drawn; make it shorter"
                self.unused.append(f"{path}:{_line_of(text, lines)}: {problem}")
        return len(prompts.good) + len(prompts.bad)

    def _add_ideas(self, tree: Part, path: Path) -> int:
        _check_placeholders(ideas := fit(tree, Ideas), tree)
        self.ideas.append(ideas)
        return sum(len(getattr(ideas, name)) for name, kind in _LISTS.items() if kind == "ideas")

    def _add_adventure(self, tree: Part, path: Path) -> int:
        adventure = fit(tree, Adventure)
        for text, problem in checking.in_adventure(self._library, adventure):
            raise Mistake(_line_of(text, tree.lines()), problem)
        for text, problem in checking.in_marks(adventure):
            self.warnings.append(f"{path}:{_line_of(text, tree.lines())}: {problem}")
        if (name := path.name.partition(".")[0].lower()) in self.adventures:
            raise Mistake(1, "another adventure's file has this name; rename one of them")
        self.adventures[name] = adventure
        return 1


def read_family(folder: Path, only: list[Path] | None = None) -> Family:
    """Read every file in the config folder, or `only` these. A mistake is noted, and never raised."""
    family, room = Family(), limits.FAMILY_BYTES
    try:
        paths = only or list(islice(_files(folder), limits.FAMILY_FILES + 1))
    except OSError as error:
        return Family(broken=[f"can't read {error.filename}: {error.strerror}; check its permissions"])
    if len(paths) > limits.FAMILY_FILES:
        return Family(broken=[f"{folder} holds over {limits.FAMILY_FILES} files; join some together"])
    for path in sorted(paths, key=lambda path: (_kind(path)[0] != "heroes", path)):
        try:
            if (size := path.stat().st_size) <= limits.YAML_BYTES and (room := room - size) < 0:
                raise Mistake(1, f"the files come to over {limits.FAMILY_BYTES:,} bytes; remove some")
            family.add(path, *_kind(path))
        except Mistake as mistake:
            family.broken.append(f"{path}:{mistake.line}: {mistake.problem}")
        except CompanionError as error:
            family.broken.append(str(error))
        except OSError as error:
            family.broken.append(f"can't read {path}: {error.strerror}; check the path and its permissions")
    return family


def _files(folder: Path) -> Iterator[Path]:
    """Yield the files to read, skipping the settings, hidden files and editors' backups."""
    for path in folder.iterdir() if folder.is_dir() else ():
        for file in path.iterdir() if path.is_dir() and _named(path.name) else [path]:
            endings = _YAML | _PLAIN | _NOT_TEXT if _kind(file)[0] else _YAML | {".txt"}
            if file.suffix.lower() in endings and file.name[0] not in ".~#" and not file.is_dir():
                yield file


def _kind(path: Path) -> tuple[str, str]:
    """What a file holds, by its folder or the first word of its name; and its list, if it is named for one."""
    folder, own = _named(path.parent.name), _named(path.name)
    name = own if own and (not folder or _LISTS.get(own) == folder) else folder
    return (_LISTS[name], name) if name in _LISTS else (name, "")


def _named(name: str) -> str:
    """The kind or list that a file's or folder's name starts with, if any."""
    word = re.split("[^a-z]", name.lower())[0]
    forms = (word, f"{word}s", f"{word}es", word.removesuffix("s"))
    return next((form for form in forms if form in _KINDS or form in _LISTS), "")


def _read(path: Path, kind: str, heading: str) -> tuple[Part, list[Remark]]:
    if not kind:
        raise Mistake(1, f"the name doesn't say what the file holds; start it with one of {', '.join(sorted(_KINDS))}")
    if path.suffix.lower() in _NOT_TEXT or not path.is_file():
        raise Mistake(1, "this kind of file can't be read; save it as plain text, ending in .txt or .yaml")
    if (text := read_text(path)).count("\n") > limits.FAMILY_LINES:
        raise Mistake(limits.FAMILY_LINES + 1, f"the file has over {limits.FAMILY_LINES:,} lines; make it shorter")
    if _YAML & {ending.lower() for ending in path.suffixes}:  # Notepad saves heroes.yaml as heroes.yaml.txt
        tree = Part.of_yaml(read_yaml_tree(path))
        if heading and tree.items:
            tree = Part.of_fields(tree.line, **{heading: tree})
        return tree, lost_in_yaml(text)
    remarks = lost_in_plain_list(text)
    match kind:
        case "heroes":
            return plain_lists.heroes(text, remarks), remarks
        case "phrases":
            return plain_lists.phrases(text), remarks
        case "adventures":
            return plain_adventure.adventure(text, remarks), remarks
    names = [name for name in _LISTS if _LISTS[name] == kind]
    return plain_lists.under_headings(text, remarks, names, heading), remarks


def _check_placeholders(content: object, tree: Part) -> None:
    for text, problem in placeholders.mistakes(content):
        raise Mistake(_line_of(text, tree.lines()), problem)


def _line_of(text: str, lines: dict[str, int]) -> int:
    return lines.get(text) or lines.get(text.partition(": ")[2], 1)
