#include "core/storage/library/store.h"

#include "core/storage/library/schema.h"

using namespace std::chrono_literals;

namespace metro {

Store::Store(const StoredPlaces &places, const ImportProgress &progress)
    : m_file(places, progress)
{
}

void Store::write(Work change, Worth worth)
{
    m_owed.push_back({std::move(change), worth});
    m_hasChanged = true;
    m_isCopyBehind = m_isCopyBehind || worth == Worth::Important;
}

bool Store::catchUp()
{
    // Once it is known to be in trouble, waiting again would only hold the window up.
    m_file.setWait(m_trouble.isEmpty() ? 2500ms : 50ms);
    try {
        writeOwed();
        const std::pair<int, qint64> edition = m_file.edition();
        m_hasChanged = m_hasChanged || m_standIn || edition != m_edition;
        m_edition = edition;
        m_standIn.reset();
        m_owedInStandIn = 0;
        m_trouble.clear();
    } catch (const Failure &failure) {
        m_trouble = failure.message();
        updateStandIn(failure.kind());
    }
    return std::exchange(m_hasChanged, false);
}

void Store::writeOwed()
{
    while (!m_owed.empty()) {
        try {
            m_file.use([this](Database &db) { db.write([&] { m_owed.front().change(db); }); });
        } catch (const Failure &failure) {
            if (failure.kind() != Failure::Kind::Refused)
                throw;
            m_refusals << failure.message();
        }
        m_owed.pop_front();
        // The file may now hold more than the stand-in, which is therefore made anew.
        m_standIn.reset();
        m_hasChanged = true;
    }
}

void Store::updateStandIn(Failure::Kind cause)
{
    if (!m_standIn) {
        try {
            auto standIn = std::make_unique<Database>(Database::pathInMemory());
            if (m_file.lastOpened() && cause != Failure::Kind::Newer)
                m_file.lastOpened()->copyTo(standIn->path());
            library::completeTables(*standIn);
            m_standIn = std::move(standIn);
            m_owedInStandIn = 0;
            m_hasChanged = true;
        } catch (const Failure &) {
            return; // The file cannot even be read just now, so reading reports that.
        }
    }
    for (; m_owedInStandIn < m_owed.size(); ++m_owedInStandIn) {
        try {
            m_standIn->write([this] { m_owed[m_owedInStandIn].change(*m_standIn); });
        } catch (const Failure &) {
            continue; // It is reported when the file refuses it too.
        }
    }
}

void Store::use(const Work &work)
{
    if (m_standIn)
        work(*m_standIn);
    else if (m_owed.empty())
        m_file.use(work);
    else
        throw Failure(m_trouble);
}

void Store::useWhole(const Work &work)
{
    m_hasChanged = catchUp();
    if (!m_trouble.isEmpty())
        throw Failure(m_trouble);
    m_file.use(work);
    m_hasChanged = m_isCopyBehind = true;
}

bool Store::isSafe() const
{
    return !m_file.isLost() && std::ranges::count(m_owed, Worth::Important, &Owed::worth) == 0;
}

void Store::keepCopies(Occasion occasion)
{
    if (!m_trouble.isEmpty())
        return;
    try {
        m_file.use([&](Database &db) {
            const bool isDue = occasion == Occasion::Routine;
            if (DailyCopies::holdErased(db) || (isDue && m_isCopyBehind)) {
                m_file.copies().make(db);
                m_isCopyBehind = false;
            }
        });
    } catch (const Failure &) {
        return; // The library itself is whole, and a full disk is reported by the next move.
    }
}

} // namespace metro
