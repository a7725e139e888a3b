#include "ui/album/game_list_view.h"

#include "ui/board/board_painter.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"

#include <QCache>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTimer>

namespace metro {

namespace {

class GameRowDelegate : public QStyledItemDelegate
{
public:
    GameRowDelegate(const GameListModel &games, QAbstractItemView *view)
        : QStyledItemDelegate(view)
        , m_games(games)
    {
        m_breather.setSingleShot(true);
        connect(&m_breather, &QTimer::timeout, view->viewport(), qOverload<>(&QWidget::update));
        followLanguageAndLook(view, [this] { m_boards.clear(); });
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

        QRect text(square.right() + line, inside.top(), 0, 0);
        text.setRight(inside.right());
        for (const int role : std::array<int, 3>{Qt::DisplayRole, GameListModel::ScoresRole,
                                                 GameListModel::StateRole}) {
            const QFont font = drawingFont(QFontInfo(option.font).pixelSize(),
                                           role == Qt::DisplayRole ? QFont::Bold : QFont::Normal);
            text.setHeight(inside.height() * (role == Qt::DisplayRole ? 4 : 6) / 16);
            drawFittedText(*painter, text, index.data(role).toString(), {font, ink});
            text.translate(0, text.height());
        }
        painter->restore();
    }

private:
    struct SmallBoard {
        BoardPicture picture;
        QPixmap pixmap;
    };

    QPixmap boardAt(int row, QSize size, const QWidget &view) const
    {
        const Game *game = m_games.gameAt(row);
        if (!game || !game->hasMoves)
            return {};
        const QSize pixels = size * view.devicePixelRatio();
        const BoardPicture picture =
            BoardPicture::of(game->save.stateAtCursor().position(), game->save.movesInForce());
        if (const SmallBoard *known = m_boards.object(row);
            known != nullptr && known->picture == picture && known->pixmap.size() == pixels)
            return known->pixmap;
        // A board takes about 10 ms, so the window paints one, looks for input, and then goes on.
        if (m_breather.isActive())
            return {};
        m_breather.start(0);

        QPixmap board(pixels);
        board.fill(Qt::transparent);
        {
            QPainter painter(&board);
            painter.setTransform(geometry::fitInto(geometry::frame, board.rect()));
            BoardPainter(painter, Theme::current(), picture).paintAll();
        }
        board.setDevicePixelRatio(view.devicePixelRatio());
        m_boards.insert(row, new SmallBoard{picture, board});
        return board;
    }

    const GameListModel &m_games;
    mutable QCache<int, SmallBoard> m_boards;
    mutable QTimer m_breather;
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
