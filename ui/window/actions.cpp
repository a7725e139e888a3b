#include "ui/window/actions.h"

#include "ui/common/language_and_look.h"

#include <QMenu>
#include <QMetaEnum>
#include <QToolBar>

namespace metro {

Actions::Actions(QWidget &window, QToolBar &tools)
    : QObject(&window)
    , m_tools(tools)
{
    followLanguageAndLook(&window, [this] { std::ranges::for_each(m_entries, retranslate); });
}

void Actions::add(QMenu *menu, const std::vector<Row> &rows)
{
    for (const Row &row : rows) {
        auto *action = new QAction(this);
        action->setSeparator(!row.action);
        (menu ? menu : static_cast<QWidget *>(parent()))->addAction(action);
        if (action->isSeparator())
            continue;
        // The name is for assistive tools and tests.
        QString name = QString::fromLatin1(
            QMetaEnum::fromType<Action>().valueToKey(static_cast<int>(*row.action)));
        action->setObjectName(name.replace(0, 1, name.front().toLower()));
        action->setShortcuts(row.keys);
        connect(action, &QAction::triggered, this, row.run);
        if (row.icon) {
            action->setIcon(lineIcon(*row.icon, true));
            m_tools.addAction(action);
        }
        retranslate(m_entries.emplace_back(Entry{action, row}));
    }
}

void Actions::retranslate(const Entry &entry)
{
    entry.action->setText(tr(entry.row.text));
}

QAction *Actions::operator[](Action action) const
{
    return std::ranges::find(m_entries, action, [](const Entry &entry) { return entry.row.action; })
        ->action;
}

QList<QAction *> Actions::all() const
{
    return findChildren<QAction *>();
}

void Actions::refresh()
{
    for (const Entry &entry : m_entries)
        entry.action->setEnabled(!entry.row.isOffered || entry.row.isOffered());
}

void Actions::showTools(bool all)
{
    QList<QAction *> wanted;
    for (const Entry &entry : m_entries) {
        if (entry.row.icon && (all || !entry.row.isOffered))
            wanted << entry.action;
    }
    if (wanted != m_tools.actions()) {
        m_tools.clear();
        m_tools.addActions(wanted);
    }
}

} // namespace metro
