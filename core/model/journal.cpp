#include "core/model/journal.h"

#include "core/model/game_model.h"
#include "core/progress/daily_deal.h"
#include "core/storage/diary_format.h"

namespace metro {

Journal::Journal(GameModel &model, const QString &dataFolder, QObject *parent)
    : QObject(parent)
    , m_model(model)
    , m_file(dataFolder + QStringLiteral("/diaries.json"), diaryFormat::diaries())
    , m_writer([this] {
        writeEdits(briefly);
        if (m_edits.isEmpty())
            emit changed();
    })
    , m_dateWatch(this)
{
    connect(&model, &GameModel::loaded, this, &Journal::noteLoad);
    connect(&model, &GameModel::movePlayed, this, &Journal::noteMove);
    // A timer set for midnight would miss a change of the clock or the zone, and a sleep.
    m_dateWatch.start(std::chrono::seconds(20));
    connect(&m_dateWatch, &QTimer::timeout, this, [this] {
        if (const QDate date = today(); std::exchange(m_lastDate, date) != date)
            emit changed();
    });
}

Journal::~Journal()
{
    blockSignals(true);
    if (!m_edits.isEmpty())
        writeEdits(atLength);
}

Report Journal::reporter()
{
    return [this](const QString &text) { emit reported(text); };
}

void Journal::reload()
{
    m_diaries = m_file.readOrReport(reporter()).value_or(m_diaries);
    for (const Edit &edit : std::as_const(m_edits))
        edit(m_diaries);
    keepGoals();
    emit changed();
}

void Journal::apply(const Edit &edit)
{
    edit(m_diaries);
    m_edits << edit;
    writeEdits(briefly);
    emit changed();
}

void Journal::writeEdits(Patience patience)
{
    m_writer.attempt([&] {
        m_file.change(
            [this](Diaries &stored) {
                for (const Edit &edit : std::as_const(m_edits))
                    edit(stored);
                m_diaries = stored;
            },
            reporter(), patience);
        m_edits.clear();
    });
}

std::optional<MedalGoals> Journal::goalsOn(QDate date) const
{
    for (const auto *known : {&m_diaries.goals, &m_workedOut}) {
        if (known->contains(date))
            return known->at(date);
    }
    return std::nullopt;
}

void Journal::workOutGoals(QDate date)
{
    if (goalsOn(date) || (m_working.isRunning() && m_dateAtWork == date))
        return;
    m_dateAtWork = date;
    m_working.start(
        [date](const Effort &effort, auto &) { return DailyDeal::goalsOn(date, effort); },
        [this, date](const MedalGoals &goals) {
            m_workedOut[date] = goals;
            keepGoals();
            emit changed();
        });
}

/// Each day that somebody has played gets its goals into the file.
void Journal::keepGoals()
{
    std::map<QDate, MedalGoals> known;
    for (const auto &[person, diary] : m_diaries.people) {
        for (const auto &[date, attempt] : diary.days) {
            if (m_diaries.goals.contains(date))
                continue;
            if (m_workedOut.contains(date))
                known[date] = m_workedOut[date];
            else if (!m_working.isRunning())
                workOutGoals(date);
        }
    }
    if (!known.empty())
        apply([known](Diaries &all) { all.goals.insert(known.begin(), known.end()); });
}

std::optional<Journal::Sitting> Journal::sitting() const
{
    const SavedGame game = m_model.saved();
    const std::optional<QDate> date = DailyDeal::dateOf(game);
    const QString person = personsOf(game.setup.players)[DailyDeal::seat];
    if (!date || person.isEmpty())
        return std::nullopt;
    const Attempt *first = m_diaries.of(person).attemptOn(*date);
    return Sitting{*date, person, first == nullptr || first->game == game.id};
}

void Journal::noteLoad()
{
    if (const std::optional<Sitting> now = sitting()) {
        workOutGoals(now->date);
        reload();
        // The program may have stopped between the last move and its note.
        noteEnding();
    }
}

void Journal::noteMove()
{
    const std::optional<Sitting> now = sitting();
    if (now && !m_diaries.of(now->person).attemptOn(now->date)) {
        // A day of grace covers midnight and a journey to another time zone.
        const Attempt attempt{m_model.saved().id, now->date.daysTo(today()) > 1};
        apply([now, attempt](Diaries &all) {
            all.people[now->person].days.try_emplace(now->date, attempt);
        });
        keepGoals();
    }
    noteEnding();
}

void Journal::noteEnding()
{
    const std::optional<Sitting> now = m_model.position().isOver() ? sitting() : std::nullopt;
    const Attempt *first = now ? m_diaries.of(now->person).attemptOn(now->date) : nullptr;
    if (!first || first->lead || (first->completed && !now->counts))
        return;
    const SavedGame game = m_model.saved();
    apply([now, begun = *first, id = game.id, lead = DailyDeal::leadIn(m_model.position()),
           helped = !DailyDeal::isUnaided(game, now->date)](Diaries &all) {
        Attempt &attempt = all.people[now->person].days.try_emplace(now->date, begun).first->second;
        attempt.completed = true;
        if (attempt.game == id && !attempt.lead) {
            attempt.lead = lead;
            attempt.helped = helped;
        }
    });
}

void Journal::noteSolved(const QString &person, const QString &puzzle, Solved solved)
{
    apply([person, puzzle, solved](Diaries &all) {
        Solved &best = all.people[person].puzzles.try_emplace(puzzle, solved).first->second;
        best = std::max(best, solved);
    });
}

void Journal::erase(const QString &person)
{
    apply([person](Diaries &all) { all.erase(person); });
}

} // namespace metro
