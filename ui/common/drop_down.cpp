#include "ui/common/drop_down.h"

#include "ui/common/speech.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QLabel>

namespace metro {

namespace {

class AccessibleDropDown : public QAccessibleWidget
{
public:
    explicit AccessibleDropDown(DropDown *box)
        : QAccessibleWidget(box, QAccessible::ComboBox)
        , m_box(box)
    {
    }

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Name)
            return DropDown::tr("%1: %2").arg(m_box->label(), m_box->currentText());
        return kind == QAccessible::Value ? m_box->currentText() : QAccessibleWidget::text(kind);
    }

    /// Orca would read a related label in place of the name.
    QList<QPair<QAccessibleInterface *, QAccessible::Relation>>
    relations(QAccessible::Relation /*match*/) const override
    {
        return {};
    }

    QStringList actionNames() const override { return {showMenuAction()}; }
    void doAction(const QString & /*name*/) override { m_box->showPopup(); }

private:
    DropDown *m_box;
};

QAccessibleInterface *createAccessibleDropDown(const QString & /*className*/, QObject *object)
{
    auto *box = qobject_cast<DropDown *>(object);
    return box ? new AccessibleDropDown(box) : nullptr;
}

} // namespace

DropDown::DropDown(QWidget *parent)
    : QComboBox(parent)
{
    QAccessible::installFactory(createAccessibleDropDown);
    connect(this, &QComboBox::activated, this, [this] { speak(this, currentText()); });
    view()->installEventFilter(this);
}

/// Escape closes the open list. Qt would then also hand it to the shortcut that leaves the page.
bool DropDown::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride
        || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
        return QComboBox::eventFilter(watched, event);
    event->accept();
    return true;
}

QString DropDown::label() const
{
    for (const QLabel *label : window()->findChildren<QLabel *>()) {
        if (label->buddy() == this && accessibleName().isEmpty())
            return label->text().remove(u'&').remove(u':').trimmed();
    }
    return accessibleName();
}

} // namespace metro

#include "moc_drop_down.cpp"
