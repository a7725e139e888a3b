#include "ui/panels/widgets.h"

#include "ui/board/theme.h"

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

QPushButton *panelButton(const char *name)
{
    auto *button = new QPushButton;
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

PrimaryButton::PrimaryButton(const char *name)
{
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setFont(scaledFont(font(), 1, QFont::DemiBold));
}

QSize PrimaryButton::sizeHint() const
{
    return fontMetrics().size(Qt::TextShowMnemonic, text()) + QSize(28, 16);
}

void PrimaryButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(palette());
    const float strength = isDown() || underMouse() ? 0.85F : 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isEnabled() ? blend(theme.accent, theme.card, strength) : theme.window);
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setPen(isEnabled() ? theme.onAccent : theme.mutedText);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextShowMnemonic, text());
    if (hasFocus()) {
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(3.5, 3.5, -3.5, -3.5), 5, 5);
    }
}

} // namespace metro
