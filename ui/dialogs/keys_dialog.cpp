#include "ui/dialogs/keys_dialog.h"

#include "ui/board/table_keys.h"
#include "ui/common/buttons.h"
#include "ui/common/language_and_look.h"
#include "ui/common/screen_bound_area.h"

#include <QAction>
#include <QBoxLayout>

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
    auto *body = new QHBoxLayout;
    body->setSpacing(28);
    body->addWidget(board, 0, Qt::AlignTop);
    body->addWidget(menus, 0, Qt::AlignTop);
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(new ScreenBoundArea(body));
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Close));
    for (QLabel *label : {board, menus})
        label->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);

    followLanguageAndLook(this, [=, this] {
        setWindowTitle(tr("Keys"));
        QString boardRows;
        for (const TableKey &row : tableKeys())
            boardRows += keyRow(namesOf(row.keys), row.translatedMeaning());
        board->setText(keyTable(boardRows));
        QString rows;
        for (const QAction *action : actions) {
            if (!action->shortcuts().isEmpty())
                rows += keyRow(namesOf(action->shortcuts()), action->iconText().remove(u'…'));
        }
        menus->setText(keyTable(rows));
    });
}

} // namespace metro
