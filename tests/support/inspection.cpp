#include "tests/support/inspection.h"

#include "tests/support/painted_text.h"

#include <QtTest>
#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace metro::test {

namespace {

/// In pixels, which is about 8 mm on an ordinary screen.
constexpr int fingertip = 32;
/// Text may shrink to this share of the chosen size to fit its place.
constexpr qreal smallestShare = 0.6;

template <typename... Types>
bool isOneOf(const QWidget *widget)
{
    return (qobject_cast<const Types *>(widget) || ...);
}

bool isOperable(const QWidget *widget)
{
    const bool isPartOfAnother =
        isOneOf<QAbstractSpinBox, QComboBox, QAbstractItemView, QCalendarWidget>(
            widget->parentWidget());
    return !isPartOfAnother && widget->isEnabled() && !isOneOf<QScrollBar>(widget)
           && (isOneOf<QAbstractButton, QComboBox, QLineEdit, QAbstractSpinBox, QAbstractItemView,
                       QAbstractSlider, QTextEdit>(widget)
               || widget->inherits("metro::BoardView"));
}

bool isInMenuBar(const QWidget *widget)
{
    return widget != nullptr && (isOneOf<QMenuBar>(widget) || isInMenuBar(widget->parentWidget()));
}

bool isScrolledContent(const QWidget *widget)
{
    const auto *area = qobject_cast<const QScrollArea *>(widget->parentWidget()->parentWidget());
    return area != nullptr && area->widget() == widget;
}

/// The number of pixels that are clearly lighter or darker in one picture than in the other.
int clearChanges(const QImage &one, const QImage &other)
{
    constexpr int clearStep = 70;
    int count = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x)
            count +=
                std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > clearStep ? 1 : 0;
    }
    return count;
}

class Inspection
{
public:
    explicit Inspection(QWidget &window)
        : m_window(window)
        , m_widgets(window.findChildren<QWidget *>())
    {
        m_widgets.removeIf([&](const QWidget *one) {
            return !one->isVisible() || one->window() != &window || isOneOf<QFocusFrame>(one);
        });
    }

    QStringList run()
    {
        const QSize screen = m_window.screen()->availableSize();
        if (m_window.size().boundedTo(screen) != m_window.size())
            note("larger than the screen", &m_window);
        for (QWidget *widget : std::as_const(m_widgets)) {
            checkReach(widget);
            checkText(widget);
            checkWords(widget);
        }
        checkTab();
        m_faults.removeDuplicates();
        return m_faults;
    }

private:
    void note(const char *fault, const QWidget *widget, const QString &text = {})
    {
        m_faults << u"%1: %2 %3 %4"_s.arg(QString::fromLatin1(fault),
                                          QString::fromLatin1(widget->metaObject()->className()),
                                          widget->objectName(), text.left(40));
    }

    void checkReach(const QWidget *widget)
    {
        if (!isScrolledContent(widget)
            && !widget->parentWidget()->rect().contains(widget->geometry()))
            note("out of reach", widget);
        if (widget->objectName().endsWith(u"_ext_button"))
            note("out of reach", widget);
        if (const auto *area = qobject_cast<const QAbstractScrollArea *>(widget);
            area != nullptr && area->horizontalScrollBar()->maximum() > 0)
            note("scrolls sideways", widget);
        if (isOperable(widget) && std::min(widget->width(), widget->height()) < fingertip)
            note("too small for a finger", widget);
    }

    void checkText(QWidget *widget)
    {
        // The board and the sheet are pictures, whose text follows their own size. A field paints
        // a selection by clipping its text.
        if (isOneOf<QGraphicsView>(widget->parentWidget())
            || widget->property("hasSelectedText").toBool())
            return;
        if (const auto *label = qobject_cast<QLabel *>(widget);
            label != nullptr && label->wordWrap()
            && label->height() < label->heightForWidth(label->width()))
            note("cut", widget, label->text());

        const bool scrolls = isOneOf<QAbstractScrollArea>(widget->parentWidget());
        const QString own = widget->property("text").toString().remove(u'&')
                            + widget->property("caption").toString();
        const QList<PaintedText> texts = paintedTextOf(*widget);
        for (const PaintedText &run : texts) {
            // Letters may overhang their place a little.
            const qreal slack = 1 + run.pixelSize / 12;
            QRectF room = run.room.adjusted(-slack, -slack, slack, slack);
            if (scrolls)
                room.adjust(0, -widget->height(), 0, widget->height());
            const bool isElided =
                run.text.size() > 1 && run.text.contains(u'…') && !own.contains(run.text);
            const auto covers = [&run](const PaintedText &other) {
                return &other != &run && other.ink.adjusted(2, 2, -2, -2).intersects(run.ink);
            };
            if (!room.contains(run.ink) || isElided || std::ranges::any_of(texts, covers))
                note("cut", widget, run.text);
            if (run.pixelSize + 0.5 < smallestShare * QFontInfo(QApplication::font()).pixelSize())
                note("shrunk", widget, run.text);
        }
    }

    void checkWords(QWidget *widget)
    {
        static const QRegularExpression markup(u"</?[a-z]+[ >]|&[a-z]+;"_s);
        const QAccessibleInterface &spoken = *QAccessible::queryAccessibleInterface(widget);
        const QString name = spoken.text(QAccessible::Name);
        for (const auto kind : {QAccessible::Name, QAccessible::Description, QAccessible::Value}) {
            if (spoken.text(kind).contains(markup))
                note("markup is spoken", widget, spoken.text(kind));
        }
        const bool takesFocus =
            isOperable(widget)
            || ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr);
        if (takesFocus && name.isEmpty())
            note("no name", widget);
        // On Linux the value of a drop-down is heard only as a part of its name.
        if (const auto *box = qobject_cast<QComboBox *>(widget);
            box != nullptr
            && (box->currentText().isEmpty() || !name.contains(box->currentText())
                || name == box->currentText()))
            note("name or value is missing", widget, name);
        if (!widget->toolTip().isEmpty() && widget->toolTip() != name)
            note("only in a tooltip", widget, widget->toolTip());
    }

    /// The strip along the top of @p widget, where a mark of the focus would be.
    QImage pictureOf(const QWidget *widget) const
    {
        constexpr int margin = 6;
        const QRect strip(widget->mapTo(&m_window, QPoint()), widget->size().boundedTo({200, 60}));
        return m_window.grab(strip + QMargins(margin, margin, margin, margin)).toImage();
    }

    void checkFocusShows(QWidget *focused)
    {
        const QRect place(focused->mapTo(&m_window, QPoint()), focused->size());
        QRect seen = place;
        for (const QWidget *outer = focused; !outer->isWindow(); outer = outer->parentWidget())
            seen &= outer->parentWidget()->rect().translated(
                outer->parentWidget()->mapTo(&m_window, QPoint()));
        if (seen.isEmpty()) {
            note("focus out of sight", focused);
            return;
        }
        const QImage with = pictureOf(focused);
        focused->clearFocus();
        const QImage without = pictureOf(focused);
        focused->setFocus(Qt::TabFocusReason);
        // A widget that is higher than its scroll area may have its top out of sight.
        if (seen.top() == place.top() && clearChanges(with, without) < with.width())
            note("focus cannot be seen", focused);
    }

    void checkTab()
    {
        QWidgetList visited;
        for (qsizetype step = 0; step < m_widgets.size(); ++step) {
            QTest::keyClick(m_window.windowHandle(), Qt::Key_Tab);
            QWidget *focused = m_window.focusWidget();
            if (focused == nullptr || visited.contains(focused))
                break;
            visited << focused;
            checkFocusShows(focused);
        }
        for (const QWidget *widget : std::as_const(m_widgets)) {
            // The arrow keys go on within a group, and each tool is also an entry of a menu.
            const auto *button = qobject_cast<const QAbstractButton *>(widget);
            const auto standsFor = [=](const QWidget *stop) {
                const auto *other = qobject_cast<const QAbstractButton *>(stop);
                return stop == widget
                       || (button != nullptr && other != nullptr && button->group() != nullptr
                           && button->group() == other->group());
            };
            if (isOperable(widget) && !isInMenuBar(widget)
                && std::ranges::none_of(visited, standsFor))
                note("Tab misses it", widget, widget->property("text").toString());
        }
    }

    QWidget &m_window;
    QWidgetList m_widgets;
    QStringList m_faults;
};

} // namespace

void bringForward(QWidget &window)
{
    window.activateWindow();
    // A wish for room climbs one parent with each turn of the event loop.
    for (int pass = 0; pass < 12; ++pass)
        QCoreApplication::processEvents();
}

QStringList obstaclesIn(QWidget &window)
{
    bringForward(window);
    return Inspection(window).run();
}

} // namespace metro::test
