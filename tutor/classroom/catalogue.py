"""The published lessons. The database says which version is current, so a publish reaches every server at once."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from tutor.classroom.errors import Forbidden, Invalid, NotFound
from tutor.lessons.bundle import Bundle
from tutor.lessons.content import Content
from tutor.lessons.diagnostics import LessonError
from tutor.lessons.images.references import ImageError
from tutor.lessons.quantities.variants import has_variants
from tutor.lessons.yaml.document import normalise
from tutor.lessons.yaml.loading import read
from tutor.runtime.effort import expect_slow
from tutor.store import Database, images, lessons
from tutor.store.lessons import Audience, Listing, Origin

CACHED_VERSIONS = 1024
NO_COURSE = "선생님이 만든 수업"
"""The heading of the lessons that name no course. Every shipped lesson names one."""


class Catalogue:
    """Lesson files are published when first asked for, or all together by `publish_files`."""

    def __init__(self, db: Database, folders: Iterable[Path | str] = ()) -> None:
        self._db = db
        self.folders = tuple(Path(folder).resolve() for folder in folders)
        self.content = Content(self.folders)
        self._unread = set(self.content.ids())
        self._reading = threading.Lock()
        self._from_files: dict[str, Bundle] = {}
        self._last_read: tuple[object, dict[str, str]] = None, {}
        self.bundle = lru_cache(CACHED_VERSIONS)(self._load)

    def listings(self) -> list[Listing]:
        """The lessons that can be begun, in course order."""
        for lesson in sorted(self._unread):
            with suppress(Invalid):
                self._read_once(lesson)
        with self._db.read() as session:
            return lessons.listed(session)

    def listing(self, lesson: str) -> Listing:
        lesson = normalise(lesson)
        self._read_once(lesson)
        with self._db.read() as session:
            listing = lessons.find(session, lesson)
        if not (listing and listing.listed):
            raise NotFound("그런 수업을 찾을 수 없어요.")
        return listing

    def current(self, lesson: str) -> Bundle:
        return self.bundle(self.listing(lesson).version)

    def publish(
        self,
        bundle: Bundle,
        origin: Origin,
        owner: str | None = None,
        author: str | None = None,
        audience: Audience | None = None,
    ) -> bool:
        """Make this the version that new conversations get, and say whether that changed anything.

        Without `audience`, a lesson keeps its own. A new one is for its owner's classes, or public if a file.
        """
        lesson = bundle.lesson
        listing = Listing(
            id=lesson.id,
            version=bundle.hash,
            origin=origin,
            owner=owner,
            listed=True,
            place=max(-(10**9), min(lesson.order, 10**9)),
            title=lesson.title,
            summary=lesson.summary,
            minutes=lesson.minutes and min(lesson.minutes, 10**9),
            requires=lesson.requires,
            has_variants=has_variants(bundle),
            course=lesson.course,
        )
        encoded = self._new_images(bundle) if origin == "file" else {}
        with self._db.write() as session:
            session.lock(f"lesson:{lesson.id}")
            before = lessons.find(session, lesson.id)
            if before and (before.origin != origin or (origin == "studio" and before.owner != owner)):
                raise Forbidden(f"'{lesson.id}' 수업이 이미 다른 곳에 있어요. 다른 id를 써 주세요.")
            usual: Audience = before.audience if before else "public" if origin == "file" else "classes"
            listing = replace(listing, audience=audience or usual)
            if before and replace(before, audience=listing.audience) == listing:
                lessons.set_audience(session, lesson.id, listing.audience)
            else:
                images.add(session, encoded)
                images.mark_published(session, bundle.images.values())
                lessons.publish(session, listing, bundle.sources, author)
        return before != listing

    def publish_files(self) -> dict[str, str]:
        """Publish every changed lesson file and withdraw the lessons whose file has gone, as a server does.

        A broken file leaves its last good version in place. Returns what is wrong, by lesson.
        """
        faults = {}
        with self._reading:
            self.content = Content(self.folders)
            self._unread.clear()
            with self._db.read() as session:
                published = lessons.listed(session)
            for lesson in self.content.ids():
                try:
                    self._publish_file(lesson, serving=True)
                except Invalid as fault:
                    faults[lesson] = fault.detail
            for listing in published:
                if listing.id not in self.content.lessons and self._comes_from_our_files(listing, serving=True):
                    with self._db.write() as session:
                        lessons.withdraw(session, listing.id)
        return faults

    def publish_saved_files(self) -> dict[str, str]:
        """As `publish_files`, unless no file has changed since this was last called, here or before a fork."""
        if (stamp := self.content.stamp()) != self._last_read[0]:
            self._last_read = stamp, self.publish_files()
        return self._last_read[1]

    def _read_once(self, lesson: str) -> None:
        if lesson in self._unread:
            expect_slow()
            with self._reading:
                self._publish_file(lesson, serving=False)
                self._unread.discard(lesson)

    def _publish_file(self, lesson: str, serving: bool) -> None:
        """A shipped lesson gives way to a teacher's that had its id first, even while theirs is withdrawn."""
        with self._db.read() as session:
            holder = lessons.find(session, lesson)
        before = holder if holder and holder.listed else None
        folder = self.content.lessons[lesson].parent.parent
        owner = str(folder) if folder in self.folders else None
        is_held = holder and (holder.origin == "studio" or (before and not self._comes_from_our_files(before, serving)))
        if owner is None and is_held:
            return
        try:
            bundle = self.content.bundle(lesson)
            if not before or (before.version, before.owner) != (bundle.hash, owner):
                self._check_new_version(bundle, self.content.lessons[lesson], before)
                self.publish(bundle, "file", owner)
        except (LessonError, ImageError, Forbidden) as error:
            raise Invalid(str(error)) from error
        self._from_files[lesson] = bundle

    def _new_images(self, bundle: Bundle) -> dict[str, bytes]:
        """The images of a lesson's file that no version has yet, encoded, by digest."""
        with self._db.read() as session:
            new = images.unpublished(session, bundle.images.values())
        return {
            digest: self.content.encoded_image(str(self.content.lessons[bundle.lesson.id]), name, digest)
            for name, digest in bundle.images.items()
            if digest in new
        }

    def _check_new_version(self, bundle: Bundle, file: Path, before: Listing | None) -> None:
        """A teacher's new version must pass the quick form of `mundap check`.

        A text that is already being taught without its images is not stopped for lacking them.
        """
        problem = bundle.lesson.problem
        files = [file, self.content.problems[problem]] if isinstance(problem, str) else [file]
        if not any(each.parent.parent in self.folders for each in files):
            return
        with self._db.read() as session:
            if lessons.sources(session, bundle.hash):
                return
            taught = (before and lessons.sources(session, before.version)) or {}
        from tutor.authoring.check import check_source

        found = check_source(read(file), self.content, quick=True)
        if taught.get("lesson") == bundle.sources["lesson"] and "images" not in taught:
            found = [diagnostic for diagnostic in found if diagnostic.code != "image"]
        if errors := [diagnostic for diagnostic in found if diagnostic.severity == "error"]:
            raise LessonError(errors)

    def _comes_from_our_files(self, listing: Listing, serving: bool) -> bool:
        """A lesson from another replica's folder is that replica's to change."""
        ours = listing.owner is None or Path(listing.owner) in self.folders
        return listing.origin == "file" and (ours or (serving and not self._db.shared))

    def _load(self, version: str) -> Bundle:
        for bundle in list(self._from_files.values()):
            if bundle.hash == version:
                return bundle
        expect_slow()
        with self._db.read() as session:
            sources = lessons.sources(session, version)
        if sources is None:
            raise NotFound("그런 수업을 찾을 수 없어요.")
        return Bundle.from_sources(sources)
