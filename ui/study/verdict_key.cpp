#include "ui/study/verdict_key.h"

#include "core/text/advice_text.h"
#include "core/text/spoken_text.h"
#include "ui/board/grade_sign.h"
#include "ui/board/tile_painter.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"
#include "ui/common/wrapping_row.h"
#include "ui/panels/unseen_tiles.h"

#include <QBoxLayout>
#include <QPainter>

namespace metro {

namespace {

class SignLabel : public QLabel
{
public:
    explicit SignLabel(Grade grade)
        : m_grade(grade)
    {
        followLanguageAndLook(this, [this] {
            setText(AdviceText::gradeName(m_grade));
            setIndent(fontMetrics().height() * 5 / 4);
        });
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QLabel::paintEvent(event);
        const qreal radius = fontMetrics().height() / 2.0;
        QPainter painter(this);
        paintGradeSign(painter, {radius, height() / 2.0}, radius, m_grade);
    }

private:
    Grade m_grade;
};

} // namespace

VerdictKey::VerdictKey(const TurnController &turn, QWidget *parent)
    : Card(parent)
{
    auto *signs = new WrappingRow;
    for (const Grade grade :
         {Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder})
        signs->add(new SignLabel(grade));
    QLabel *scale = plainLabel();
    auto *held = new QLabel;
    held->setObjectName("heldTile");
    QLabel *caption = plainLabel();
    auto *question = new QHBoxLayout;
    question->addWidget(held);
    question->addWidget(caption, 1);
    auto *tiles = new UnseenTiles(turn);
    tiles->setObjectName("drawTiles");
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(signs);
    layout->addWidget(scale);
    layout->addLayout(question);
    layout->addWidget(tiles);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    const auto refresh = [=, this, &turn] {
        const std::optional<DrawOdds> odds = turn.advice() ? turn.advice()->odds : std::nullopt;
        const bool isAboutDrawing = odds.has_value();
        setVisible(isAboutDrawing
                   || std::ranges::count(turn.grades(), std::optional<Grade>()) < squareCount);
        scale->setText(tr("The points missed compare a move with the best one, over all lines."));
        scale->setVisible(!isAboutDrawing);
        caption->setText(
            tr("This was the tile in hand. The unseen tiles with a tick would have done better."));
        if (odds) {
            const Tile tile = odds->held;
            held->setPixmap(pictureOfTile(tile, 0, 2 * fontMetrics().height(), devicePixelRatio()));
            nameAloud(held, SpokenText::tracks(tile));
        }
        for (QWidget *part : QWidgetList{held, caption, tiles})
            part->setVisible(isAboutDrawing);
        tiles->setFixedHeight(6 * fontMetrics().height());
    };
    connect(&turn, &TurnController::changed, this, refresh);
    followLanguageAndLook(this, refresh);
}

} // namespace metro

#include "moc_verdict_key.cpp"
