#include "ui/dialogs/keys_dialog.h"

#include "ui/board/table_keys.h"

#include <QAction>

namespace metro {

namespace {

QString namesOf(const QList<QKeySequence> &keys)
{
    QStringList names;
    // Qt names these in the window's language only, and in Dutch not at all.
    const QHash<QKeySequence, QString> ownNames{{Qt::Key_Up, QStringLiteral("↑")},
                                                {Qt::Key_Right, QStringLiteral("→")},
                                                {Qt::Key_Down, QStringLiteral("↓")},
                                                {Qt::Key_Left, QStringLiteral("←")},
                                                {Qt::Key_Space, KeysDialog::tr("Space")}};
    for (const QKeySequence &key : keys)
        names << ownNames.value(key, key.toString(QKeySequence::NativeText));
    return names.join(QStringLiteral(", "));
}

} // namespace

KeysDialog::KeysDialog(const QList<QAction *> &actions, const Viewer &reader, QWidget *parent)
    : ReferenceDialog(reader, parent)
{
    setContents([this, actions] {
        setWindowTitle(tr("Keys"));
        QList<Entry> entries;
        for (const TableKey &row : tableKeys())
            entries << Entry{.text = row.translatedMeaning(), .lead = namesOf(row.keys)};
        addHeading(tr("At the board"));
        addEntries(std::exchange(entries, {}));

        for (const QAction *action : actions) {
            if (!action->shortcuts().isEmpty())
                entries << Entry{.text = action->iconText().remove(u'…'),
                                 .lead = namesOf(action->shortcuts())};
        }
        addHeading(tr("In the menus"));
        addEntries(entries);
    });
}

} // namespace metro

#include "moc_keys_dialog.cpp"
