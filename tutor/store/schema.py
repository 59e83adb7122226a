"""The tables: one numbered list of migrations for both databases. A released migration is never edited.

Keep to TEXT, INTEGER and DOUBLE PRECISION. Ids are random text, flags are 0 or 1, times are seconds since 1970.
Statements are separated by semicolons, so a comment holds none.
"""

_FIRST = """
CREATE TABLE learners (
    id TEXT PRIMARY KEY,
    created DOUBLE PRECISION NOT NULL
);

CREATE TABLE versions (
    hash TEXT PRIMARY KEY,
    lesson TEXT NOT NULL,
    sources TEXT NOT NULL,
    created DOUBLE PRECISION NOT NULL
);

-- The version that new conversations get, with what a list of lessons shows.
CREATE TABLE lessons (
    id TEXT PRIMARY KEY,
    version TEXT NOT NULL REFERENCES versions (hash),
    origin TEXT NOT NULL,
    owner TEXT,
    listed INTEGER NOT NULL,
    place INTEGER NOT NULL,
    title TEXT NOT NULL,
    summary TEXT NOT NULL,
    minutes INTEGER,
    requires TEXT NOT NULL,
    has_variants INTEGER NOT NULL
);

CREATE TABLE publications (
    lesson TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    version TEXT NOT NULL REFERENCES versions (hash),
    author TEXT,
    created DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (lesson, number)
);

CREATE TABLE conversations (
    id TEXT PRIMARY KEY,
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    version TEXT NOT NULL REFERENCES versions (hash),
    givens TEXT NOT NULL,
    variant INTEGER NOT NULL,
    assignment TEXT,
    merged INTEGER NOT NULL,
    created DOUBLE PRECISION NOT NULL
);
CREATE INDEX conversations_by_learner ON conversations (learner, lesson);
CREATE INDEX conversations_by_assignment ON conversations (assignment) WHERE assignment IS NOT NULL;

-- Turn 0 is the opening. The last turn of a conversation says where it stands.
CREATE TABLE turns (
    conversation TEXT NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
    sequence INTEGER NOT NULL,
    request_id TEXT,
    created DOUBLE PRECISION NOT NULL,
    lesson TEXT NOT NULL,
    step TEXT,
    verdict TEXT,
    rule TEXT,
    finished INTEGER NOT NULL,
    total INTEGER NOT NULL,
    done INTEGER NOT NULL,
    text TEXT,
    reading TEXT,
    evidence TEXT NOT NULL,
    state TEXT NOT NULL,
    replies TEXT NOT NULL,
    PRIMARY KEY (conversation, sequence),
    UNIQUE (conversation, request_id)
);
CREATE INDEX turns_by_step ON turns (lesson, verdict, step);

CREATE TABLE credentials (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    conversation TEXT REFERENCES conversations (id) ON DELETE CASCADE,
    created DOUBLE PRECISION NOT NULL
);
CREATE INDEX credentials_by_learner ON credentials (learner, kind);
CREATE INDEX credentials_by_conversation ON credentials (conversation)
"""

MIGRATIONS: list[str] = [_FIRST]
