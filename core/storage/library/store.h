#pragma once

#include "core/storage/library/library_file.h"

#include <deque>

namespace metro {

/// The library as one window sees it, for one thread. A change that the file cannot take stays
/// owed, and is made meanwhile in a copy in memory, so that the window goes on as if all were well.
class Store
{
public:
    using Work = LibraryFile::Work;

    enum class Worth : std::uint8_t {
        /// Nobody would want to be asked about losing it, as with a window's size.
        Minor,
        Important
    };

    Store(const StoredPlaces &places, const ImportProgress &progress);

    LibraryFile &file() { return m_file; }

    /// @p change runs in one transaction. It may run more than once, on different databases.
    void write(Work change, Worth worth);
    /// Tries again to write what is owed. Returns whether anything may have changed since the last
    /// call, here or in another window.
    bool catchUp();
    /// @p work gets the library with all that is owed. Throws Failure.
    void use(const Work &work);

    /// For what cannot be owed, since it reads or changes the whole file. Throws Failure.
    void useWhole(const Work &work);

    /// Why the file lacks something. Empty while all is well.
    const QString &trouble() const { return m_trouble; }
    /// Whether quitting now would lose nothing that matters.
    bool isSafe() const;
    /// The causes for which changes were dropped, because no library could ever take them.
    QStringList takeRefusals() { return std::exchange(m_refusals, {}); }

    /// Makes a daily copy if one is due. A failure waits for the next time.
    enum class Occasion : std::uint8_t { AfterChange, Routine };
    void keepCopies(Occasion occasion);

private:
    struct Owed {
        Work change;
        Worth worth;
    };

    void writeOwed();
    void updateStandIn(Failure::Kind cause);

    LibraryFile m_file;
    std::deque<Owed> m_owed;
    std::unique_ptr<Database> m_standIn;
    /// How many of the owed changes it has had.
    std::size_t m_owedInStandIn = 0;
    QString m_trouble;
    QStringList m_refusals;
    std::pair<int, qint64> m_edition;
    bool m_hasChanged = false;
    bool m_isCopyBehind = false;
};

} // namespace metro
