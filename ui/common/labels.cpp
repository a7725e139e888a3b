#include "ui/common/labels.h"

#include "ui/common/fitted_label.h"
#include "ui/common/speech.h"
#include <QHelpEvent>
#include <QToolTip>

namespace metro {

namespace {

/// A widget's own tooltip would be read out by a screen reader, markup and all.
class NameAsToolTip : public QObject
{
public:
    explicit NameAsToolTip(QWidget *button)
        : QObject(button)
    {
        button->installEventFilter(this);
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::ToolTip)
            return false;
        auto *button = static_cast<QWidget *>(watched);
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(),
                           QStringLiteral("<p style='white-space:pre'>%1</p>")
                               .arg(button->accessibleName().toHtmlEscaped()),
                           button);
        return true;
    }
};

} // namespace

QLabel *plainLabel()
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel *titleLabel()
{
    return new FittedLabel(FittedLabel::Face::Heading, 2.1);
}

void nameIconButton(QAbstractButton *button, const QString &name)
{
    if (button->accessibleName().isEmpty())
        new NameAsToolTip(button);
    nameAloud(button, name);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QFont boldFont()
{
    QFont font;
    font.setBold(true);
    return font;
}

} // namespace metro
