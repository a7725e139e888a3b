#include "ui/album/game_list_view.h"

#include "core/progress/standings.h"
#include "core/text/job_text.h"
#include "ui/board/board_painter.h"
#include "ui/common/fitted_text.h"
#include "ui/common/fonts.h"
#include "ui/common/language_and_look.h"
#include "ui/common/portrait.h"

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
        const int line = option.fontMetrics.height();
        return {0, isWide(option) ? line * 17 / 4 : 7 * line};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const Theme &theme = Theme::current();
        const int line = option.fontMetrics.height();
        const QRect inside = option.rect.marginsRemoved({line / 2, line / 3, line / 2, line / 3});
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isSelected) {
            painter->setPen(QPen(theme.isPlain ? theme.text : theme.brass, 1.5));
            painter->setBrush(theme.activeRow);
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), line / 3.0, line / 3.0);
        }
        painter->setPen(theme.text);
        painter->setBrush(Qt::NoBrush);

        const int side = line * 43 / 12;
        const QRect square(inside.topLeft(), QSize(side, side));
        const QPixmap board = boardAt(index.row(), square.size(), *option.widget);
        if (board.isNull()) {
            painter->setOpacity(0.25);
            painter->drawRoundedRect(square.marginsRemoved({1, 1, 1, 1}), line / 3.0, line / 3.0);
            painter->setOpacity(1);
        }
        painter->drawPixmap(square.topLeft(), board);

        paintWords(*painter, inside.adjusted(square.width() + line * 2 / 3, 0, 0, 0), option,
                   index);
        painter->restore();
    }

private:
    struct SmallBoard {
        BoardPicture picture;
        QPixmap pixmap;
    };

    /// Whether the outcome has room beside the name.
    static bool isWide(const QStyleOptionViewItem &option)
    {
        return option.widget->width() >= 32 * option.fontMetrics.height();
    }

    void paintWords(QPainter &painter, const QRectF &area, const QStyleOptionViewItem &option,
                    const QModelIndex &index) const
    {
        const Theme &theme = Theme::current();
        const int size = QFontInfo(option.font).pixelSize();
        const auto write = [&](const QRectF &rect, int role, QFont::Weight weight,
                               const QColor &ink) {
            drawFittedText(painter, rect, index.data(role).toString(),
                           {drawingFont(size, weight), ink});
        };
        QRectF strip(area.topLeft(),
                     QSizeF(area.width(), area.height() / (isWide(option) ? 3 : 4)));
        QRectF outcome = strip.adjusted(0.6 * strip.width(), 0, 0, 0);
        write(isWide(option) ? strip.adjusted(0, 0, -outcome.width(), 0) : strip, Qt::DisplayRole,
              QFont::Bold, theme.text);
        if (!isWide(option)) {
            strip.translate(0, strip.height());
            outcome = strip;
        }
        const std::optional<int> winner = winnersFace(index.row());
        const int side = qRound(isWide(option) ? 0.8 * area.height() : outcome.height());
        if (winner)
            paintMedallion(painter, theme, QRect(outcome.topLeft().toPoint(), QSize(side, side)),
                           *winner);
        write(outcome.adjusted(isWide(option) || winner ? side + size / 2.0 : 0, 0, 0, 0),
              GameListModel::OutcomeRole, QFont::Bold, theme.heading);
        if (isWide(option))
            strip.setRight(outcome.left() - size / 2.0);
        write(strip.translated(0, strip.height()), GameListModel::ScoresRole, QFont::Normal,
              theme.text);
        write(strip.translated(0, 2 * strip.height()), GameListModel::DetailsRole, QFont::Normal,
              theme.mutedText);
    }

    /// The first winner's face, or the patron's for a job.
    std::optional<int> winnersFace(int row) const
    {
        const Game *game = m_games.gameAt(row);
        if (game == nullptr || m_games.isOpen(row))
            return std::nullopt;
        if (const Series *series = m_games.seriesAt(row))
            return faceAt(Standings::of(*series).players(), 0);
        if (game->save.job)
            return faceOf(JobText::patronOf(game->save.job->number));
        const auto won = std::ranges::find(game->results, true, &SeatResult::won);
        if (won == game->results.end())
            return std::nullopt;
        return faceAt(game->save.setup.players, static_cast<Seat>(won - game->results.begin()));
    }

    QPixmap boardAt(int row, QSize size, const QWidget &view) const
    {
        const Game *game = m_games.gameAt(row);
        if (!game || !game->hasMoves)
            return {};
        const QSize pixels = size * view.devicePixelRatio();
        const BoardPicture picture =
            BoardPicture::of(game->save.stateAtCursor().position(), game->save.movesOnBoard(),
                             game->save.job, game->save.opening);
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
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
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
        setMinimumHeight(7 * fontMetrics().height());
        viewport()->update();
    });
}

} // namespace metro

#include "moc_game_list_view.cpp"
