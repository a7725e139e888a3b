#include "ui/works/job_ending_card.h"

#include "core/text/job_text.h"
#include "core/text/narrator.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/picture.h"
#include "ui/common/portrait.h"
#include "ui/common/sizing.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QShowEvent>

namespace metro {

namespace {

QPixmap facesOf(const Players &crew, int size, qreal pixelRatio)
{
    const auto count = static_cast<int>(crew.size());
    return pictureOf({count * size, size}, pixelRatio,
                     [&](QPainter &painter, const QRectF & /*area*/) {
                         for (int place = 0; place < count; ++place)
                             painter.drawPixmap(place * size, 0,
                                                medallion(Theme::current(), size, pixelRatio,
                                                          faceAt(crew, place)));
                     });
}

} // namespace

JobEndingCard::JobEndingCard(const GameModel &model, const Preferences &preferences,
                             const Actions &actions, QWidget *parent)
    : Card(parent)
    , m_model(model)
    , m_preferences(preferences)
{
    m_title->setObjectName("resultTitle");
    m_result->setObjectName("jobResult");
    m_crew->setObjectName("crewNames");
    auto *story = new QWidget;
    auto *column = new QVBoxLayout(story);
    column->setContentsMargins(0, 0, 0, 0);
    for (QLabel *label : QList<QLabel *>{m_title, m_result, m_faces, m_crew}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(1);
    }
    for (const QWidgetList &group :
         {QWidgetList{m_title, m_stars, m_result, m_values}, {m_faces, m_crew}, {m_thanks}}) {
        column->addStretch(1);
        for (QWidget *part : group)
            column->addWidget(part, part == m_stars ? 1 : 0);
    }
    column->addStretch(1);
    auto *others = new WrappingRow;
    others->add(m_other, 1);
    others->add(m_print, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(scrolling(story), 1);
    layout->addWidget(m_next);
    layout->addLayout(others);

    connect(m_next, &QPushButton::clicked, this,
            [this, actions] { (m_hasStar ? actions.works : actions.playAgain)->trigger(); });
    connect(m_other, &QPushButton::clicked, this,
            [this, actions] { (m_hasStar ? actions.playAgain : actions.works)->trigger(); });
    connect(m_print, &QPushButton::clicked, actions.print, &QAction::trigger);
    connect(&model, &GameModel::positionChanged, this, &JobEndingCard::refresh);
    connect(&model, &GameModel::playersChanged, this, &JobEndingCard::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

void JobEndingCard::focusNextButton()
{
    if (isVisible())
        m_next->setFocus(Qt::TabFocusReason);
}

void JobEndingCard::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

/// A hidden card is not refreshed, so it is cleared. Otherwise it could keep an erased name.
void JobEndingCard::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_crew->clear();
    m_stars->setStars(0, 0);
}

void JobEndingCard::refresh()
{
    const std::optional<Job> &job = m_model.job();
    if (!isVisible() || !job)
        return;
    const JobText text(*job);
    const Board &board = m_model.position().board();
    const int stars = job->starsOn(board);
    const int line = fontMetrics().height();
    const Players &crew = m_model.setup().crew;
    m_hasStar = stars > 0;
    m_title->setText(m_hasStar ? tr("Well built!") : tr("Not quite yet"));
    m_stars->setStars(stars, m_preferences.get(settings::animation).speed);
    m_result->setFont(scaledFont(font(), 1.6));
    m_result->setText(text.amount(job->goal.valueOn(board)));
    m_values->display(job, stars);
    m_faces->setPixmap(
        facesOf(crew, std::min(4 * line, (width() - 3 * line) / static_cast<int>(crew.size())),
                devicePixelRatio()));
    m_crew->setText(Narrator(crew).everybody());
    m_thanks->display(JobText::patronOf(job->number), text.thanks(stars));
    m_next->setMinimumHeight(line * 9 / 4);
    m_next->setText(m_hasStar ? tr("Next job") : tr("Try again"));
    m_other->setText(m_hasStar ? tr("Try again") : tr("Another job"));
    m_print->setText(tr("Print…"));
}

} // namespace metro

#include "moc_job_ending_card.cpp"
