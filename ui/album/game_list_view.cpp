#include "ui/album/game_list_view.h"

#include "ui/board/board_painter.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"

#include <QCache>
#include <QPainter>
#include <QStyledItemDelegate>

namespace metro {

namespace {

class GameRowDelegate : public QStyledItemDelegate
{
public:
    GameRowDelegate(const GameListModel &games, QWidget *view)
        : QStyledItemDelegate(view)
        , m_games(games)
    {
        const auto forget = [this] { m_boards.clear(); };
        connect(&games, &QAbstractItemModel::modelReset, this, forget);
        connect(&games, &QAbstractItemModel::dataChanged, this, forget);
        followLanguageAndLook(view, forget);
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, 6 * option.fontMetrics.height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected)
            painter->fillRect(option.rect, option.palette.highlight());
        const int line = option.fontMetrics.height();
        const QRect inside = option.rect.marginsRemoved({line / 2, line / 3, line / 2, line / 3});
        painter->save();
        const QColor ink =
            option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
        painter->setPen(ink);

        const QRect square(inside.topLeft(), QSize(inside.height(), inside.height()));
        const QPixmap board = boardAt(index.row(), square.size(), *option.widget);
        if (board.isNull()) {
            painter->setOpacity(0.25);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->drawRoundedRect(square.marginsRemoved({1, 1, 1, 1}), line / 3.0, line / 3.0);
            painter->setOpacity(1);
        }
        painter->drawPixmap(square.topLeft(), board);

        QRect text(square.right() + line, inside.center().y() - 2 * line, 0, line * 4 / 3);
        text.setRight(inside.right());
        for (const int role : std::array<int, 3>{Qt::DisplayRole, GameListModel::ScoresRole,
                                                 GameListModel::StateRole}) {
            const QFont font = drawingFont(QFontInfo(option.font).pixelSize(),
                                           role == Qt::DisplayRole ? QFont::Bold : QFont::Normal);
            drawFittedText(*painter, text, index.data(role).toString(), {font, ink});
            text.translate(0, text.height());
        }
        painter->restore();
    }

private:
    QPixmap boardAt(int row, QSize size, const QWidget &view) const
    {
        const QSize pixels = size * view.devicePixelRatio();
        if (const QPixmap *known = m_boards.object(row);
            known != nullptr && known->size() == pixels)
            return *known;
        const Game *game = m_games.gameAt(row);
        if (!game || !game->hasMoves)
            return {};
        QPixmap board(pixels);
        board.fill(Qt::transparent);
        {
            QPainter painter(&board);
            painter.setTransform(geometry::fitInto(geometry::frame, board.rect()));
            const Theme &theme = Theme::current();
            const BoardPicture picture =
                BoardPicture::of(game->save.stateAtCursor().position(), game->save.movesInForce());
            BoardPainter(painter, theme, picture).paintAll();
        }
        board.setDevicePixelRatio(view.devicePixelRatio());
        m_boards.insert(row, new QPixmap(board));
        return board;
    }

    const GameListModel &m_games;
    mutable QCache<int, QPixmap> m_boards;
};

} // namespace

GameListView::GameListView(GameListModel &games, QWidget *parent)
    : QListView(parent)
{
    setModel(&games);
    setItemDelegate(new GameRowDelegate(games, this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The choice stays with its game when others come and go, and else with its row.
    connect(&games, &QAbstractItemModel::modelAboutToBeReset, this, [this, &games] {
        m_lastRow = std::max(currentIndex().row(), 0);
        m_lastId = games.idAt(m_lastRow);
    });
    connect(&games, &QAbstractItemModel::modelReset, this, [this, &games] {
        const int row = games.rowOf(m_lastId);
        setCurrentIndex(games.index(row >= 0 ? row : std::min(m_lastRow, games.rowCount() - 1)));
    });
    followLanguageAndLook(this, [this] {
        setAccessibleName(tr("Games"));
        viewport()->update();
    });
}

} // namespace metro
