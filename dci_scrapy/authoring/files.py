"""Writing new files, and never over an old one."""

from pathlib import Path

from dci_scrapy.model.errors import ConfigError, DciError


def create(files: dict[Path, bytes]) -> None:
    """Create all of these files, or none."""
    made: list[Path] = []
    for path, content in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                made.append(path)
                file.write(content)
        except OSError as error:
            for each in made:
                each.unlink()
            if path.exists():
                raise ConfigError(f"{path} exists, and is left as it is") from None
            raise DciError(f"Cannot write {path}: {error.strerror}") from None
