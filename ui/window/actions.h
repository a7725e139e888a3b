#pragma once

#include <QAction>
#include <QCoreApplication>

#include "ui/common/icons.h"
#include <functional>

class QMenu;
class QToolBar;

namespace metro {

Q_NAMESPACE

/// Everything that a menu or a shared button can do.
enum class Action : std::uint8_t {
    Home,
    New,
    SameDeal,
    Series,
    Works,
    Games,
    Open,
    Save,
    SaveAs,
    Review,
    Print,
    BackUp,
    Restore,
    Quit,
    Undo,
    Redo,
    Hint,
    HintStep,
    ChangePlayers,
    Resign,
    Settings,
    FullScreen,
    Tutorial,
    Rules,
    Legend,
    Keys,
    About,
    Calendar,
    NextDuel,
    PlayAgain
};
Q_ENUM_NS(Action)

/// Turns rows of a table into menu entries, shortcuts and tool buttons, in the current language.
class Actions : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    /// A row without an action is a separator.
    struct Row {
        std::optional<Action> action{};
        /// Marked with QT_TRANSLATE_NOOP("Actions", ...).
        const char *text = nullptr;
        std::function<void()> run{};
        /// Spelled out, because Qt's standard keys differ between desktops or are missing.
        QList<QKeySequence> keys{};
        /// Always, if empty.
        std::function<bool()> isOffered{};
        /// Set if it is on the toolbar.
        std::optional<Icon> icon{};
    };

    Actions(QWidget &window, QToolBar &tools);

    /// Adds @p rows to @p menu. Without a menu they are for buttons and keys alone.
    void add(QMenu *menu, const std::vector<Row> &rows);
    QAction *operator[](Action action) const;
    QList<QAction *> all() const;
    /// Asks each row whether it is offered now.
    void refresh();
    /// Keeps on the toolbar only the rows that are always offered, unless @p all.
    void showTools(bool all);

private:
    struct Entry {
        QAction *action;
        Row row;
    };

    static void retranslate(const Entry &entry);

    QToolBar &m_tools;
    std::vector<Entry> m_entries;
};

} // namespace metro
