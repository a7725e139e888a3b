#pragma once

#include "core/progress/series.h"
#include "core/storage/library/album.h"

#include <QAbstractListModel>
#include <QSet>

namespace metro {

class GameDocument;
class Library;

/// The games on one shelf of the album, with a series as one row. The open ones come first. Only
/// the rows that a view asks for are read, and they are blank until they have come.
class GameListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// Beside its name, which is Qt::DisplayRole, a row has these.
    enum Role : std::uint16_t { DetailsRole = Qt::UserRole, OutcomeRole, ScoresRole };

    /// With only the games of @p person, unless that is empty.
    GameListModel(Library &library, const GameDocument &document, QString person, Shelf shelf,
                  QObject *parent = nullptr);

    void choose(const QString &person, Shelf shelf);
    const QString &person() const { return m_person; }
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    bool isLoading() const { return m_isLoading; }
    QString idAt(int row) const;
    int rowOf(const QString &id) const;
    bool isOpen(int row) const { return row >= 0 && row < rowCount() && m_rows[row].isOpen; }
    /// A finished game is at its end, and a series has its latest. Null until it has come, and for
    /// a damaged game.
    const Game *gameAt(int row) const;
    /// Null for a single game.
    const Series *seriesAt(int row) const;
    bool isOnTable(int row) const;
    bool isOnOtherTable(int row) const;

private:
    struct Entry {
        std::optional<Game> game;
        std::optional<Series> series;
        bool isOnOtherTable = false;
    };

    void reload();
    const Entry *entryAt(int row) const;
    void readPage(int page) const;
    QString detailsAt(int row) const;

    Library &m_library;
    const GameDocument &m_document;
    QString m_person;
    Shelf m_shelf;
    std::vector<AlbumRow> m_rows;
    bool m_isLoading = true;
    /// By the game's id. They stay while the pages are read again, so that nothing flickers.
    mutable QHash<QString, Entry> m_entries;
    mutable QSet<int> m_pagesAsked;
};

} // namespace metro
