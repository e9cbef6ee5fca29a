"""The tables of the campaign's SQLite file."""

FORMAT = 2  # of the whole folder. Raise it when a release stores what the one before cannot read.

# It only adds what is missing, so it also brings a folder of format 1 up to date.
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS campaign (id TEXT NOT NULL);
INSERT INTO campaign SELECT lower(hex(randomblob(8))) WHERE NOT EXISTS (SELECT 1 FROM campaign);

-- Each id that the folder, or one that it was copied from, has given to boxes: see identity.py.
CREATE TABLE IF NOT EXISTS locations (id TEXT PRIMARY KEY, path BLOB, inode TEXT, parent TEXT);
-- Other campaigns, such as a second laptop's, whose boxes may sync here without asking.
CREATE TABLE IF NOT EXISTS friends (id TEXT PRIMARY KEY);

-- One history. Where a box's history parts from it, a new journal goes on after `fork`.
CREATE TABLE IF NOT EXISTS journals (
    name TEXT PRIMARY KEY, box_journal BLOB NOT NULL, parent TEXT, fork INTEGER NOT NULL
);
-- Records that a box no longer had. `tried`: the box had those around them, so they are damaged.
CREATE TABLE IF NOT EXISTS gaps (journal TEXT, first INTEGER, last INTEGER, tried INTEGER);

-- `raw` and `chain` are the box's own. The other columns are worked out when the record arrives.
CREATE TABLE IF NOT EXISTS records (
    id INTEGER PRIMARY KEY, journal TEXT NOT NULL, seq INTEGER NOT NULL, chain INTEGER NOT NULL,
    raw BLOB NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    session INTEGER NOT NULL, scene INTEGER NOT NULL, minutes INTEGER NOT NULL, game TEXT NOT NULL,
    roster INTEGER NOT NULL, made INTEGER, UNIQUE (journal, seq)
);
CREATE INDEX IF NOT EXISTS records_by_session ON records (session);
CREATE INDEX IF NOT EXISTS records_by_kind ON records (kind);
-- Who each handle was, as JSON: [[handle, id, name], ...].
CREATE TABLE IF NOT EXISTS rosters (id INTEGER PRIMARY KEY, people TEXT NOT NULL UNIQUE);
CREATE TABLE IF NOT EXISTS mentions (
    person TEXT, record INTEGER, PRIMARY KEY (person, record)
) WITHOUT ROWID;
-- The whole state before a record, as a snapshot: see snapshots.py.
CREATE TABLE IF NOT EXISTS openings (
    session INTEGER, record INTEGER, state BLOB NOT NULL, PRIMARY KEY (session, record)
);
CREATE TABLE IF NOT EXISTS sessions (
    number INTEGER PRIMARY KEY, date TEXT, dated_by TEXT, title TEXT NOT NULL DEFAULT ''
);

-- What merging remembers: see merge_memory.py and merge_points.py.
CREATE TABLE IF NOT EXISTS subjects (
    id TEXT PRIMARY KEY, agreed TEXT NOT NULL, file TEXT NOT NULL, unstamped TEXT NOT NULL,
    removed INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS revisions (name TEXT PRIMARY KEY, fields TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS amendments (
    id TEXT, revision TEXT, fields TEXT NOT NULL, PRIMARY KEY (id, revision)
);
CREATE TABLE IF NOT EXISTS points (
    journal TEXT, seq INTEGER, seen TEXT NOT NULL, sent TEXT NOT NULL, PRIMARY KEY (journal, seq)
);
CREATE TABLE IF NOT EXISTS origins (id TEXT PRIMARY KEY, fields TEXT NOT NULL);
-- The last form of each definition that the campaign has ever had.
CREATE TABLE IF NOT EXISTS definitions (
    section TEXT, name TEXT, row TEXT NOT NULL, PRIMARY KEY (section, name)
);
-- Format 1 had them only as the lists in revisions of campaign.toml, which name no game.
INSERT OR REPLACE INTO definitions
SELECT section.key, json_extract(entry.value, '$[0]'), entry.value
FROM revisions, json_each(fields) AS section, json_each(fields, section.fullkey) AS entry
WHERE json_type(fields, '$.game') IS NULL AND entry.type = 'array' ORDER BY revisions.rowid;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
