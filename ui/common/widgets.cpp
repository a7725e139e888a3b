#include "ui/common/widgets.h"

#include "ui/common/theme.h"

#include <QDialog>
#include <QEvent>
#include <QPainter>

namespace metro {

namespace {

class Retranslator : public QObject
{
public:
    Retranslator(QWidget *widget, std::function<void()> retranslate)
        : QObject(widget)
        , m_retranslate(std::move(retranslate))
    {
        m_retranslate();
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange)
            m_retranslate();
        return false;
    }

private:
    std::function<void()> m_retranslate;
};

} // namespace

void keepTranslated(QWidget *widget, std::function<void()> retranslate)
{
    new Retranslator(widget, std::move(retranslate));
}

QLabel *plainLabel()
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel *titleLabel()
{
    QLabel *label = plainLabel();
    label->setFont(scaledFont(label->font(), 1.4, QFont::Bold));
    // One very long word must not widen the column.
    label->setMinimumWidth(1);
    return label;
}

QString plainToolTip(const QString &text)
{
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

ButtonRole roleOf(const QWidget *widget)
{
    return static_cast<ButtonRole>(widget ? widget->property("buttonRole").toInt() : 0);
}

QPushButton *primaryButton(const char *name)
{
    return panelButton(name, ButtonRole::Primary);
}

QPushButton *panelButton(const char *name, ButtonRole role)
{
    auto *button = new QPushButton;
    button->setProperty("buttonRole", static_cast<int>(role));
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    return button;
}

QDialogButtonBox *dialogButtons(QDialog *dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto *box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::of(palette()).card);
    painter.drawRoundedRect(rect(), 12, 12);
}

} // namespace metro
