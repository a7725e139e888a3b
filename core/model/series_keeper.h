#pragma once

#include "core/game/series.h"
#include "core/model/game_document.h"
#include "core/storage/retrier.h"

namespace metro {

/// Keeps each series in a file of its own, and enters the results of its games. A game's id names
/// its series, so the two meet again however the game comes to the table.
class SeriesKeeper : public QObject
{
    Q_OBJECT

public:
    SeriesKeeper(GameModel &model, GameDocument &document, const QString &dataFolder,
                 QObject *parent = nullptr);
    ~SeriesKeeper() override;
    Q_DISABLE_COPY_MOVE(SeriesKeeper)

    /// The series of the game on the table.
    const std::optional<Series> &current() const { return m_current; }
    /// Which of its games that is. Requires current().
    int currentGame() const { return m_game; }
    /// Whether the game on the table is the one that @p series is waiting for.
    bool isPlaying(const Series &series) const;
    std::optional<Series> find(const QString &id);
    /// The one that was played last, of those with games to come.
    std::optional<Series> latestUnfinished();
    /// Why a series is not on the disk as it stands. Empty while all is well.
    const QString &trouble() const { return m_writer.trouble(); }

    /// These put a game on the table: see GameDocument::replace(). Without a @p firstDeal the
    /// deals are random.
    void begin(const Setup &setup, std::optional<int> length,
               std::optional<std::uint64_t> firstDeal = {});
    /// Takes up the next game where it was left, or else deals it.
    void playOn(const Series &series);

    /// Ends @p series with the games that are finished, of which there must be one.
    void stop(Series series);
    /// Its games stay in the record.
    void erase(const QString &id);
    /// Lets @p revision change the players of every series, or erase it.
    void revise(const Record::Revision &revision);

signals:
    /// current(), trouble() or a stored series may have changed.
    void changed();
    void reported(const QString &text);

private:
    QString pathOf(const QString &id) const;
    /// The last written first.
    QStringList paths() const;
    std::optional<Series> read(const QString &path);
    void followTable();
    void noteEnding();
    void notePlayers();
    void keep(const Series &series);
    void writeWhatIsOwed(Patience patience);

    GameModel &m_model;
    GameDocument &m_document;
    QString m_folder;
    std::optional<Series> m_current;
    int m_game = 0;
    /// A last move can be taken back, but an old game that is opened again changes nothing.
    bool m_hasEndedHere = false;
    /// By path.
    QMap<QString, Series> m_owed;
    Retrier m_writer;
};

} // namespace metro
