"""Images, each kept once however many versions and drafts show it."""

from collections.abc import Iterable, Mapping

from tutor.store.database import Session, among


def data(session: Session, digest: str) -> bytes | None:
    found: bytes | None = session.value("SELECT data FROM images WHERE digest = ?", digest)
    return found


def is_in_versions(session: Session, digest: str, versions: Iterable[str]) -> bool:
    """Whether one of these versions names the image. Their sources hold the digests of their images."""
    wanted = list(versions)
    sql = f"SELECT 1 FROM versions WHERE hash {among(wanted)} AND sources LIKE ? LIMIT 1"
    return bool(session.one(sql, *wanted, f"%{digest}%"))


def unpublished(session: Session, digests: Iterable[str]) -> set[str]:
    wanted = list(digests)
    rows = session.all(f"SELECT digest FROM images WHERE published = 1 AND digest {among(wanted)}", *wanted)
    return set(wanted) - {row["digest"] for row in rows}


def add(session: Session, encoded: Mapping[str, bytes]) -> None:
    """Store images by digest. Publish them or name them in a draft in the same transaction."""
    session.lock("images")
    for digest, image in encoded.items():
        session.insert("images", {"digest": digest, "data": image, "published": 0}, on_conflict="DO NOTHING")


def mark_published(session: Session, digests: Iterable[str]) -> None:
    """Keep these for good, as versions are."""
    wanted = list(digests)
    session.run(f"UPDATE images SET published = 1 WHERE published = 0 AND digest {among(wanted)}", *wanted)


def of_draft(session: Session, draft: str) -> dict[str, str]:
    """Digests by name."""
    return {row["name"]: row["image"] for row in session.all("SELECT * FROM draft_images WHERE draft = ?", draft)}


def name_in_draft(session: Session, draft: str, digests: Mapping[str, str]) -> None:
    for name, digest in digests.items():
        session.insert("draft_images", {"draft": draft, "name": name, "image": digest})


def delete_unused(session: Session) -> None:
    """Delete the uploads whose drafts have gone."""
    session.lock("images")
    session.run("DELETE FROM images WHERE published = 0 AND digest NOT IN (SELECT image FROM draft_images)")
