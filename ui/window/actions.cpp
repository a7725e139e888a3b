#include "ui/window/actions.h"

#include "ui/common/icons.h"
#include "ui/common/language_and_look.h"

#include <QMenu>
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
        action->setSeparator(row.name == nullptr);
        if (menu)
            menu->addAction(action);
        if (action->isSeparator())
            continue;
        action->setObjectName(row.name);
        action->setShortcuts(row.keys);
        connect(action, &QAction::triggered, this, row.run);
        if (row.toolText) {
            action->setIcon(lineIcon(row.name, true));
            m_tools.addAction(action);
        }
        retranslate(m_entries.emplace_back(Entry{action, row}));
    }
}

void Actions::retranslate(const Entry &entry)
{
    entry.action->setText(tr(entry.row.text));
    if (entry.row.toolText)
        entry.action->setIconText(tr(entry.row.toolText).remove(u'&'));
}

QAction *Actions::operator[](const char *name) const
{
    auto *action = findChild<QAction *>(QString::fromLatin1(name));
    Q_ASSERT(action);
    return action;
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
        if (entry.row.toolText && (all || !entry.row.isOffered))
            wanted << entry.action;
    }
    if (wanted != m_tools.actions()) {
        m_tools.clear();
        m_tools.addActions(wanted);
    }
}

} // namespace metro
