#pragma once

#include "core/model/background_task.h"
#include "core/progress/game_list.h"

#include <QAbstractListModel>

namespace metro {

class GameDocument;

/// Every game that was played here, read in the background. See listGames() for the order.
class GameListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// A row has three lines: who played, which is Qt::DisplayRole, and these.
    enum Role : std::uint16_t { ScoresRole = Qt::UserRole, StateRole };

    explicit GameListModel(const GameDocument &document, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    void reload();
    bool isLoading() const { return m_loading.isRunning(); }
    /// Shows only the games of one of personsOf(), or all if @p person is empty.
    void setPerson(const QString &person);

    const ListedGame &gameAt(int row) const { return m_games[m_rows[row]]; }
    bool isOnTable(int row) const;
    /// These throw Failure. A result of release 1.0.0 has no moves.
    std::optional<SavedGame> movesAt(int row) const;
    void erase(int row);

signals:
    /// With a sentence for each file that could not be read.
    void loaded(const QStringList &reports);

private:
    struct Contents {
        std::vector<ListedGame> games;
        QStringList reports;
    };

    void filter();
    QString stateAt(int row) const;

    const GameDocument &m_document;
    QString m_person;
    std::vector<ListedGame> m_games;
    std::vector<std::size_t> m_rows;
    BackgroundTask<std::shared_ptr<Contents>> m_loading;
};

} // namespace metro
