#include "ui/dialogs/legend_dialog.h"

#include "ui/board/balance_painter.h"
#include "ui/board/goal_painter.h"
#include "ui/board/overlay_painter.h"
#include "ui/board/tile_painter.h"
#include "ui/common/icons.h"
#include "ui/common/picture.h"

#include <QPainter>
#include <QScreen>

namespace metro {

namespace {

struct LegendEntry {
    /// In scene units, of the board that paintSample() draws.
    QRectF excerpt;
    const char *text;
};

// clang-format off
const std::array<LegendEntry, 8> legendEntries{{
    {{70, -92, 160, 160}, QT_TRANSLATE_NOOP("metro::LegendDialog",
     "A bright sign and a train: this line is running. The small number is the station’s.")},
    {{70, 100, 160, 160}, QT_TRANSLATE_NOOP("metro::LegendDialog",
     "A bold line is running. The shape at its head shows its owner and its length.")},
    {{470, -92, 160, 160}, QT_TRANSLATE_NOOP("metro::LegendDialog",
     "A dark sign and a thin line: it is finished. The sign shows its points.")},
    {{670, 270, 160, 160}, QT_TRANSLATE_NOOP("metro::LegendDialog",
     "Bare rails have no train yet. A folded corner marks an opponent’s last tile.")},
    {{170, 570, 160, 160}, QT_TRANSLATE_NOOP("metro::LegendDialog",
     "Your tile can go on a square with a dot.")},
    {{370, 570, 160, 160}, QT_TRANSLATE_NOOP("metro::LegendDialog",
     "It could go here if you turned it, in a game where tiles may be turned.")},
    {{570, 570, 160, 160}, QT_TRANSLATE_NOOP("metro::LegendDialog",
     "A gold frame is the hint. In a review, a red one is the move that was played.")},
    {{290, 290, 220, 220}, QT_TRANSLATE_NOOP("metro::LegendDialog",
     "A line that ends at the central station scores double.")},
}};
// clang-format on

void paintSample(QPainter &painter, const Theme &theme)
{
    BoardPicture picture;
    const auto lay = [&](std::string_view code, int row, int column) {
        picture.board.lay(squareAt(row, column), Tile::fromCode(code).value_or(Tile()));
    };
    lay("aaaa", 0, 1);
    lay("aaaa", 1, 1);
    lay("aaaa", 0, 5);
    lay("dada", 1, 5);
    BoardPainter(painter, theme, picture).paintAll();
    const Square bare = squareAt(3, 7);
    paintLaidTile(painter, theme, bare, Tile(), 0);
    paintLastTileMark(painter, theme, bare, Colour::Blue);
    OverlayPainter marks(painter, theme, picture);
    marks.paintLegalSquares(SquareSet(1ULL << squareAt(6, 2)), SquareSet(1ULL << squareAt(6, 4)));
    marks.paintRecommendation(squareAt(6, 6));
}

} // namespace

LegendDialog::LegendDialog(const Viewer &reader, QWidget *parent)
    : ReferenceDialog(reader, parent)
{
    setContents([this] {
        setWindowTitle(tr("Legend"));
        addHeading(windowTitle());
        addMarks();
        addHeading(tr("Beside the board"));
        addButtons();
        addParagraphs({tr("Beside each name, the solid bar is the score. The hatched part is the "
                          "points under way: what that player’s running lines would bring if they "
                          "ended now. A grey part is a head start."),
                       tr("The number on the pile says how many tiles it has. Under Tiles left, "
                          "each number counts the copies in the pile and in hidden hands.")});
    });
}

void LegendDialog::addMarks()
{
    QList<Entry> entries;
    const auto add = [&](const QString &text, const auto &paint) {
        entries << Entry{text, pictureOf(QSize(5, 5) * line(), devicePixelRatio(), paint)};
    };
    for (const LegendEntry &entry : legendEntries) {
        add(tr(entry.text), [&entry](QPainter &painter, const QRectF &area) {
            painter.setTransform(geometry::fitInto(entry.excerpt, area));
            paintSample(painter, Theme::current());
        });
    }
    add(tr("In a job nobody owns a line. A flag shows where the line of its colour is to go. It "
           "gets a tick when the "
           "line has been there."),
        [](QPainter &painter, const QRectF &area) {
            const GoalFlag flag{{}, Colour::Blue};
            painter.setTransform(geometry::fitInto(areaOf(flag).adjusted(-15, -15, 15, 15), area));
            paintFlag(painter, Theme::current(), flag);
        });
    add(tr("On a child’s turn, green is what the tile gives you. A stop sign means that it ends "
           "somebody else’s line."),
        [](QPainter &painter, const QRectF &area) {
            paintBalance(painter, area, {{3, 1}, {}});
        });
    add(tr("Red is what it gives the others. A stop sign means that it ends one of your lines."),
        [](QPainter &painter, const QRectF &area) {
            paintBalance(painter, area, {{}, {2, 1}});
        });
    addEntries(entries);
}

void LegendDialog::addButtons()
{
    QList<Entry> entries;
    for (const auto &[icon, text] :
         {std::pair(Icon::Peek, tr("Hold this button to look at your tile.")),
          {Icon::Hide, tr("This one hides your tile again.")},
          {Icon::Rotate, tr("This one turns your tile.")},
          {Icon::OwnLines, tr("This one lights all your running lines.")}})
        entries << Entry{text, lineIcon(icon).pixmap(QSize(2, 2) * line(), devicePixelRatio())};
    addEntries(entries);
}

} // namespace metro

#include "moc_legend_dialog.cpp"
