"""Which conversations a teacher may see."""

_TAUGHT = "JOIN staff s ON s.class_id = x.class_id WHERE s.teacher = ?"
_VISIBLE = f"""(
c.assignment IN (SELECT x.id FROM assignments x {_TAUGHT})
OR c.assignment IS NULL AND (
    c.learner IN (SELECT x.learner FROM members x {_TAUGHT})
    OR NOT EXISTS (SELECT 1 FROM members x WHERE x.learner = c.learner) AND c.lesson IN (
        SELECT x.id FROM lessons x JOIN teachers k ON k.id = ?
        WHERE x.origin = 'studio' AND x.owner = k.id OR x.origin = 'file' AND k.keeper = 1
    )
))"""


def visible(teacher: str) -> tuple[str, tuple[str, ...]]:
    """A condition on conversations (`c`), and its values.

    An assignment's conversations are for its class's teachers, and a student's practice is for the teachers of
    their classes. What a learner in no class says is for the teacher who looks after the lesson.
    """
    return _VISIBLE, (teacher,) * 3
