#pragma once

#include "core/model/background_task.h"
#include "core/progress/game.h"

#include <QSet>

namespace metro {

class Library;

/// Searches each finished game in the background, and adds its people's clearest mistakes to their
/// practice. A search that a quit cuts short is made again at the next start.
class MistakeFinder : public QObject
{
    Q_OBJECT

public:
    explicit MistakeFinder(Library &library, QObject *parent = nullptr);

private:
    void lookForGame();
    void examine(const SavedGame &game);

    Library &m_library;
    /// No game is searched twice, even if the library cannot take what was found.
    QSet<QString> m_examined;
    BackgroundTask<std::vector<int>> m_search;
};

} // namespace metro
