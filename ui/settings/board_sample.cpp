#include "ui/settings/board_sample.h"

#include "core/storage/collection.h"

namespace metro {

BoardSample::BoardSample(const Preferences &preferences, QWidget *parent)
    : QWidget(parent)
    , m_board(new BoardView(m_turn, preferences, this))
    , m_animator(new MoveAnimator(m_board->boardScene(), m_model, preferences, this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_board->setMinimumSize(1, 1);
    m_board->boardScene().offerForecast();
    m_turn.setHands(TurnController::Hands::MoversOnly);
    m_turn.setReferee([](const Move &move) { return !move.isDraw; });

    m_restart.setSingleShot(true);
    connect(&m_restart, &QTimer::timeout, this, &BoardSample::begin);
    connect(&m_model, &GameModel::movePlayed, this, [this] {
        m_turn.setLocked(true);
        m_restart.start(std::chrono::seconds(4));
    });
    begin();
}

// The views refer to the model, so they go first.
BoardSample::~BoardSample()
{
    delete m_animator;
    delete m_board;
}

void BoardSample::begin()
{
    // In this lesson a tile can finish a line, which sets a train going.
    m_model.load(Collection::startOfLesson(Exercise::Goal::ReachCentre).game());
}

void BoardSample::resizeEvent(QResizeEvent * /*event*/)
{
    const int side = std::min(width(), height());
    m_board->setGeometry((width() - side) / 2, (height() - side) / 2, side, side);
}

} // namespace metro

#include "moc_board_sample.cpp"
