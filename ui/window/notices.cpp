#include "ui/window/notices.h"

#include "ui/common/buttons.h"
#include "ui/common/fitted_label.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/window/page_stack.h"

#include <QApplication>
#include <QEvent>
#include <QMainWindow>
#include <QPainter>
#include <QStatusBar>

namespace metro {

namespace {

constexpr qsizetype mostReportsShown = 2;

/// A label breaks a line only at a space, and a path may have none.
QString breakable(QString text)
{
    for (const QChar separator : {u'/', u'\\'})
        text.replace(separator, separator + QStringLiteral("\u200b"));
    return text;
}

class NoteLabel : public QLabel
{
public:
    explicit NoteLabel(QWidget *parent)
        : QLabel(parent)
    {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setForegroundRole(QPalette::HighlightedText);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(palette().highlightedText(), 1));
            painter.setBrush(palette().highlight());
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), margin(),
                                    margin());
        }
        QLabel::paintEvent(event);
    }
};

} // namespace

Notices::Notices(Session &session, QMainWindow &window)
    : m_session(session)
    , m_window(window)
    , m_bar(new FittedLabel(FittedLabel::Face::Text, 1))
    , m_dismiss(panelButton("dismiss"))
    , m_note(new NoteLabel(&window))
{
    m_bar->setObjectName("warning");
    // Permanent, since a menu's status tip takes the place of anything else.
    window.statusBar()->addPermanentWidget(m_bar, 1);
    window.statusBar()->addPermanentWidget(m_dismiss);
    window.statusBar()->setContentsMargins(8, 0, 8, 2);
    window.statusBar()->setSizeGripEnabled(false);

    m_note->setObjectName("note");
    m_note->hide();
    m_noteTimer.setSingleShot(true);
    window.installEventFilter(this);

    connect(&m_noteTimer, &QTimer::timeout, m_note, &QWidget::hide);
    // A note on one game must not be read as one on the next.
    connect(&session.model(), &GameModel::loaded, m_note, &QWidget::hide);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, const QWidget *focused) {
        // It must not hide the control that somebody has just tabbed to.
        if (m_window.testAttribute(Qt::WA_KeyboardFocusChange) && focused != nullptr
            && focused->window() == &m_window
            && m_note->geometry().intersects(
                {focused->mapTo(&m_window, QPoint()), focused->size()}))
            m_note->hide();
    });
    connect(&session.library(), &Library::troubleChanged, this, &Notices::refreshBar);
    connect(&session.library(), &Library::reported, this, &Notices::report);
    connect(&session.document(), &GameDocument::reported, this, &Notices::report);
    connect(&session.document(), &GameDocument::copied, this, [this] {
        tell(tr("The result of that game stands. You are now playing a free copy, which earns "
                "nothing."));
    });
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_dismissed += std::exchange(m_reports, {});
        refreshBar();
    });
    connect(&session.document(), &GameDocument::putAside, this,
            [this] { tell(tr("Your earlier game is kept under Game → Album.")); });
    followLanguageAndLook(m_dismiss, [this] { m_dismiss->setText(tr("Dismiss")); });
    refreshBar();
}

void Notices::report(const QString &text)
{
    if (!m_reports.contains(text) && !m_dismissed.contains(text))
        m_reports << text;
    refreshBar();
}

void Notices::refreshBar()
{
    QStringList lines = m_reports.mid(0, mostReportsShown);
    if (const QString &cause = m_session.library().trouble(); !cause.isEmpty())
        lines.prepend(tr("Metro cannot store your games in its library, so save them yourself. %1")
                          .arg(cause));
    if (const qsizetype more = m_reports.size() - mostReportsShown; more > 0)
        lines << tr("And %Ln more notice(s).", nullptr, static_cast<int>(more));
    for (const QString &line : std::as_const(lines)) {
        if (!m_bar->text().contains(breakable(line)))
            speak(m_bar, line);
    }
    m_bar->setText(breakable(lines.join(u'\n')));
    m_dismiss->setVisible(!m_reports.isEmpty());
    m_window.statusBar()->setVisible(!lines.isEmpty());
    if (!lines.isEmpty())
        fitBar();
}

/// A wrapping label would ask for the height that it needs at its narrowest.
void Notices::fitBar()
{
    const QFontMetrics metrics = m_bar->fontMetrics();
    const int width = m_window.width() - m_dismiss->sizeHint().width() - 3 * metrics.height();
    const int height =
        metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, m_bar->text()).height();
    m_bar->setFixedHeight(std::min(height + metrics.height() / 3, m_window.height() / 5));
}

void Notices::tell(const QString &text)
{
    constexpr int millisecondsToLook = 4000;
    constexpr int millisecondsPerLetter = 70;
    m_note->setText(breakable(text));
    placeNote();
    m_note->show();
    m_note->raise();
    m_noteTimer.start(millisecondsToLook + millisecondsPerLetter * static_cast<int>(text.size()));
    speak(m_note, text);
}

void Notices::placeNote()
{
    const int line = m_note->fontMetrics().height();
    m_note->setMargin(line * 2 / 3);
    const int width = std::min(18 * line, m_window.width() - 2 * line);
    m_note->resize(width, m_note->heightForWidth(width));
    const QStatusBar *bar = m_window.statusBar();
    const int bottom = m_window.height() - (bar->isHidden() ? 0 : bar->sizeHint().height());
    // It keeps off the board at the table, and off the buttons of a page.
    const auto *pages = qobject_cast<const PageStack *>(m_window.centralWidget());
    const bool isAtTable = pages == nullptr || pages->showsGame();
    m_note->move(isAtTable ? m_window.width() - width - line : m_window.width() / 5,
                 bottom - m_note->height() - line);
}

bool Notices::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        fitBar();
        placeNote();
    }
    return false;
}

} // namespace metro

#include "moc_notices.cpp"
