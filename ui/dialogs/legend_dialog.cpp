#include "ui/dialogs/legend_dialog.h"

#include "ui/board/overlay_painter.h"
#include "ui/board/tile_painter.h"
#include "ui/common/buttons.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/sizing.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>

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

QPixmap excerptOf(const QRectF &excerpt, const QWidget &widget)
{
    const int size = widget.fontMetrics().height() * 5;
    QPixmap pixmap(QSize(size, size) * widget.devicePixelRatio());
    pixmap.setDevicePixelRatio(widget.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setTransform(geometry::fitInto(excerpt, {0, 0, qreal(size), qreal(size)}));
    paintSample(painter, Theme::current());
    return pixmap;
}

} // namespace

LegendDialog::LegendDialog(QWidget *parent)
    : QDialog(parent)
{
    auto *entries = new QWidget;
    auto *grid = new QGridLayout(entries);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(fontMetrics().height() * 2 / 3);
    for (int index = 0; index < std::ssize(legendEntries); ++index) {
        auto *picture = new QLabel;
        QLabel *text = plainLabel();
        text->setTextInteractionFlags(Qt::TextSelectableByKeyboard);
        grid->addWidget(picture, index % 4, index / 4 * 2);
        grid->addWidget(text, index % 4, index / 4 * 2 + 1);
        grid->setColumnStretch(index / 4 * 2 + 1, 1);
        followLanguageAndLook(text, [picture, text, &entry = legendEntries[index]] {
            picture->setPixmap(excerptOf(entry.excerpt, *text));
            text->setText(tr(entry.text));
        });
    }
    QLabel *title = titleLabel();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(title);
    QLabel *bars = plainLabel();
    bars->setTextInteractionFlags(Qt::TextSelectableByKeyboard);
    layout->addWidget(scrolling(entries), 1);
    layout->addWidget(bars);
    layout->addWidget(dialogButtons(this, QDialogButtonBox::Close));
    resizeInLines(this, {42, 33});
    followLanguageAndLook(this, [this, title, bars] {
        bars->setText(tr("Beside each name, the solid bar is the score. The hatched part is the "
                         "points under way: what that player’s running lines would bring if they "
                         "ended now. A grey part is a head start."));
        setWindowTitle(tr("Legend"));
        title->setText(windowTitle());
    });
}

} // namespace metro
