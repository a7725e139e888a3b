#include "ui/works/works_page.h"

#include "core/game/dice.h"
#include "core/progress/ways_to_play.h"
#include "core/storage/collection.h"
#include "core/text/job_text.h"
#include "ui/board/board_painter.h"
#include "ui/common/card.h"
#include "ui/common/language_and_look.h"
#include "ui/common/picture.h"
#include "ui/common/sizing.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QPainter>
#include <QRegularExpressionValidator>

namespace metro {

class BoardPreview : public QWidget
{
public:
    void setPicture(const BoardPicture &picture)
    {
        if (std::exchange(m_picture, picture) != picture)
            update();
    }

    QSize minimumSizeHint() const override { return QSize(6, 6) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        // It is only a picture: its names are too small to read.
        QPainter(this).drawPixmap(
            0, 0,
            pictureOf(size(), devicePixelRatio(), [this](QPainter &painter, const QRectF &area) {
                painter.setTransform(geometry::fitInto(geometry::frame, area));
                BoardPainter(painter, Theme::current(), m_picture).paintAll();
            }));
    }

private:
    BoardPicture m_picture;
};

namespace {

QStringList idsOf(const Players &crew)
{
    QStringList ids;
    for (const Player &member : crew)
        ids << member.person;
    return ids;
}

} // namespace

WorksPage::WorksPage(People &people, std::optional<Game> latest)
    : m_people(people)
    , m_latest(std::move(latest))
    , m_preview(new BoardPreview)
    , m_crew(new CrewRow(people, m_latest ? idsOf(m_latest->save.setup.crew) : QStringList()))
{
    auto *content = new QWidget;
    m_cards = new QHBoxLayout(content);
    m_cards->addWidget(createMapCard(), 8);
    m_cards->addWidget(createJobCard(), 5);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scrolling(content));

    m_map->choose(firstStop());
    // That button waits for a fresh board.
    setFirstFocus(isFresh() ? static_cast<QWidget *>(m_kind) : m_begin);
    connect(m_leave, &QPushButton::clicked, this, &Page::left);
    connect(m_map, &WorksMap::chosenChanged, this, &WorksPage::followChoice);
    connect(m_kind, &QComboBox::activated, this, &WorksPage::followChoice);
    connect(m_number, &QLineEdit::textEdited, this, &WorksPage::followChoice);
    connect(m_crew, &CrewRow::changed, this, &WorksPage::refresh);
    connect(m_begin, &QPushButton::clicked, this, [this] {
        if (m_latest && resumes())
            emit resumeWanted(m_latest->save.id);
        else if (m_start)
            emit jobWanted(*m_start, m_crew->crew());
    });
    followChoice();
    followLanguageAndLook(this, [this] { refresh(); });
}

QWidget *WorksPage::createMapCard()
{
    m_about->setObjectName("aboutWorks");
    m_about->setMinimumWidth(1);
    auto *heading = new WrappingRow;
    heading->add(m_heading, 1, 12);
    heading->add(m_leave);
    auto *card = new Card;
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(card);
    layout->addLayout(heading);
    layout->addWidget(m_about);
    layout->addWidget(m_map, 1);
    return card;
}

QWidget *WorksPage::createJobCard()
{
    m_title->setObjectName("jobTitle");
    m_task->setObjectName("jobTask");
    m_task->setFont(boldFont());
    m_kind->setObjectName("goalKind");
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->addItems(QStringList(allGoalKinds.size()));
    if (m_latest && m_latest->save.job)
        m_kind->setCurrentIndex(static_cast<int>(m_latest->save.job->goal.kind));
    m_number->setObjectName("boardNumber");
    m_number->setValidator(new QRegularExpressionValidator(
        QRegularExpression(QStringLiteral("[0-9]{0,9}")), m_number));
    const QString unfinished = m_latest && m_latest->save.job && !m_latest->isFinished()
                                   ? m_latest->save.job->boardNumber()
                                   : QString();
    m_number->setText(unfinished.isEmpty() ? QString::number(dice().bounded(1, 10'000))
                                           : unfinished);
    m_numberLabel->setBuddy(m_number);
    auto *choices = new WrappingRow(m_choices);
    choices->setContentsMargins(0, 0, 0, 0);
    choices->add(m_kind, 3, 11);
    choices->add(m_numberLabel);
    choices->add(m_number, 1, 4);

    auto *card = new Card;
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QVBoxLayout(card);
    for (QWidget *part :
         QWidgetList{m_title, m_story, m_choices, m_preview, m_task, m_values, m_crew, m_begin})
        layout->addWidget(part, part == m_preview ? 1 : 0);
    return card;
}

int WorksPage::firstStop() const
{
    if (!m_latest || !m_latest->save.job)
        return 1;
    const Job &job = *m_latest->save.job;
    if (job.number == 0)
        return stopCount + 1;
    const Achievements &done = m_people.withId(m_crew->crew().front().person).achievements;
    int stop = job.number;
    while (m_latest->isFinished() && stop <= stopCount
           && done.starsFor(Collection::jobs().at(stop - 1).job.value().id) > 0)
        ++stop;
    return stop;
}

bool WorksPage::resumes() const
{
    return m_start && m_latest && !m_latest->isFinished() && m_latest->save.job == m_start->job
           && idsOf(m_latest->save.setup.crew) == idsOf(m_crew->crew());
}

void WorksPage::resizeEvent(QResizeEvent * /*event*/)
{
    m_cards->setDirection(width() >= 46 * fontMetrics().height() ? QBoxLayout::LeftToRight
                                                                 : QBoxLayout::TopToBottom);
}

void WorksPage::followChoice()
{
    m_making.cancel();
    m_start.reset();
    if (isFresh()) {
        m_making.start([kind = allGoalKinds.at(m_kind->currentIndex()),
                        number = m_number->text().toULongLong()](
                           const Effort &effort, auto &) { return freshJob(kind, number, effort); },
                       [this](const SavedGame &start) {
                           m_start = start;
                           refresh();
                           speak(this, m_task->text() + u' ' + m_values->accessibleName());
                       });
    } else {
        m_start = Collection::jobs().at(m_map->chosen() - 1);
    }
    refresh();
}

void WorksPage::refresh()
{
    const QString first = m_crew->crew().front().person;
    const Achievements &achievements = m_people.withId(first).achievements;
    int stars = 0;
    for (const SavedGame &game : Collection::jobs())
        stars += achievements.starsFor(game.job.value().id);
    m_heading->setText(tr("The Works, 1898 to 1900"));
    m_about->setText(tr("Sixteen jobs of about ten minutes. Everybody plays on the same side, "
                        "which is a house rule.")
                     + (stars > 0 ? u'\n'
                                        + tr("Stars for %1: %2 of %3.")
                                              .arg(m_people.labelOf(first), QString::number(stars),
                                                   QString::number(3 * stopCount))
                                  : QString()));
    m_leave->setText(tr("Back"));
    m_map->showStars(achievements);
    m_choices->setVisible(isFresh());
    m_kind->setAccessibleName(tr("Goal"));
    for (int index = 0; index < m_kind->count(); ++index)
        m_kind->setItemText(index, JobText::kindName(allGoalKinds.at(index)));
    m_numberLabel->setText(tr("Board:"));
    m_begin->setMinimumHeight(fontMetrics().height() * 9 / 4);
    m_begin->setText(resumes() ? tr("Continue the job") : tr("Start the job"));
    m_begin->setEnabled(m_start.has_value());

    if (!m_start) {
        m_title->setText(JobText::freshTitle());
        m_story->display(JobText::patronOf(0), JobText::freshStory());
        m_preview->setPicture({.board = {}, .seating = {}, .goal = JobGoal()});
        m_task->setText(tr("Working out the stars…"));
        m_values->display({});
        return;
    }
    const Job &job = m_start->job.value();
    const JobText text(job);
    const Position position = m_start->initialState().position();
    m_title->setText(isFresh() ? JobText::freshTitle() : text.title());
    m_story->display(JobText::patronOf(job.number), text.story());
    m_preview->setPicture(BoardPicture::of(position, m_start->opening, job, m_start->opening));
    m_task->setText(text.taskOn(position.board()) + u' ' + text.whatAPassageIs()
                    + tr("%n tile(s) to lay.", nullptr, tileCount - position.tilesLaid()));
    m_values->display(job);
    describeAloud(m_begin, m_title->text() + QStringLiteral(". ") + m_task->text() + u' '
                               + m_values->accessibleName());
}

} // namespace metro

#include "moc_works_page.cpp"
