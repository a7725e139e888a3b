#include "ui/works/goal_card.h"

#include "core/text/job_text.h"
#include "core/text/languages.h"
#include "ui/board/board_view.h"
#include "ui/board/tile_painter.h"
#include "ui/common/emblem.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>

namespace metro {

GoalCard::GoalCard(BoardView &board, QWidget *parent)
    : Card(parent)
    , m_board(board)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_task->setObjectName("jobTask");
    m_task->setFont(boldFont());
    m_track->setObjectName("starTrack");
    m_standing->setObjectName("jobStanding");
    m_next->setObjectName("nextInCrew");
    m_next->setMinimumWidth(1);
    auto *keys = new WrappingRow;
    for (std::size_t count = 0; count < BoardPicture::namedColours.size(); ++count) {
        const Key &key = m_keys.emplace_back(Key{new QWidget, new QLabel, new QLabel});
        auto *row = new QHBoxLayout(key.box);
        row->setContentsMargins(0, 0, 0, 0);
        row->addWidget(key.emblem);
        row->addWidget(key.words);
        keys->add(key.box);
    }
    auto *next = new WrappingRow;
    next->add(m_nextTile);
    next->add(m_next, 1, 7);
    next->add(m_finish);
    next->add(m_restart);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *part : QWidgetList{m_task, m_track, m_standing})
        layout->addWidget(part);
    layout->addLayout(keys);
    layout->addLayout(next);

    connect(m_restart, &QPushButton::clicked, this, [&board] { board.turn().goTo(0); });
    connect(m_finish, &QPushButton::clicked, this, &GoalCard::restWanted);
    connect(&board.turn(), &TurnController::changed, this, &GoalCard::refresh);
    connect(&board.turn(), &TurnController::viewersChanged, this, &GoalCard::refresh);
    connect(&board.boardScene(), &BoardScene::pointingChanged, this, &GoalCard::showProgress);
    followLanguageAndLook(this, [this] { refresh(); });
}

void GoalCard::refresh()
{
    const TurnController &turn = m_board.turn();
    const std::optional<Job> &job = turn.table().job();
    if (!job)
        return;
    const InLanguage theirs(turn.reader().language);
    const Position &position = turn.table().position();
    const Players &seated = turn.table().players();
    QString task = JobText(*job).taskOn(turn.table().start().board());
    if (job->goal.kind == JobGoal::Kind::Join)
        task += u' ' + tr("Point at a flag to see its track.");
    m_task->setText(task);
    showProgress();
    showKey(*job);

    const Hand hand = turn.openHandOf(position.nextTurn());
    QStringList lines{tr("%n tile(s) to lay.", nullptr, tileCount - position.tilesLaid())};
    m_nextTile->setVisible(!hand.empty());
    if (!hand.empty()) {
        lines.prepend(isCrewOfOne(seated) ? tr("Your other tile, for the next turn.")
                                          : tr("%1 is next, with this tile.")
                                                .arg(Narrator(seated).name(position.nextTurn())));
        m_nextTile->setPixmap(
            pictureOfTile(hand[0], 0, fontMetrics().height() * 9 / 4, devicePixelRatio()));
        nameAloud(m_nextTile, SpokenText::tracks(hand[0]));
    }
    const bool isSettled = job->goal.openLines(position.board()).empty();
    const int stars = job->starsOn(position.board());
    if (isSettled)
        lines = QStringList{tr("No tile can change the result now.")};
    if (isSettled && stars == 0)
        lines << tr("Undo a move, or start again.");
    m_next->setText(lines.join(u'\n'));
    m_restart->setText(tr("Start again"));
    m_restart->setVisible(turn.table().cursor() > 0);
    m_finish->setText(tr("Finish the job"));
    m_finish->setVisible((isSettled && stars > 0) || stars == std::ssize(job->stars));
}

void GoalCard::showProgress()
{
    const PublicTable &table = m_board.turn().table();
    const std::optional<Job> &job = table.job();
    if (!job)
        return;
    const InLanguage theirs(m_board.turn().reader().language);
    const Position &position = table.position();
    const BoardScene &scene = m_board.boardScene();
    const JobText text(*job);
    Position after = position;
    QString warning;
    if (const std::optional<Move> &preview = scene.overlay().preview;
        preview && scene.previewedChanges()) {
        after.play(*preview);
        warning = text.warning(position, *preview);
    }

    const JobGoal &goal = job->goal;
    const StarTrack track{job->stars, goal.valueOn(table.start().board()),
                          goal.valueOn(position.board()), goal.valueOn(after.board())};
    m_track->setTrack(track);
    nameAloud(m_track, text.starValues());
    QStringList lines;
    if (track.preview > track.value)
        lines << tr("With this tile: %1 (+%2)")
                     .arg(text.amount(track.preview), QString::number(track.preview - track.value));
    if (!warning.isEmpty())
        lines << warning;
    m_standing->setLarge(!lines.isEmpty() || m_board.turn().reader().hasLargeText);
    m_standing->setInk(warning.isEmpty() ? Theme::current().text : Theme::current().arrow);
    m_standing->setText(lines.isEmpty() ? text.standing(position) : lines.join(u'\n'));
}

void GoalCard::showKey(const Job &job)
{
    const JobText text(job);
    std::vector<std::pair<Colour, QString>> entries;
    entries.reserve(m_keys.size());
    for (int index = 0; index < std::ssize(job.goal.lines); ++index)
        entries.emplace_back(BoardPicture::namedColours.at(index), text.namedLine(index));
    if (entries.empty() && job.goal.kind != JobGoal::Kind::Total)
        entries = {{BoardPicture::openColour, text.colourKey().first},
                   {BoardPicture::countingColour, text.colourKey().second}};
    for (std::size_t index = 0; index < m_keys.size(); ++index) {
        m_keys[index].box->setVisible(index < entries.size());
        if (index >= entries.size())
            continue;
        const QSize size = QSize(1, 1) * fontMetrics().height();
        m_keys[index].emblem->setPixmap(
            emblemIcon(Theme::current(), entries[index].first).pixmap(size, devicePixelRatio()));
        m_keys[index].words->setText(entries[index].second);
        QFont struck;
        struck.setStrikeOut(
            job.goal.kind == JobGoal::Kind::Join
            && job.goal.isLost(m_board.turn().table().position().board(), job.goal.lines[index]));
        m_keys[index].words->setFont(struck);
    }
}

} // namespace metro

#include "moc_goal_card.cpp"
