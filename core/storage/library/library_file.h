#pragma once

#include "core/storage/earlier/import.h"
#include "core/storage/library/daily_copies.h"

#include <memory>

namespace metro {

/// The library on the disk, for one thread. It makes the file, takes in what earlier releases left,
/// writes a deleted file again, and puts a daily copy in the place of a damaged one.
class LibraryFile
{
    Q_DECLARE_TR_FUNCTIONS(LibraryFile)

public:
    using Work = std::function<void(Database &)>;
    /// Something that the person should be told once. It is put into words when it is shown, since
    /// the language is among the things that the library holds.
    using Notice = std::function<QString()>;

    explicit LibraryFile(StoredPlaces places, ImportProgress progress = {});

    const QString &folder() const { return m_places.dataFolder; }
    QString path() const;

    /// Runs @p work on a sound library. Throws Failure.
    void use(const Work &work);
    /// The library as it was last opened, even if it has since been deleted. It may be null.
    Database *lastOpened() { return m_db.get(); }
    /// Whether it was deleted, and could not be written again yet.
    bool isLost() const { return m_db && identityOfFile() != m_identity; }
    /// Changes whenever another window or another file may have brought something new.
    std::pair<int, qint64> edition();

    /// How long to wait while another window writes.
    void setWait(std::chrono::milliseconds wait) { m_wait = wait; }
    const DailyCopies &copies() const { return m_copies; }
    std::vector<Notice> takeNotices() { return std::exchange(m_notices, {}); }

private:
    /// Tells a file from one that has taken its place. Nothing if there is none.
    std::optional<quint64> identityOfFile() const;
    Database &opened();
    void open();
    /// Lets @p fill write a file, which becomes the library unless another window was quicker.
    void createWith(const std::function<void(const QString &)> &fill) const;
    void setAside();
    void moveToDamaged();

    StoredPlaces m_places;
    ImportProgress m_progress;
    DailyCopies m_copies;
    std::chrono::milliseconds m_wait = std::chrono::seconds(30);
    std::unique_ptr<Database> m_db;
    std::optional<quint64> m_identity;
    int m_timesOpened = 0;
    bool m_wasReadOnly = false;
    bool m_hasImported = false;
    std::vector<Notice> m_notices;
};

} // namespace metro
