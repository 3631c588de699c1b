"""The files with Qt's own texts, for each language that Featherlock speaks besides English."""

from pathlib import Path

QT_CATALOGUES = [
    f"qtbase_{file.stem.removeprefix('featherlock_')}.qm"
    for file in sorted(Path(__file__).resolve().parents[2].glob("translations/featherlock_*.ts"))
    if file.stem != "featherlock_en"
]
