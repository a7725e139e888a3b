#include "ui/study/puzzle_tray.h"

#include "core/text/spoken_text.h"
#include "ui/board/tile_painter.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/touch.h"
#include "ui/common/wrapping_row.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QStackedLayout>

namespace metro {

class PuzzleTray::TileButton : public QAbstractButton
{
public:
    explicit TileButton(BoardView &board)
        : m_board(board)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
    }

    void setTile(Tile tile, bool isPicked)
    {
        m_tile = tile;
        setChecked(isPicked);
        nameAloud(this, SpokenText::tracks(tile) + u'.');
        update();
    }

protected:
    /// Only the model says which tile is picked.
    void nextCheckState() override {}

    void mouseMoveEvent(QMouseEvent *event) override
    {
        m_board.dragTo(event->globalPosition().toPoint());
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        QAbstractButton::mouseReleaseEvent(event);
        if (event->button() == Qt::LeftButton && isChecked())
            m_board.dropAt(event->globalPosition().toPoint());
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Theme &theme = Theme::current();
        const qreal margin = width() / 18.0;
        const QRectF face = QRectF(rect()).adjusted(margin, margin, -margin, -margin);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintTile(painter, theme, face, m_tile);
        if (isChecked() || hasFocus()) {
            painter.setPen(QPen(theme.accent, margin, isChecked() ? Qt::SolidLine : Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(face, 1.5 * margin, 1.5 * margin);
        }
    }

private:
    BoardView &m_board;
    Tile m_tile;
};

PuzzleTray::PuzzleTray(PuzzleModel &model, TableWidget &table, QWidget *parent)
    : Card(parent)
    , m_model(model)
    , m_table(table)
    , m_turn(table.board().turn())
    , m_effects(new EffectList(table.board()))
    , m_message(new QStackedLayout)
{
    constexpr int mostTiles = 5;
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_instruction->setObjectName("instruction");
    m_message->addWidget(m_instruction);
    m_message->addWidget(m_effects);
    table.explainIn(*this);
    auto *groups = new QHBoxLayout;
    groups->addLayout(createGroup(m_own, "ownTile", mostTiles));
    groups->addLayout(createGroup(m_pile, "pileTile", mostTiles));
    groups->addStretch();
    groups->addLayout(createGroup(m_rivals, "rivalsTile", 1));
    auto *guidance = new WrappingRow;
    guidance->add(m_message, 1, 12);
    guidance->addWidget(m_draw);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(groups);
    layout->addLayout(guidance);

    BoardView &board = table.board();
    for (int index = 0; index < mostTiles; ++index) {
        connect(m_own.tiles[index], &QAbstractButton::pressed, this,
                [this, index] { m_model.pick(index); });
    }
    connect(&m_turn, &TurnController::nextTileWanted, this, [this] {
        if (const auto count = static_cast<int>(m_model.stage().own.size()); count > 0)
            m_model.pick((m_model.picked() + 1) % count);
    });
    connect(m_draw, &QPushButton::clicked, &m_turn, &TurnController::draw);
    connect(m_draw, &QPushButton::clicked, &board, qOverload<>(&QWidget::setFocus));
    connect(m_effects, &EffectList::changed, this, &PuzzleTray::refreshEffects);
    connect(&m_turn, &TurnController::changed, this, &PuzzleTray::refresh);
    connect(&table, &TableWidget::cardRoomChanged, this, &PuzzleTray::refresh);
    followLanguageAndLook(this, [this] { refresh(); });
}

QLayout *PuzzleTray::createGroup(Group &group, const char *name, int size)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    for (int index = 0; index < size; ++index) {
        auto *tile = group.tiles.emplace_back(new TileButton(m_table.board()));
        tile->setObjectName(QString::fromLatin1(name) + QString::number(index));
        tile->setEnabled(false);
        row->addWidget(tile);
    }
    row->addStretch();
    group.caption->setWordWrap(false);
    auto *column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(group.caption);
    column->addLayout(row);
    column->addStretch();
    return column;
}

void PuzzleTray::fill(Group &group, const QString &caption, const std::vector<Tile> &tiles,
                      int side)
{
    const Puzzle::Stage &stage = m_model.stage();
    group.caption->setText(caption);
    group.caption->setVisible(!tiles.empty());
    for (int index = 0; index < std::ssize(group.tiles); ++index) {
        TileButton *button = group.tiles[index];
        button->setVisible(index < std::ssize(tiles));
        if (index >= std::ssize(tiles))
            continue;
        const bool isToBeLaid = stage.drawn ? &group == &m_pile && index == 0
                                            : &group == &m_own && index == m_model.picked();
        button->setTile(tiles[index], isToBeLaid && m_turn.canAct());
        button->setEnabled(m_turn.canAct() && (isToBeLaid || (&group == &m_own && !stage.drawn)));
        button->setCursor(Qt::PointingHandCursor);
        button->setFixedSize(side, side);
    }
}

void PuzzleTray::refresh()
{
    const Puzzle &puzzle = m_model.puzzle();
    const Puzzle::Stage &stage = m_model.stage();
    const int line = fontMetrics().height();
    // The tiles are counted at the puzzle's start, so that they keep their size while it is played.
    const int count = puzzle.isEndgame() ? tileCount - puzzle.stageAfter({}).position.tilesLaid()
                                         : static_cast<int>(puzzle.tiles().size());
    const QSize room = m_table.cardRoom() - QSize(3 * line, 0);
    const int side = std::clamp(room.width() / count, fingertipSize,
                                std::clamp(room.height() / 7, 3 * line, 7 * line));
    std::vector<Tile> pile = stage.pile;
    if (stage.drawn)
        pile.insert(pile.begin(), *stage.drawn);
    fill(m_own, puzzle.isEndgame() ? tr("Yours") : tr("Your tiles"), stage.own, side);
    fill(m_pile, tr("Pile"), pile, side);
    fill(m_rivals, tr("Blue’s"), stage.rivals ? std::vector{*stage.rivals} : std::vector<Tile>(),
         side);
    m_draw->setText(tr("Draw instead"));
    m_draw->setVisible(puzzle.isEndgame() && !pile.empty());
    m_draw->setEnabled(m_turn.canDraw());
    m_instruction->setText(instruction());
    refreshEffects();
}

QString PuzzleTray::instruction() const
{
    if (m_model.isComputersTurn())
        return tr("Blue answers…");
    if (m_turn.needsLastResort())
        return tr("This tile fits nowhere else, so as a last resort it may make a short line.");
    if (m_model.stage().drawn)
        return tr("Lay the tile that you have drawn.");
    if (m_model.puzzle().isEndgame() && m_turn.canDraw())
        return tr("Lay your tile and take the first of the pile, or draw that and lay it.");
    return m_model.stage().own.size() > 1 ? tr("Pick a tile, by a click or with T, and lay it.")
                                          : tr("Lay your tile on the board.");
}

void PuzzleTray::refreshEffects()
{
    m_message->setCurrentIndex(m_effects->isPointing() ? 1 : 0);
}

QString PuzzleTray::description() const
{
    QStringList sentences;
    for (const Group *group : {&m_own, &m_pile, &m_rivals}) {
        if (!group->caption->isHidden())
            sentences << group->caption->text() + u'.';
        for (const TileButton *tile : group->tiles) {
            if (!tile->isHidden())
                sentences << tile->accessibleName();
        }
    }
    return sentences.join(u' ');
}

} // namespace metro

#include "moc_puzzle_tray.cpp"
