#include "ui/series/series_page.h"

#include "core/text/series_text.h"
#include "ui/common/card.h"
#include "ui/common/centred.h"
#include "ui/common/fitted_label.h"
#include "ui/common/language_and_look.h"
#include "ui/common/messages.h"
#include "ui/common/speech.h"
#include "ui/series/series_table.h"

#include "core/storage/library/series.h"
#include "ui/common/wrapping_row.h"
#include "ui/series/finale.h"
#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QShowEvent>

namespace metro {

/// Grows into the room that it gets, and scrolls rather than shrinks beyond reading.
class SeriesPage::TableView : public QWidget
{
public:
    TableView()
    {
        setObjectName("standings");
        setFocusPolicy(Qt::TabFocus);
    }

    void display(const Series &series)
    {
        m_tables = SeriesTable::of(series);
        QStringList words;
        for (const SeriesTable &table : m_tables)
            words << table.inWords();
        nameAloud(this, words.join(u' '));
        setMinimumHeight(qCeil(0.78 * unit() * heightWanted()));
        update();
    }

    QSize sizeHint() const override
    {
        return {40 * fontMetrics().height(), qCeil(1.1 * unit() * heightWanted())};
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (hasFocus()) {
            painter.setPen(QPen(theme.accent, 2));
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
        }
        const qreal scale = std::max(height() / heightWanted(), 0.9 * unit());
        painter.scale(scale, scale);
        QRectF area(0, 0, width() / scale, height() / scale / static_cast<qreal>(m_tables.size()));
        for (const SeriesTable &table : m_tables) {
            table.paint(SheetPen(painter, theme), area);
            area.translate(0, area.height());
        }
    }

private:
    /// Makes the running text of a sheet about as large as the window's.
    qreal unit() const { return fontMetrics().height() / 18.0; }

    qreal heightWanted() const
    {
        return m_tables.empty()
                   ? 1
                   : m_tables.front().heightWanted() * static_cast<qreal>(m_tables.size());
    }

    std::vector<SeriesTable> m_tables;
};

SeriesPage::SeriesPage(Library &library, Series series)
    : m_library(library)
    , m_series(std::move(series))
    , m_table(new TableView)
    , m_finale(new Finale)
    , m_progress(new FittedLabel(FittedLabel::Face::Text, 1.2))
    , m_highlights(new FittedLabel(FittedLabel::Face::Text, 2.4))
{
    m_title->setObjectName("seriesTitle");
    m_progress->setObjectName("seriesProgress");
    m_highlights->setObjectName("seriesHighlights");
    auto *buttons = new WrappingRow;
    for (QPushButton *button : {m_leave, m_stop, m_review, m_print, m_change, m_next}) {
        if (button == m_change)
            buttons->addStretch();
        buttons->add(button);
    }
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    for (QLabel *label : {m_title, m_progress, m_highlights})
        label->setAlignment(Qt::AlignCenter);
    layout->addWidget(m_title);
    layout->addWidget(m_progress);
    layout->addWidget(m_finale);
    layout->addLayout(buttons);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_highlights);
    auto *cards = new QHBoxLayout;
    cards->addWidget(card, 0, Qt::AlignVCenter);
    showCentred(*this, cards, {54, 90});

    connect(m_next, &QPushButton::clicked, this, &SeriesPage::playOn);
    m_review->setMenu(new QMenu(m_review));
    connect(m_review->menu(), &QMenu::aboutToShow, this, &SeriesPage::fillReviewMenu);
    connect(m_change, &QPushButton::clicked, this, &SeriesPage::otherTableWanted);
    connect(m_print, &QPushButton::clicked, this, &SeriesPage::printWanted);
    connect(m_stop, &QPushButton::clicked, this, &SeriesPage::stop);
    connect(m_leave, &QPushButton::clicked, this, &Page::left);
    connect(&library, &Library::changed, this, [this] {
        m_library.read(
            this, [id = m_series.id](Database &db) { return library::findSeries(db, id); },
            [this](const std::optional<Series> &stored) { follow(stored); });
    });
    setFirstFocus(m_next);
    followLanguageAndLook(this, [this] { refresh(); });
}

void SeriesPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        speak(this, m_title->text() + u'\n' + m_progress->text()
                        + (m_series.isOver() ? u'\n' + m_finale->accessibleName() : QString()));
}

void SeriesPage::follow(const std::optional<Series> &stored)
{
    if (!stored) {
        emit left();
        return;
    }
    if (*stored == m_series)
        return;
    const bool hasEnded = stored->isOver() && !m_series.isOver();
    m_series = *stored;
    refresh();
    if (hasEnded) {
        m_next->setFocus();
        speak(this, m_title->text());
    }
}

void SeriesPage::fillReviewMenu()
{
    m_review->menu()->clear();
    for (int number = 0; const Game &game : m_series.games)
        m_review->menu()->addAction(SeriesText::gameName(number++), this,
                                    [this, game] { emit reviewWanted(game); });
}

void SeriesPage::playOn()
{
    if (m_series.isOver())
        emit newGameWanted();
    else
        emit gameWanted(m_series.nextGame());
}

void SeriesPage::stop()
{
    const QString question = m_series.games.empty()
                                 ? tr("End this series? No game of it is finished.")
                                 : tr("End this series? The present standings will be final.");
    if (messages::confirm(this, question, tr("&End the series")))
        m_library.write([id = m_series.id](Database &db) { library::endSeries(db, id); });
}

void SeriesPage::refresh()
{
    const SeriesText text(m_series);
    const bool hasGames = !m_series.games.empty();
    m_title->setText(text.headline());
    m_progress->setText(hasGames ? text.progress() + QStringLiteral(" · ") + text.dates()
                                 : text.stage(0));
    if (!m_series.isOver() && !m_series.hasNextBegun) {
        const QString starter = Narrator(m_series.setup.players).name(0);
        m_progress->setText(m_progress->text() + QStringLiteral(" · ")
                            + tr("%1 starts the next game").arg(starter));
    }
    m_finale->setVisible(hasGames && m_series.isOver());
    if (hasGames && m_series.isOver())
        m_finale->display(m_series);
    m_table->display(m_series);
    m_highlights->setText(hasGames ? text.highlights() : QString());
    describeAloud(m_table, m_highlights->text());
    const QString next = m_series.hasNextBegun ? tr("Continue game %1") : tr("Play game %1");
    m_next->setText(m_series.isOver() ? tr("New game…") : next.arg(m_series.finishedGames() + 1));
    m_next->setMinimumWidth(9 * fontMetrics().height());
    m_print->setText(tr("Print…"));
    m_stop->setText(tr("End the series…"));
    m_leave->setText(tr("Back"));
    m_review->setText(tr("Review"));
    m_change->setText(tr("Change who plays…"));
    m_review->setEnabled(hasGames);
    m_change->setVisible(hasGames && !m_series.isOver());
    m_print->setEnabled(hasGames);
    m_stop->setVisible(!m_series.isOver());
}

} // namespace metro

#include "moc_series_page.cpp"
