#include "core/storage/library/rewards.h"

#include "core/progress/daily_deal.h"
#include "core/storage/library/columns.h"
#include "core/storage/library/people.h"

namespace metro::library {

namespace {

const QByteArray rewardRows =
    "SELECT duels.game, person, duels.opponent, duels.lead, luck, rated, variants, "
    "before_help.lead, tiles_left, counted, rating, stars, rating_before "
    "FROM duels LEFT JOIN before_help USING (game) ";

const QByteArray seatOfAttempt =
    "LEFT JOIN seats ON seats.game = attempts.game AND seat = 0 AND lead IS NOT NULL "
    "AND (SELECT finished FROM games WHERE id = seats.game) ";

Game::Reward rewardIn(const SqlRows &row)
{
    RatedGame duel{levelFrom(row.text(2)),
                   {row.value(3).toDouble(), row.maybe<double>(4)},
                   static_cast<Rated>(row.number(5)),
                   row.flag(6)};
    if (row.has(7))
        duel.beforeHelp = Standing{row.number(7) / 100.0, {}, row.number(8)};
    return {row.text(1), duel, {row.flag(9), row.number(10), row.number(11)}, row.maybe<int>(12)};
}

using RewardsByGame = std::vector<std::pair<QString, Game::Reward>>;

/// In the games' order.
RewardsByGame rewardsOf(Database &db, const QString &person)
{
    RewardsByGame rewards;
    SqlRows row = db.run(
        rewardRows + "JOIN games ON id = duels.game WHERE person = ? ORDER BY place, id", {person});
    while (row.next())
        rewards.emplace_back(row.text(0), rewardIn(row));
    return rewards;
}

Rating ratingFrom(const RewardsByGame &rewards)
{
    std::vector<RatedGame> duels;
    for (const auto &[game, reward] : rewards)
        duels.push_back(reward.duel);
    return ratingOf(duels);
}

void keepBest(Database &db, const QString &person, std::string_view kind, const QString &item,
              int value)
{
    db.run("INSERT INTO progress SELECT id, ?, ?, ? FROM people WHERE id = ? "
           "ON CONFLICT DO UPDATE SET value = max(value, excluded.value)",
           {kind, item, value, person});
}

void awardMedals(Database &db, QDate day)
{
    SqlRows row =
        db.run("SELECT attempts.person, score, bronze, silver, gold FROM people "
               "CROSS JOIN attempts ON attempts.person = people.id JOIN goals USING (day) "
                   + seatOfAttempt
                   + "WHERE day = ? AND score IS NOT NULL AND NOT helped AND medal IS NULL",
               {day});
    std::map<QString, Medal> won;
    while (row.next()) {
        if (const auto medal =
                medalFor(row.number(1), {row.number(2), row.number(3), row.number(4)}))
            won[row.text(0)] = *medal;
    }
    for (const auto &[person, medal] : won) {
        db.run("UPDATE attempts SET medal = ? WHERE person = ? AND day = ?",
               {static_cast<int>(medal), person, day});
    }
}

} // namespace

std::optional<Game::Reward> findReward(Database &db, const QString &game)
{
    SqlRows row = db.run(rewardRows + "WHERE duels.game = ?", {game});
    return row.next() ? std::optional(rewardIn(row)) : std::nullopt;
}

void storeReward(Database &db, const QString &game, const Game::Reward &reward)
{
    const RatedGame &duel = reward.duel;
    db.run("INSERT INTO duels (game, person, opponent, lead, luck, rated, variants) "
           "SELECT ?, id, ?, ?, ?, ?, ? FROM people WHERE id = ? ON CONFLICT DO NOTHING",
           {game, keyOf(duel.opponent), duel.standing.lead, duel.standing.luck,
            static_cast<int>(duel.rated), duel.hasVariants, presentId(db, reward.person)});
}

void rateAgain(Database &db, const QString &person)
{
    const RewardsByGame rewards = rewardsOf(db, person);
    const Rating rating = ratingFrom(rewards);
    std::optional<int> before;
    for (auto step = rating.history.begin(); const auto &[game, reward] : rewards) {
        if (reward.step != *step || reward.eloBefore != before) {
            db.run("UPDATE duels SET counted = ?, rating_before = ?, rating = ?, stars = ? "
                   "WHERE game = ?",
                   {step->counted, before, step->elo, step->stars, game});
        }
        if (step->counted)
            before = step->elo;
        ++step;
    }
    QByteArray stars;
    for (const int count : rating.stars)
        stars += static_cast<char>(count);
    db.run("REPLACE INTO ratings SELECT id, ?, ?, ?, ?, ? FROM people WHERE id = ?",
           {rating.games, rating.elo, rating.margin, keyOf(rating.opponent), stars, person});
}

Game::Reward previewOf(Database &db, Game::Reward reward)
{
    RewardsByGame rewards = rewardsOf(db, reward.person);
    if (const Rating before = ratingFrom(rewards); before.games > 0)
        reward.eloBefore = before.elo;
    rewards.emplace_back(QString(), reward);
    reward.step = ratingFrom(rewards).history.back();
    return reward;
}

std::vector<int> ratingsOverTime(Database &db, const QString &person)
{
    std::vector<int> ratings;
    SqlRows row = db.run("SELECT rating FROM duels JOIN games ON id = game "
                         "WHERE person = ? AND counted ORDER BY place, id",
                         {person});
    while (row.next())
        ratings.push_back(row.number(0));
    return ratings;
}

void noteAttempt(Database &db, const Game &game)
{
    const QString &person = game.save.setup.players[DailyDeal::seat].person;
    const QDate day = game.origin.day();
    // A day of grace covers midnight and a journey to another time zone.
    Attempt attempt{.game = game.save.id, .late = day.daysTo(game.date) > 1};
    if (game.isFinished()) {
        attempt.lead = DailyDeal::leadIn(game.results);
        attempt.helped = !game.counts().medal;
        attempt.completed = true;
    }
    storeAttempt(db, person, day, attempt);
    // Two windows may each have begun what they took for the first attempt.
    db.run("UPDATE games SET origin_number = 1 WHERE id = ? AND origin_number = 0 "
           "AND id <> (SELECT game FROM attempts WHERE person = ? AND day = ?)",
           {game.save.id, person, day});
}

void storeAttempt(Database &db, const QString &person, QDate day, const Attempt &attempt)
{
    std::optional<int> medal;
    if (attempt.medal)
        medal = static_cast<int>(*attempt.medal);
    db.run("INSERT INTO attempts SELECT id, ?, ?, ?, ?, ?, ?, ? FROM people WHERE id = ? "
           "ON CONFLICT DO UPDATE SET lead = excluded.lead, helped = excluded.helped, "
           "medal = excluded.medal WHERE game = excluded.game AND lead IS NULL",
           {day, attempt.game, attempt.late, attempt.lead, attempt.helped, attempt.completed, medal,
            person});
    if (attempt.completed) {
        db.run("UPDATE attempts SET completed = 1 WHERE person = ? AND day = ?", {person, day});
        awardMedals(db, day);
    }
}

void storeGoals(Database &db, QDate day, const MedalGoals &goals)
{
    db.run("INSERT INTO goals VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
           {day, goals[0], goals[1], goals[2]});
    awardMedals(db, day);
}

void notePuzzle(Database &db, const QString &person, const QString &puzzle, Solved solved)
{
    const QString id = presentId(db, person);
    const QVariant before =
        db.value("SELECT value FROM progress WHERE person = ? AND kind = 'puzzle' AND item = ?",
                 {id, puzzle});
    const bool knowsHints = before == static_cast<int>(Solved::NotYet);
    storePuzzle(db, id, puzzle, knowsHints ? std::min(solved, Solved::WithHints) : solved);
}

void storePuzzle(Database &db, const QString &person, const QString &puzzle, Solved solved)
{
    keepBest(db, person, "puzzle", puzzle, static_cast<int>(solved));
}

void storeJobStars(Database &db, const QString &person, const QString &job, int stars)
{
    keepBest(db, person, "job", job, stars);
}

void storeExercise(Database &db, const QString &person, const QString &exercise)
{
    db.run("INSERT OR IGNORE INTO progress SELECT id, 'exercise', ?, 1 FROM people WHERE id = ?",
           {exercise, presentId(db, person)});
}

void storeBookmark(Database &db, const QString &person, const Bookmark &bookmark)
{
    const QString id = presentId(db, person);
    db.run("DELETE FROM progress WHERE person = ? AND kind = 'bookmark'", {id});
    db.run("INSERT INTO progress SELECT id, 'bookmark', ?, 1 FROM people WHERE id = ?",
           {bookmark.toText(), id});
}

void storeFirstNote(Database &db, const QString &person, FirstNote note)
{
    db.run("INSERT OR IGNORE INTO progress SELECT id, 'note', ?, 1 FROM people WHERE id = ?",
           {keyOf(note), presentId(db, person)});
}

void readRewards(Database &db, Household &household)
{
    QHash<QString, Member *> members;
    for (Member &member : household.members)
        members.insert(member.person.id, &member);
    const auto memberIn = [&members](const SqlRows &row) -> Member & {
        Member *member = members.value(row.text(0));
        if (!member)
            throw Failure(Database::damagedText(), Failure::Kind::Corrupt);
        return *member;
    };

    for (SqlRows row = db.run("SELECT * FROM ratings"); row.next();) {
        Rating &rating = memberIn(row).rating;
        rating = {row.number(1), row.number(2), row.number(3), levelFrom(row.text(4))};
        std::ranges::copy(row.bytes(5).left(stopCount), rating.stars.begin());
    }
    for (SqlRows row = db.run("SELECT attempts.*, score FROM attempts " + seatOfAttempt);
         row.next();) {
        Attempt &attempt = memberIn(row).achievements.days[row.date(1)];
        attempt = {row.text(2), row.flag(3), row.maybe<int>(4), row.flag(5), row.flag(6)};
        if (row.has(7))
            attempt.medal = static_cast<Medal>(row.number(7));
        attempt.score = row.maybe<int>(8);
    }
    for (SqlRows row = db.run("SELECT * FROM progress WHERE kind = 'puzzle'"); row.next();)
        memberIn(row).achievements.puzzles[row.text(2)] = static_cast<Solved>(row.number(3));
    for (SqlRows row = db.run("SELECT * FROM progress WHERE kind = 'job'"); row.next();)
        memberIn(row).achievements.jobs[row.text(2)] = std::min(row.number(3), 3);
    for (SqlRows row = db.run("SELECT * FROM progress WHERE kind = 'exercise'"); row.next();)
        memberIn(row).achievements.exercises.insert(row.text(2));
    for (SqlRows row = db.run("SELECT * FROM progress WHERE kind = 'bookmark'"); row.next();)
        memberIn(row).achievements.bookmark = Bookmark::fromText(row.text(2));
    for (const FirstNote note : allFirstNotes) {
        for (SqlRows row = db.run("SELECT person FROM progress WHERE kind = 'note' AND item = ?",
                                  {keyOf(note)});
             row.next();)
            memberIn(row).achievements.firstNotes.insert(note);
    }
    for (SqlRows row = db.run("SELECT * FROM goals"); row.next();)
        household.goals[row.date(0)] = {row.number(1), row.number(2), row.number(3)};
}

} // namespace metro::library
