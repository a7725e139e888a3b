#pragma once

#include "core/rules/tile.h"
#include "ui/common/card.h"
#include "ui/common/labels.h"

namespace metro {

/// The only tile that is still unseen, large enough to follow its tracks.
class LastTileCard : public Card
{
    Q_OBJECT

public:
    explicit LastTileCard(QWidget *parent = nullptr);

    /// Shows the first tile that @p unseen counts.
    void setUnseen(const TileCounts &unseen);
    /// For a screen reader.
    QString description() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tile m_tile;
    QLabel *m_place = plainLabel();
};

} // namespace metro
