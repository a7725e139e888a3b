#include "ui/study/last_tile_card.h"

#include "core/text/spoken_text.h"
#include "ui/board/tile_painter.h"
#include "ui/common/language_and_look.h"
#include "ui/common/speech.h"

#include <QBoxLayout>
#include <QPainter>

namespace metro {

LastTileCard::LastTileCard(QWidget *parent)
    : Card(parent)
{
    setObjectName("lastTile");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QLabel *words = plainLabel();
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_place);
    layout->addWidget(words, 1);
    followLanguageAndLook(this, [this, words] {
        m_place->setFixedSize(QSize(4, 4) * fontMetrics().height());
        words->setText(tr("Blue’s tile. In a game, the list of tiles left gives it away."));
        nameAloud(this, description());
    });
}

void LastTileCard::setUnseen(const TileCounts &unseen)
{
    const auto isLeft = [](int count) { return count > 0; };
    m_tile = Tile(static_cast<int>(std::ranges::find_if(unseen, isLeft) - unseen.begin()));
    nameAloud(this, description());
    update();
}

QString LastTileCard::description() const
{
    return tr("Blue’s tile.") + u' ' + SpokenText::tracks(m_tile);
}

void LastTileCard::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTile(painter, Theme::current(), m_place->geometry(), m_tile);
}

} // namespace metro

#include "moc_last_tile_card.cpp"
