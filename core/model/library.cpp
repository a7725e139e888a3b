#include "core/model/library.h"

#include "core/storage/library/people.h"

namespace metro {

Library::Library(const StoredPlaces &places, QObject *parent)
    : QObject(parent)
    , m_folder(places.dataFolder)
    , m_store(std::make_unique<Store>(places, [this](int done, int total) {
        m_worker.answer([this, done, total] { emit importProgressed(done, total); });
    }))
{
    connect(&m_ticker, &QTimer::timeout, this, &Library::tick);
    m_ticker.start(std::chrono::seconds(1));
}

Library::~Library()
{
    m_worker.run([this] {
        m_store->catchUp();
        m_store->keepCopies(Store::Occasion::Routine);
        m_store.reset();
    });
}

/// Tries again what is owed, and notices what other windows have done.
void Library::tick()
{
    if (std::exchange(m_isTicking, true))
        return;
    // The day's copy is brought up to date once a minute, and so never holds up the start.
    const bool isCopyDue = ++m_ticks % 60 == 0;
    m_worker.run([this, isCopyDue] {
        publish();
        if (isCopyDue)
            m_store->keepCopies(Store::Occasion::Routine);
        m_worker.answer([this] { m_isTicking = false; });
    });
}

/// Adds people again who vanished without being erased or merged. That happens when an older copy
/// replaces a damaged library.
bool Library::bringBackLostPeople(const Household &now)
{
    std::vector<Person> lost;
    for (const Member &member : m_published.members) {
        if (now.find(member.person.id) == nullptr && !now.formerIds.contains(member.person.id))
            lost.push_back(member.person);
    }
    if (lost.empty())
        return false;
    m_store->write(
        [lost](Database &db) {
            for (const Person &person : lost)
                library::addPerson(db, person);
        },
        Worth::Minor);
    m_store->catchUp();
    return true;
}

void Library::publish()
{
    m_isUnpublished = m_store->catchUp() || m_isUnpublished;
    const auto tell = [this](auto news) { m_worker.answer(std::move(news)); };
    try {
        if (m_isUnpublished) {
            Household household = resultOf(library::readHousehold);
            if (bringBackLostPeople(household))
                household = resultOf(library::readHousehold);
            if (household != m_published) {
                m_published = household;
                tell([this, household = std::move(household)]() mutable {
                    m_household = std::move(household);
                    emit householdChanged();
                });
            }
            tell([this] { emit changed(); });
            m_isUnpublished = false;
            m_store->keepCopies(Store::Occasion::AfterChange);
        }
    } catch (const Failure &) {
        // The window goes on with what it has, and the next tick tries again.
    }
    tell([this, trouble = m_store->trouble()] {
        if (std::exchange(m_trouble, trouble) != trouble)
            emit troubleChanged();
    });
    if (!m_reports)
        return;
    for (const LibraryFile::Notice &notice : m_store->file().takeNotices())
        tell([this, text = notice()] { emit reported(text); });
    for (const QString &cause : m_store->takeRefusals())
        tell([this, text = tr("The library could not take a change. %1").arg(cause)] {
            emit reported(text);
        });
}

bool Library::catchUp()
{
    bool isSafe = false;
    m_worker.runAndWait([&] {
        publish();
        isSafe = m_store->isSafe();
    });
    return isSafe;
}

void Library::startReporting()
{
    m_worker.run([this] {
        m_reports = true;
        publish();
    });
}

void Library::write(Store::Work change, Worth worth)
{
    m_worker.run([this, change = std::move(change), worth] {
        m_store->write(change, worth);
        publish();
    });
}

void Library::backUp(const QString &path)
{
    m_worker.runAndWait([&] { m_store->use([&](Database &db) { Backup::write(db, path); }); });
}

Restored Library::restore(const QString &path)
{
    Restored restored;
    m_worker.runAndWait([&] {
        m_store->useWhole([&](Database &db) { restored = Backup::restore(db, path); });
        publish();
    });
    return restored;
}

} // namespace metro

#include "moc_library.cpp"
