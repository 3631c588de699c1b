"""Featherlock's entries in the right-click menu of Nautilus (GNOME Files)."""

from typing import Any

from gi.repository import Gio, GObject, Nautilus  # type: ignore[import-not-found, unused-ignore]

ENTRIES: tuple[tuple[str, str, list[str]], ...] = (
    ("Featherlock::encrypt", "Encrypt with ASCON", ["--encrypt", "ascon"]),
    ("Featherlock::open", "Open in Featherlock", []),
)


def launch(_item: Any, arguments: list[str]) -> None:
    Gio.Subprocess.new(["featherlock-gui", *arguments], Gio.SubprocessFlags.NONE)


class FeatherlockMenu(GObject.GObject, Nautilus.MenuProvider):  # type: ignore[misc]
    def get_file_items(self, *arguments: Any) -> list[Any]:
        files = arguments[-1]  # Before version 43, Nautilus passes its window first.
        if not files or not all(file.is_mime_type("application/pdf") for file in files):
            return []
        paths = [file.get_location().get_path() for file in files]
        if None in paths:  # In the trash, or on a server that is not mounted.
            return []
        items = []
        for name, label, options in ENTRIES:
            item = Nautilus.MenuItem(name=name, label=label)
            item.connect("activate", launch, options + paths)
            items.append(item)
        return items
