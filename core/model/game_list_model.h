#pragma once

#include "core/progress/game.h"

#include <QAbstractListModel>

namespace metro {

class GameDocument;
class Library;

/// The library's games: the open ones first, and each kind from the latest back. Only the rows that
/// a view asks for are read, and they are blank until they have come.
class GameListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// A row has three lines: who played, which is Qt::DisplayRole, and these.
    enum Role : std::uint16_t { ScoresRole = Qt::UserRole, StateRole };

    /// With only the games of @p person, unless that is empty.
    GameListModel(Library &library, const GameDocument &document, QString person,
                  QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    bool isLoading() const { return m_isLoading; }
    QString idAt(int row) const { return m_ids.value(row); }
    int rowOf(const QString &id) const { return static_cast<int>(m_ids.indexOf(id)); }
    /// A finished game is at its end. Null until it has come, and for a damaged game.
    const Game *gameAt(int row) const;
    bool isOnTable(int row) const;
    bool isOnOtherTable(int row) const;

private:
    struct Entry {
        std::optional<Game> game;
        bool isOnOtherTable = false;
    };

    void reload();
    const Entry *entryAt(int row) const;
    void readPage(int page) const;
    QString stateAt(int row) const;

    Library &m_library;
    const GameDocument &m_document;
    QString m_person;
    QStringList m_ids;
    bool m_isLoading = true;
    /// By the game's id. They stay while the pages are read again, so that nothing flickers.
    mutable QHash<QString, Entry> m_entries;
    mutable QSet<int> m_pagesAsked;
};

} // namespace metro
