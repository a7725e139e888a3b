#include "ui/window/notices.h"

#include "ui/common/speech.h"
#include "ui/common/widgets.h"

#include <QEvent>
#include <QMainWindow>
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

} // namespace

Notices::Notices(Session &session, QMainWindow &window)
    : m_session(session)
    , m_window(window)
    , m_bar(plainLabel())
    , m_dismiss(panelButton("dismiss"))
    , m_note(plainLabel())
{
    m_bar->setObjectName("warning");
    m_bar->setMinimumWidth(1);
    m_bar->setMargin(4);
    // Permanent, since a menu's status tip takes the place of anything else.
    window.statusBar()->addPermanentWidget(m_bar, 1);
    window.statusBar()->addPermanentWidget(m_dismiss);
    window.statusBar()->setSizeGripEnabled(false);

    m_note->setObjectName("note");
    m_note->setParent(&window);
    m_note->hide();
    m_note->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_note->setAutoFillBackground(true);
    m_note->setBackgroundRole(QPalette::Highlight);
    m_note->setForegroundRole(QPalette::HighlightedText);
    m_noteTimer.setSingleShot(true);
    window.installEventFilter(this);

    connect(&m_noteTimer, &QTimer::timeout, m_note, &QWidget::hide);
    connect(&session, &Session::warningsChanged, this, &Notices::refreshBar);
    connect(&session, &Session::reported, this, &Notices::report);
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_dismissed += std::exchange(m_reports, {});
        refreshBar();
    });
    connect(&session.document(), &GameDocument::putAside, this,
            [this] { tell(tr("Your earlier game is kept under Game → My Games.")); });
    keepTranslated(m_dismiss, [this] { m_dismiss->setText(tr("Dismiss")); });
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
    QStringList lines = m_session.warnings() + m_reports.mid(0, mostReportsShown);
    if (const qsizetype more = m_reports.size() - mostReportsShown; more > 0)
        lines << tr("And %Ln more notice(s).", nullptr, static_cast<int>(more));
    for (const QString &line : std::as_const(lines)) {
        if (!m_bar->text().contains(breakable(line)))
            speak(m_bar, line);
    }
    m_bar->setText(breakable(lines.join(u'\n')));
    m_dismiss->setVisible(!m_reports.isEmpty());
    m_window.statusBar()->setVisible(!lines.isEmpty());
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
    const int bottom = m_window.height() - (bar->isHidden() ? 0 : bar->height());
    m_note->move(m_window.width() - width - line, bottom - m_note->height() - line);
}

bool Notices::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        placeNote();
    return false;
}

} // namespace metro
