#include "ui/study/verdict_key.h"

#include "core/text/advice_text.h"
#include "ui/board/grade_sign.h"
#include "ui/common/labels.h"
#include "ui/common/language_and_look.h"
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
    for (const Grade grade : {Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake})
        signs->add(new SignLabel(grade));
    QLabel *caption = plainLabel();
    auto *tiles = new UnseenTiles(turn);
    tiles->setObjectName("drawTiles");
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(signs);
    layout->addWidget(caption);
    layout->addWidget(tiles);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    const auto refresh = [=, this, &turn] {
        const bool isAboutDrawing = turn.advice() && turn.advice()->odds;
        setVisible(isAboutDrawing
                   || std::ranges::count(turn.grades(), std::optional<Grade>()) < squareCount);
        caption->setText(
            tr("The tiles left. Those with a tick would have done better than the tile in hand."));
        caption->setVisible(isAboutDrawing);
        tiles->setVisible(isAboutDrawing);
        tiles->setFixedHeight(6 * fontMetrics().height());
    };
    connect(&turn, &TurnController::changed, this, refresh);
    followLanguageAndLook(this, refresh);
}

} // namespace metro
