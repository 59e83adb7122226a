"""What a teacher may see of students' work. Each function gives a condition on conversations (`c`), and its values."""

_TAUGHT = "JOIN staff s ON s.class_id = x.class_id WHERE s.teacher = ?"
_OWN_STUDENTS = f"""(
c.assignment IS NOT NULL AND c.assignment IN (SELECT x.id FROM assignments x {_TAUGHT})
OR c.assignment IS NULL AND EXISTS (
    SELECT 1 FROM members x JOIN classes g ON g.id = x.class_id {_TAUGHT} AND x.learner = c.learner
    AND x.class_id = COALESCE(c.class_id, x.class_id) AND (g.archived IS NULL OR c.created < g.archived)
)
)"""
# Lesson files count as the first teacher's, whose row has `keeper = 1`.
_OWN_LESSONS = """(
c.class_id IS NULL AND NOT EXISTS (SELECT 1 FROM members x WHERE x.learner = c.learner) AND c.lesson IN (
    SELECT x.id FROM lessons x JOIN teachers k ON k.id = ?
    WHERE x.origin = 'studio' AND x.owner = k.id OR x.origin = 'file' AND k.keeper = 1
))"""


def readable(teacher: str) -> tuple[str, tuple[str, ...]]:
    """Conversations that the teacher may read whole: their classes' assignments and their students' practice.

    A former attempt stays with the class that it was made for, and an archived class sees no later practice.
    """
    return _OWN_STUDENTS, (teacher,) * 2


def markable(teacher: str) -> tuple[str, tuple[str, ...]]:
    """Conversations whose answers the teacher may mark: also classless learners' in the teacher's own lessons."""
    return f"({_OWN_STUDENTS} OR {_OWN_LESSONS})", (teacher,) * 3
