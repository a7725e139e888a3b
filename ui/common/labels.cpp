#include "ui/common/labels.h"

#include "ui/common/fitted_label.h"

namespace metro {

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

QString plainToolTip(const QString &text)
{
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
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
