#include "ui/common/widgets.h"

#include "ui/common/fitted_label.h"
#include "ui/common/theme.h"

#include <QDialog>
#include <QEvent>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>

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
        if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange
            || event->type() == QEvent::FontChange)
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

void keepOnGround(QWidget *widget)
{
    keepTranslated(widget, [widget] {
        const Theme &theme = Theme::of(widget->palette());
        QPalette palette;
        for (const auto role : {QPalette::Window, QPalette::Button})
            palette.setColor(role, theme.ground);
        for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text}) {
            palette.setColor(role, theme.onFrame);
            palette.setColor(QPalette::Disabled, role, blend(theme.onFrame, theme.ground, 0.45F));
        }
        widget->setPalette(palette);
    });
}

void nameAloud(QWidget *widget, const QString &name)
{
    if (widget->accessibleName() != name)
        widget->setAccessibleName(name);
}

void describeAloud(QWidget *widget, const QString &description)
{
    if (widget->accessibleDescription() != description)
        widget->setAccessibleDescription(description);
}

QScrollArea *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void resizeInLines(QDialog *dialog, QSize lines)
{
    const QSize titleBarAndBorders(16, 40);
    dialog->resize((lines * dialog->fontMetrics().height())
                       .boundedTo(dialog->screen()->availableSize() - titleBarAndBorders));
}

ButtonRole roleOf(const QWidget *widget)
{
    return static_cast<ButtonRole>(widget ? widget->property("buttonRole").toInt() : 0);
}

QPushButton *primaryButton(const char *name)
{
    QPushButton *button = panelButton(name, ButtonRole::Primary);
    button->setFont(boldFont());
    return button;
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

void paintCard(QPainter &painter, const QWidget &widget, const QColor &colour)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme &theme = Theme::of(widget.palette());
    const qreal unit = widget.fontMetrics().height() / 18.0;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(widget.rect(), 12 * unit, 12 * unit);
    painter.setBrush(Qt::NoBrush);
    if (theme.isPlain)
        return;
    const qreal inset = qRound(4 * unit) + 0.5;
    painter.setPen(QPen(blend(theme.brass, theme.card, 0.6F), unit));
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset), 8 * unit,
                            8 * unit);
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintCard(painter, *this, Theme::of(palette()).card);
}

} // namespace metro
