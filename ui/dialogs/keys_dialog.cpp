#include "ui/dialogs/keys_dialog.h"

#include "ui/panels/widgets.h"

#include <QAction>
#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace metro {

namespace {

QString namesOf(const QList<QKeySequence> &keys)
{
    QStringList names;
    for (const QKeySequence &key : keys)
        names << key.toString(QKeySequence::NativeText);
    return names.join(u", "_s);
}

QString keyRow(const QString &keys, const QString &meaning)
{
    return u"<tr><td><b>%1</b>&nbsp;&nbsp;</td><td>%2</td></tr>"_s.arg(keys.toHtmlEscaped(),
                                                                       meaning.toHtmlEscaped());
}

QString keyTable(const QString &rows)
{
    return u"<table cellspacing='4'>%1</table>"_s.arg(rows);
}

} // namespace

KeysDialog::KeysDialog(const QList<QAction *> &actions, QWidget *parent)
    : QDialog(parent)
{
    auto *board = new QLabel;
    auto *menus = new QLabel;
    auto *layout = new QGridLayout(this);
    layout->setHorizontalSpacing(28);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(board, 0, 0, Qt::AlignTop);
    layout->addWidget(menus, 0, 1, Qt::AlignTop);
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Close), 1, 0, 1, 2);
    for (QLabel *label : {board, menus})
        label->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);

    keepTranslated(this, [=, this] {
        setWindowTitle(tr("Keys"));
        board->setText(keyTable(
            keyRow(u"← ↑ → ↓"_s, tr("Move the cursor"))
            + keyRow(namesOf({Qt::Key_N, Qt::SHIFT | Qt::Key_N}),
                     tr("Next or previous legal square"))
            + keyRow(tr("Enter"), tr("Lay the tile")) + keyRow(tr("Space"), tr("Show your tiles"))
            + keyRow(namesOf({Qt::Key_D}), tr("Draw a tile"))
            + keyRow(namesOf({Qt::Key_R, Qt::SHIFT | Qt::Key_R}), tr("Rotate the tile"))
            + keyRow(namesOf({Qt::Key_T}), tr("Pick another tile"))
            + keyRow(namesOf({Qt::Key_L, Qt::SHIFT | Qt::Key_L}),
                     tr("Light the next or previous line"))
            + keyRow(namesOf({Qt::Key_P}), tr("Pause or continue the computers"))));
        QString rows;
        for (const QAction *action : actions) {
            if (!action->shortcuts().isEmpty())
                rows += keyRow(namesOf(action->shortcuts()), action->iconText().remove(u'…'));
        }
        menus->setText(keyTable(rows));
    });
}

} // namespace metro
