#pragma once

#include "core/model/worker.h"
#include "core/progress/household.h"
#include "core/storage/library/store.h"

#include "core/storage/library/backup.h"
#include <QPointer>
#include <QTimer>

namespace metro {

/// One window's door to all that Metro remembers. The disk is touched on a thread of its own, in
/// the order of the calls, so whatever is read has every earlier change in it.
class Library : public QObject
{
    Q_OBJECT

public:
    using Worth = Store::Worth;

    explicit Library(const StoredPlaces &places, QObject *parent = nullptr);
    ~Library() override;
    Q_DISABLE_COPY_MOVE(Library)

    const QString &folder() const { return m_folder; }
    /// Empty until the first catchUp().
    const Household &household() const { return m_household; }
    /// Why the file lacks something. Empty while all is well.
    const QString &trouble() const { return m_trouble; }

    /// Waits until all that can be written is written, and household() is up to date. Returns
    /// whether quitting now would lose nothing that matters.
    bool catchUp();
    /// Notices wait for this, since they need a window and its language.
    void startReporting();

    /// Returns at once. @p change must own all it uses, and runs in one transaction. If the file
    /// cannot take it, it stays owed.
    void write(Store::Work change, Worth worth = Worth::Important);

    /// Returns at once, and calls @p then with what @p query returns. That never happens if
    /// @p receiver has gone, or if the library cannot be read.
    template <typename Query, typename Then>
    void read(const QObject *receiver, Query query, Then then)
    {
        m_worker.run([this, alive = QPointer<const QObject>(receiver), query, then] {
            try {
                m_worker.answer([alive, then, result = resultOf(query)] {
                    if (alive)
                        then(result);
                });
            } catch (const Failure &) {
                return; // The warning gives the cause, and changed() follows once it is over.
            }
        });
    }

    /// Waits for what @p query returns. Throws Failure. See Worker::runAndWait().
    template <typename Query>
    auto ask(const Query &query)
    {
        std::optional<decltype(resultOf(query))> result;
        m_worker.runAndWait([&] { result = resultOf(query); });
        return std::move(*result);
    }
    /// For a query that can do without an answer: a failure gives an empty one.
    template <typename Query>
    auto askOrEmpty(const Query &query) -> decltype(query(std::declval<Database &>()))
    {
        try {
            return ask(query);
        } catch (const Failure &) {
            return {};
        }
    }

    /// With all that is owed, so it is also a way out when the library cannot be written. These two
    /// throw Failure.
    void backUp(const QString &path);
    Restored restore(const QString &path);
    /// For any other file, so that no disk work happens on the window's thread.
    void onDisk(const Worker::Task &task) { m_worker.runAndWait(task); }

signals:
    /// Anything may have changed, here or in another window. It follows householdChanged().
    void changed();
    void householdChanged();
    void troubleChanged();
    /// Something that the person should be told once.
    void reported(const QString &text);
    void importProgressed(int done, int total);

private:
    template <typename Query>
    auto resultOf(const Query &query) -> decltype(query(std::declval<Database &>()))
    {
        std::optional<decltype(query(std::declval<Database &>()))> result;
        m_store->use([&](Database &db) { db.read([&] { result = query(db); }); });
        return std::move(*result);
    }

    void tick();
    /// On the worker's thread: writes what is owed, and tells the window what is new.
    void publish();
    bool bringBackLostPeople(const Household &now);

    QString m_folder;
    Household m_household;
    QString m_trouble;
    QTimer m_ticker;
    int m_ticks = 0;
    bool m_isTicking = false;

    // Only the worker's thread uses these.
    std::unique_ptr<Store> m_store;
    Household m_published;
    bool m_isUnpublished = false;
    bool m_reports = false;

    Worker m_worker;
};

} // namespace metro
