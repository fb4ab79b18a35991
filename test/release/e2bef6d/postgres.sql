
CREATE TABLE public.cards (
    id text NOT NULL,
    token text,
    message_id text,
    token_at bigint NOT NULL,
    revision integer NOT NULL,
    shown text,
    busy_until bigint NOT NULL,
    due_at bigint
);
CREATE TABLE public.daily_entries (
    game_id text NOT NULL,
    server_id text NOT NULL,
    day integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.daily_puzzles (
    day integer NOT NULL,
    start text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    version integer NOT NULL,
    owner_id text,
    owner_name text,
    server_id text,
    kind text NOT NULL,
    pegs integer NOT NULL,
    start text NOT NULL,
    "position" text NOT NULL,
    moves text NOT NULL,
    status text NOT NULL,
    controls text NOT NULL,
    board text NOT NULL,
    private integer NOT NULL,
    practice integer NOT NULL,
    picked integer,
    shows_hint integer NOT NULL,
    confirming text,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    first_move_at bigint,
    day integer,
    players text DEFAULT 'me'::text NOT NULL,
    movers text DEFAULT '[]'::text NOT NULL,
    honours text DEFAULT '{}'::text NOT NULL,
    rules text DEFAULT 'classic'::text NOT NULL,
    locale text,
    counts_until bigint,
    shown_at bigint,
    race_id text
);
CREATE TABLE public.health (
    id integer NOT NULL,
    checked_at bigint NOT NULL
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.names (
    user_id text NOT NULL,
    server_id text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.posts (
    server_id text NOT NULL,
    made_at bigint NOT NULL,
    channel_id text NOT NULL,
    role_id text,
    locale text NOT NULL,
    message_id text,
    tries integer NOT NULL
);
CREATE TABLE public.preferences (
    user_id text NOT NULL,
    controls text,
    board text
);
CREATE TABLE public.racers (
    race_id text NOT NULL,
    user_hash text NOT NULL,
    user_id text,
    name text,
    game_id text,
    moves integer,
    duration_ms bigint,
    joined_at bigint NOT NULL,
    finished_at bigint
);
CREATE TABLE public.races (
    id text NOT NULL,
    server_id text NOT NULL,
    owner_id text,
    locale text NOT NULL,
    pegs integer NOT NULL,
    rules text NOT NULL,
    start text NOT NULL,
    seats_taken integer NOT NULL,
    rematch_of text,
    created_at bigint NOT NULL,
    closes_at bigint NOT NULL
);
CREATE TABLE public.removals (
    server_id text NOT NULL,
    user_hash text NOT NULL
);
CREATE TABLE public.results (
    id text NOT NULL,
    server_id text,
    user_id text NOT NULL,
    kind text NOT NULL,
    day integer,
    disks integer NOT NULL,
    pegs integer NOT NULL,
    ranked integer NOT NULL,
    moves integer NOT NULL,
    fewest integer NOT NULL,
    duration_ms bigint NOT NULL,
    finished_at bigint NOT NULL,
    rules text DEFAULT 'classic'::text NOT NULL
);
CREATE TABLE public.schedules (
    server_id text NOT NULL,
    channel_id text NOT NULL,
    role_id text,
    locale text NOT NULL,
    hour integer NOT NULL,
    zone text NOT NULL,
    scheduled_at bigint NOT NULL,
    due_at bigint,
    problem text
);
CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat integer NOT NULL,
    user_id text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.servers (
    id text NOT NULL,
    season integer NOT NULL,
    left_at bigint,
    undoing integer DEFAULT 0 NOT NULL,
    had_bot integer DEFAULT 0 NOT NULL,
    used_on integer
);
CREATE TABLE public.shares (
    game_id text NOT NULL,
    server_id text NOT NULL
);
CREATE TABLE public.spent_dailies (
    day integer NOT NULL,
    user_hash text NOT NULL
);
CREATE TABLE public.standings (
    user_id text NOT NULL,
    server_id text NOT NULL,
    season integer NOT NULL,
    board text NOT NULL,
    hidden integer NOT NULL,
    moves integer NOT NULL,
    fewest integer NOT NULL,
    duration_ms bigint NOT NULL,
    finished_at bigint NOT NULL
);
INSERT INTO public.cards VALUES ('race:bBsIGhzbhrOFUNmR', '20310b75-5d3f-4a6c-ac07-09005bba44a3', '@original', 1931170889000, 0, 'qXt9WB1Ozzra27VZnkQMqDbneLM=', 1931170889000, 1931171779000);
INSERT INTO public.daily_entries VALUES ('EOewas83mpysBW75', '100000000000000001', 22351);
INSERT INTO public.daily_entries VALUES ('bj9DVnqQ7pFTumOj', '100000000000000001', 22350);
INSERT INTO public.daily_entries VALUES ('vYpeZG03MCc1nIjd', '100000000000000001', 22350);
INSERT INTO public.daily_entries VALUES ('xWSNkv3WwG5cEUKu', '100000000000000001', 22351);
INSERT INTO public.daily_puzzles VALUES (22350, '0200312');
INSERT INTO public.daily_puzzles VALUES (22351, '3302302');
INSERT INTO public.games VALUES ('-ws4QEvm_vHByQCs', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '200', '2', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169929000, 1931169929000, 1931169929000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('0SUasj8nlFNjHneS', 2, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '100', '1', 'abandoned', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170769000, 1931170769000, 1931170769000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('0dbqMqEWntxsGoi6', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '200', '2', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170589000, 1931170589000, 1931170589000, NULL, 'anyone', '[1]', '{}', 'classic', 'en-US', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('0k9NBEPsO0_IyTT4', 19, '2143343031091200001', 'Player One', NULL, 'daily-practice', 4, '3302302', '3333333', '1cd1c8b32e38b3467b3', 'won', 'one-click', 'picture', 1, 1, NULL, 0, NULL, 1931170589000, 1931170589000, 1931170589000, 22351, 'me', '[]', '{"personalBest":false}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('1kp7vFld9mH80JAt', 1, '2143343031091200009', 'Racer', '100000000000000001', 'race', 4, '1212', '1012', '8', 'playing', 'one-click', 'picture', 1, 0, NULL, 0, NULL, 1931169749000, 1931169749000, 1931169749000, NULL, 'me', '[]', '{}', 'classic', NULL, 1931256088000, 1931169749000, 'bBsIGhzbhrOFUNmR');
INSERT INTO public.games VALUES ('1onZkhLXtubgEhrl', 7, '2143343031091200002', 'Player Two', '100000000000000001', 'tower', 3, '000', '222', '2192462', 'won', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931083200000, 1931083204000, 1931083200000, NULL, 'me', '[]', '{"personalBest":true,"improved":true,"rank":1,"weekRank":1}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('9U0JhbumIYUL80E4', 9, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '222', '142192462', 'won', 'one-click', 'picture', 1, 0, NULL, 0, NULL, 1931170709000, 1931170709000, 1931170709000, NULL, 'me', '[]', '{"personalBest":false,"improved":false,"rank":1,"weekRank":1}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('DXLP0aKSQKA2-rKE', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '200', '2', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169989000, 1931169989000, 1931169989000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('EOewas83mpysBW75', 0, '2143343031091200002', 'Player Two', NULL, 'daily', 4, '3302302', '3302302', '', 'playing', 'one-click', 'picture', 1, 0, NULL, 0, NULL, 1931170589000, 1931170589000, NULL, 22351, 'me', '[]', '{"offersYesterday":true}', 'classic', NULL, 1931299200000, 1931170589000, NULL);
INSERT INTO public.games VALUES ('JCmi4FrkrRaApIA9', 9, '2143343031091200002', 'Player Two', '100000000000000001', 'tower', 3, '000', '222', '142192462', 'won', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169630000, 1931169639000, 1931169630000, NULL, 'me', '[]', '{"personalBest":false,"improved":true,"rank":2,"weekRank":2}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Mp_c2ffLOUXezOxO', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '200', '2', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170109000, 1931170109000, 1931170109000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('NxpWGrzFARUYBShl', 7, '2143343031091200001', 'One Elsewhere', '100000000004194305', 'tower', 3, '000', '222', '2192462', 'won', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169660000, 1931169665000, 1931169660000, NULL, 'me', '[]', '{"personalBest":true,"improved":true,"rank":1,"weekRank":1}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('R8v-EUJTqUq1GBrr', 7, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '222', '2192462', 'won', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169614000, 1931169620000, 1931169614000, NULL, 'me', '[]', '{"personalBest":true,"improved":true,"rank":1,"weekRank":1}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Re_Q1Sbu7loYam1L', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '200', '2', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169869000, 1931169869000, 1931169869000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('SwYYBL8SeFf_8M2E', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '200', '2', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170049000, 1931170049000, 1931170049000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Udz9Fc9J6y2llK9f', 7, '2143343031091200001', 'Player One', '100000000000000001', 'race', 3, '100', '222', '6192462', 'won', 'one-click', 'picture', 1, 0, NULL, 0, NULL, 1931169688000, 1931169688000, 1931169688000, NULL, 'me', '[]', '{"personalBest":false}', 'classic', NULL, 1931169748000, 1931169688000, 'DNiP5csE7yxHXkAR');
INSERT INTO public.games VALUES ('VerHShXnFNR5fscZ', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '100', '1', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170409000, 1931170409000, 1931170409000, NULL, 'me', '[]', '{}', 'adjacent', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('Y2kohlco-JT7trCh', 2, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '210', '21', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170529000, 1931170529000, 1931170529000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ZuJLKfeQx0BkMLcm', 7, '2143343031091200002', 'Player Two', '100000000000000001', 'race', 3, '100', '222', '6192462', 'won', 'one-click', 'picture', 1, 0, NULL, 0, NULL, 1931169689000, 1931169689000, 1931169689000, NULL, 'me', '[]', '{"personalBest":false}', 'classic', NULL, 1931169748000, 1931169689000, 'DNiP5csE7yxHXkAR');
INSERT INTO public.games VALUES ('bj9DVnqQ7pFTumOj', 16, '2143343031091200001', 'Player One', NULL, 'daily', 4, '0200312', '3333333', 'd9b76e791b234b73', 'won', 'one-click', 'picture', 1, 0, NULL, 0, NULL, 1931083214000, 1931083214000, 1931083214000, 22350, 'me', '[]', '{"rank":1,"points":10,"streak":1}', 'classic', NULL, 1931212800000, 1931083214000, NULL);
INSERT INTO public.games VALUES ('cLxTQ0SEgXzku2hG', 7, '2143343031091200001', 'Player One', '100000000000000001', 'scramble', 3, '021', '222', '1846126', 'won', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170649000, 1931170649000, 1931170649000, NULL, 'me', '[]', '{"personalBest":false}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('hK4ZCsqvNDeqpdVJ', 6, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '022', '219246', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170229000, 1931170229000, 1931170229000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('hXnAAiyduxuLu45P', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '100', '1', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170349000, 1931170349000, 1931170349000, NULL, 'me', '[]', '{}', 'cyclic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('i2PQWj98NU8TdWSS', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '200', '2', 'playing', 'one-click', 'words', 0, 0, NULL, 0, NULL, 1931170469000, 1931170469000, 1931170469000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('jO9m4kFlkWjW6d3X', 7, '2143343031091200001', 'Player One', NULL, 'tower', 3, '000', '222', '2192462', 'won', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169675000, 1931169678000, 1931169675000, NULL, 'me', '[]', '{"personalBest":true}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('kkgNTvWPuK5vAjw4', 26, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '222', '16194616194916494616194616', 'won', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170889000, 1931170889000, 1931170889000, NULL, 'me', '[]', '{"personalBest":true,"improved":true,"rank":1,"weekRank":1}', 'adjacent', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('qaNfE9QMFG0Qbas1', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '200', '2', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169809000, 1931169809000, 1931169809000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('rxFhmm6ZzZtsHHTT', 4, NULL, NULL, '100000000000000001', 'tower', 3, '000', '210', '21', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169688000, 1931169688000, 1931169688000, NULL, 'anyone', '[1,2]', '{}', 'classic', 'en-US', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('sLw92gqublhoNx-m', 1, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 4, '000', '000', '', 'playing', 'pick-and-place', 'text', 0, 0, 0, 0, NULL, 1931170169000, 1931170169000, NULL, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('tDDx0BavULF4zgrI', 7, '2143343031091200010', 'Removed', '100000000000000001', 'tower', 3, '000', '222', '2192462', 'won', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931169649000, 1931169650000, 1931169649000, NULL, 'me', '[]', '{"personalBest":true,"improved":true,"rank":1,"weekRank":1}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('vYpeZG03MCc1nIjd', 0, '2143343031091200002', 'Player Two', NULL, 'daily', 4, '0200312', '0200312', '', 'playing', 'one-click', 'picture', 1, 0, NULL, 0, NULL, 1931083214000, 1931083214000, NULL, 22350, 'me', '[]', '{}', 'classic', NULL, 1931212800000, 1931083214000, NULL);
INSERT INTO public.games VALUES ('xWSNkv3WwG5cEUKu', 19, '2143343031091200001', 'Player One', NULL, 'daily', 4, '3302302', '3333333', '1cd1c8b32e38b3467b3', 'won', 'one-click', 'picture', 1, 0, NULL, 0, NULL, 1931170589000, 1931170589000, 1931170589000, 22351, 'me', '[]', '{"rank":1,"points":10,"streak":2}', 'classic', NULL, 1931299200000, 1931170589000, NULL);
INSERT INTO public.games VALUES ('yDN5k9sji53bpgh7', 11, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '0000', '0000', '1414141414', 'playing', 'one-click', 'picture', 0, 0, NULL, 0, 'restart', 1931170289000, 1931170289000, 1931170289000, NULL, 'me', '[]', '{}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('ye1dcYkgpAvzVfAr', 6, '2143343031091200001', 'Player One', '100000000000000001', 'custom', 3, '200', '222', '192462', 'won', 'one-click', 'picture', 0, 1, NULL, 0, NULL, 1931170889000, 1931170889000, 1931170889000, NULL, 'me', '[]', '{"personalBest":false}', 'classic', NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('z2xBhBaz0tDXQYj6', 7, '2143343031091200001', 'Player One', '100000000000000001', 'tower', 3, '000', '222', '2192462', 'won', 'one-click', 'picture', 0, 0, NULL, 0, NULL, 1931170829000, 1931170829000, 1931170829000, NULL, 'anyone', '[1,1,1,1,1,1,1]', '{}', 'classic', 'en-US', NULL, NULL, NULL);
INSERT INTO public.games VALUES ('zdbz3nGPmrFdPpIo', 6, '2143343031091200001', 'Player One', '100000000000000001', 'race', 4, '1212', '3333', '8b673b', 'won', 'one-click', 'picture', 1, 0, NULL, 0, NULL, 1931169749000, 1931169749000, 1931169749000, NULL, 'me', '[]', '{"personalBest":false}', 'classic', NULL, 1931256088000, 1931169749000, 'bBsIGhzbhrOFUNmR');
INSERT INTO public.kysely_migration VALUES ('001-games', '2026-12-29T12:07:01.684Z');
INSERT INTO public.kysely_migration VALUES ('002-community', '2026-12-29T12:07:01.704Z');
INSERT INTO public.kysely_migration VALUES ('003-attempts', '2026-12-29T12:07:01.711Z');
INSERT INTO public.kysely_migration VALUES ('004-rankings', '2026-12-29T12:07:01.714Z');
INSERT INTO public.kysely_migration VALUES ('005-races', '2026-12-29T12:07:01.728Z');
INSERT INTO public.kysely_migration VALUES ('006-daily-post', '2026-12-29T12:07:01.732Z');
INSERT INTO public.names VALUES ('2143343031091200001', '100000000000000001', 'Player One');
INSERT INTO public.names VALUES ('2143343031091200001', '100000000004194305', 'One Elsewhere');
INSERT INTO public.names VALUES ('2143343031091200002', '100000000000000001', 'Player Two');
INSERT INTO public.names VALUES ('2143343031091200009', '100000000000000001', 'Racer');
INSERT INTO public.names VALUES ('2143343031091200010', '100000000000000001', 'Removed');
INSERT INTO public.posts VALUES ('100000000000000001', 1931083214000, '100000000002097153', NULL, 'en-US', '2143343089811456071', 1);
INSERT INTO public.posts VALUES ('100000000000000001', 1931169614000, '100000000002097153', NULL, 'en-US', '2143705477677056073', 1);
INSERT INTO public.preferences VALUES ('2143343031091200001', 'one-click', 'picture');
INSERT INTO public.racers VALUES ('DNiP5csE7yxHXkAR', '27ddc57e390c65972a545f391a1d95b03c5db80dcb3941268c384a72bdd43a09', '2143343031091200002', 'Player Two', 'ZuJLKfeQx0BkMLcm', 7, 0, 1931169689000, 1931169689000);
INSERT INTO public.racers VALUES ('DNiP5csE7yxHXkAR', 'c048a8e1e61dc666143e3a4b37be3597c4aacd17726faf596e9b5f8f93c24682', '2143343031091200001', 'Player One', 'Udz9Fc9J6y2llK9f', 7, 0, 1931169688000, 1931169688000);
INSERT INTO public.racers VALUES ('bBsIGhzbhrOFUNmR', '4b749fe285b16b1ff1589c66f0f97f205ddbe7388672eda1438dd74e43b23055', NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.racers VALUES ('bBsIGhzbhrOFUNmR', 'c048a8e1e61dc666143e3a4b37be3597c4aacd17726faf596e9b5f8f93c24682', '2143343031091200001', 'Player One', 'zdbz3nGPmrFdPpIo', 6, 0, 1931169749000, 1931169749000);
INSERT INTO public.racers VALUES ('bBsIGhzbhrOFUNmR', 'fbaf8eab8e4c87bce49c9393c7c62448c9dd615df5ba9ea6fd57025b8829c7f5', '2143343031091200009', 'Racer', '1kp7vFld9mH80JAt', NULL, NULL, 1931169749000, NULL);
INSERT INTO public.races VALUES ('DNiP5csE7yxHXkAR', '100000000000000001', '2143343031091200001', 'en-US', 3, 'classic', '100', 2, NULL, 1931169688000, 1931169748000);
INSERT INTO public.races VALUES ('amR6f7NFSQ3OdNY8', '100000000000000001', '2143343031091200003', 'en-US', 3, 'cyclic', '010', 0, NULL, 1931169688000, 1931169748000);
INSERT INTO public.races VALUES ('bBsIGhzbhrOFUNmR', '100000000000000001', '2143343031091200002', 'en-US', 4, 'classic', '1212', 3, NULL, 1931169688000, 1931256088000);
INSERT INTO public.removals VALUES ('100000000000000001', '6a58b25ee912ace45a53b70ad9c1767384be07aea844b09080b091da365f967f');
INSERT INTO public.results VALUES ('0k9NBEPsO0_IyTT4', NULL, '2143343031091200001', 'daily-practice', 22351, 7, 4, 0, 19, 19, 0, 1931170589000, 'classic');
INSERT INTO public.results VALUES ('1onZkhLXtubgEhrl', '100000000000000001', '2143343031091200002', 'tower', NULL, 3, 3, 1, 7, 7, 4000, 1931083204000, 'classic');
INSERT INTO public.results VALUES ('9U0JhbumIYUL80E4', '100000000000000001', '2143343031091200001', 'tower', NULL, 3, 3, 1, 9, 7, 0, 1931170709000, 'classic');
INSERT INTO public.results VALUES ('JCmi4FrkrRaApIA9', '100000000000000001', '2143343031091200002', 'tower', NULL, 3, 3, 1, 9, 7, 9000, 1931169639000, 'classic');
INSERT INTO public.results VALUES ('NxpWGrzFARUYBShl', '100000000004194305', '2143343031091200001', 'tower', NULL, 3, 3, 1, 7, 7, 5000, 1931169665000, 'classic');
INSERT INTO public.results VALUES ('R8v-EUJTqUq1GBrr', '100000000000000001', '2143343031091200001', 'tower', NULL, 3, 3, 1, 7, 7, 6000, 1931169620000, 'classic');
INSERT INTO public.results VALUES ('Udz9Fc9J6y2llK9f', '100000000000000001', '2143343031091200001', 'race', NULL, 3, 3, 1, 7, 7, 0, 1931169688000, 'classic');
INSERT INTO public.results VALUES ('ZuJLKfeQx0BkMLcm', '100000000000000001', '2143343031091200002', 'race', NULL, 3, 3, 1, 7, 7, 0, 1931169689000, 'classic');
INSERT INTO public.results VALUES ('bj9DVnqQ7pFTumOj:100000000000000001', '100000000000000001', '2143343031091200001', 'daily', 22350, 7, 4, 1, 16, 16, 0, 1931083214000, 'classic');
INSERT INTO public.results VALUES ('cLxTQ0SEgXzku2hG', '100000000000000001', '2143343031091200001', 'scramble', NULL, 3, 3, 0, 7, 7, 0, 1931170649000, 'classic');
INSERT INTO public.results VALUES ('jO9m4kFlkWjW6d3X', NULL, '2143343031091200001', 'tower', NULL, 3, 3, 1, 7, 7, 3000, 1931169678000, 'classic');
INSERT INTO public.results VALUES ('kkgNTvWPuK5vAjw4', '100000000000000001', '2143343031091200001', 'tower', NULL, 3, 3, 1, 26, 26, 0, 1931170889000, 'adjacent');
INSERT INTO public.results VALUES ('tDDx0BavULF4zgrI', '100000000000000001', '2143343031091200010', 'tower', NULL, 3, 3, 1, 7, 7, 1000, 1931169650000, 'classic');
INSERT INTO public.results VALUES ('xWSNkv3WwG5cEUKu:100000000000000001', '100000000000000001', '2143343031091200001', 'daily', 22351, 7, 4, 1, 19, 19, 0, 1931170589000, 'classic');
INSERT INTO public.results VALUES ('ye1dcYkgpAvzVfAr', '100000000000000001', '2143343031091200001', 'custom', NULL, 3, 3, 0, 6, 6, 0, 1931170889000, 'classic');
INSERT INTO public.results VALUES ('zdbz3nGPmrFdPpIo', '100000000000000001', '2143343031091200001', 'race', NULL, 4, 4, 1, 6, 6, 0, 1931169749000, 'classic');
INSERT INTO public.schedules VALUES ('100000000000000001', '100000000002097153', NULL, 'en-US', 9, 'Europe/Berlin', 1931083214000, 1931241600000, NULL);
INSERT INTO public.seats VALUES ('0dbqMqEWntxsGoi6', 1, '2143343031091200001', 'Player One');
INSERT INTO public.seats VALUES ('rxFhmm6ZzZtsHHTT', 2, '2143343031091200002', 'Player Two');
INSERT INTO public.seats VALUES ('z2xBhBaz0tDXQYj6', 1, '2143343031091200001', 'Player One');
INSERT INTO public.servers VALUES ('100000000000000001', 1, NULL, 0, 1, 22351);
INSERT INTO public.servers VALUES ('100000000004194305', 0, NULL, 0, 1, 22351);
INSERT INTO public.shares VALUES ('9U0JhbumIYUL80E4', '100000000000000001');
INSERT INTO public.spent_dailies VALUES (22351, '392388a0cedff2d0784d5bfa3a9e363e12842bed3adea122ec79ea26b3acf4eb');
INSERT INTO public.standings VALUES ('2143343031091200001', '100000000000000001', 1, '3x3', 0, 7, 7, 6000, 1931169620000);
INSERT INTO public.standings VALUES ('2143343031091200001', '100000000000000001', 1, '3x3 adjacent', 0, 26, 26, 0, 1931170889000);
INSERT INTO public.standings VALUES ('2143343031091200001', '100000000000000001', 1, '3x3 adjacent week 22348', 0, 26, 26, 0, 1931170889000);
INSERT INTO public.standings VALUES ('2143343031091200001', '100000000000000001', 1, '3x3 week 22348', 0, 7, 7, 6000, 1931169620000);
INSERT INTO public.standings VALUES ('2143343031091200001', '100000000000000001', 1, 'daily 22350', 0, 16, 16, 0, 1931083214000);
INSERT INTO public.standings VALUES ('2143343031091200001', '100000000000000001', 1, 'daily 22351', 0, 19, 19, 0, 1931170589000);
INSERT INTO public.standings VALUES ('2143343031091200001', '100000000004194305', 0, '3x3', 0, 7, 7, 5000, 1931169665000);
INSERT INTO public.standings VALUES ('2143343031091200001', '100000000004194305', 0, '3x3 week 22348', 0, 7, 7, 5000, 1931169665000);
INSERT INTO public.standings VALUES ('2143343031091200002', '100000000000000001', 0, '3x3', 0, 7, 7, 4000, 1931083204000);
INSERT INTO public.standings VALUES ('2143343031091200002', '100000000000000001', 0, '3x3 week 22348', 0, 7, 7, 4000, 1931083204000);
INSERT INTO public.standings VALUES ('2143343031091200002', '100000000000000001', 1, '3x3', 0, 9, 7, 9000, 1931169639000);
INSERT INTO public.standings VALUES ('2143343031091200002', '100000000000000001', 1, '3x3 week 22348', 0, 9, 7, 9000, 1931169639000);
INSERT INTO public.standings VALUES ('2143343031091200010', '100000000000000001', 1, '3x3', 1, 7, 7, 1000, 1931169650000);
INSERT INTO public.standings VALUES ('2143343031091200010', '100000000000000001', 1, '3x3 week 22348', 1, 7, 7, 1000, 1931169650000);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.daily_entries
    ADD CONSTRAINT daily_entries_pkey PRIMARY KEY (game_id, server_id);
ALTER TABLE ONLY public.daily_puzzles
    ADD CONSTRAINT daily_puzzles_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.health
    ADD CONSTRAINT health_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.names
    ADD CONSTRAINT names_pkey PRIMARY KEY (user_id, server_id);
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (server_id, made_at);
ALTER TABLE ONLY public.preferences
    ADD CONSTRAINT preferences_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.racers
    ADD CONSTRAINT racers_pkey PRIMARY KEY (race_id, user_hash);
ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (server_id, user_hash);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (server_id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_pkey PRIMARY KEY (game_id, server_id);
ALTER TABLE ONLY public.spent_dailies
    ADD CONSTRAINT spent_dailies_pkey PRIMARY KEY (day, user_hash);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (user_id, server_id, season, board);
CREATE INDEX cards_by_due ON public.cards USING btree (due_at);
CREATE INDEX counted_attempts ON public.games USING btree (owner_id, counts_until) WHERE (counts_until IS NOT NULL);
CREATE INDEX daily_entries_by_server ON public.daily_entries USING btree (server_id, day);
CREATE INDEX games_by_owner ON public.games USING btree (owner_id, created_at);
CREATE INDEX games_by_server ON public.games USING btree (server_id, owner_id);
CREATE INDEX games_without_moves ON public.games USING btree (created_at) WHERE (first_move_at IS NULL);
CREATE INDEX names_by_server ON public.names USING btree (server_id);
CREATE UNIQUE INDEX one_daily_attempt ON public.games USING btree (owner_id, day) WHERE (kind = 'daily'::text);
CREATE INDEX posts_by_time ON public.posts USING btree (made_at);
CREATE INDEX racers_by_user ON public.racers USING btree (user_id, race_id);
CREATE INDEX races_by_owner ON public.races USING btree (owner_id, closes_at);
CREATE INDEX races_by_rematch ON public.races USING btree (rematch_of);
CREATE INDEX races_by_server ON public.races USING btree (server_id, closes_at);
CREATE INDEX results_by_server ON public.results USING btree (server_id, finished_at, id);
CREATE INDEX results_by_user ON public.results USING btree (user_id, disks, pegs);
CREATE INDEX schedules_by_due ON public.schedules USING btree (due_at);
CREATE INDEX seats_by_user ON public.seats USING btree (user_id);
CREATE INDEX shares_by_server ON public.shares USING btree (server_id);
CREATE INDEX standings_in_order ON public.standings USING btree (server_id, season, board, hidden, moves, duration_ms, finished_at, user_id, fewest);
ALTER TABLE ONLY public.daily_entries
    ADD CONSTRAINT daily_entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.racers
    ADD CONSTRAINT racers_race_id_fkey FOREIGN KEY (race_id) REFERENCES public.races(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
